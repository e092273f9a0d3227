import type { Athlete } from "../../../domain/athlete/athlete.ts";
import type { Channel } from "../../../domain/delivery/channel.ts";
import { messagesFor } from "../../../messages/catalogue.ts";
import type { Message } from "../../../store/messages.ts";

/** One message on its way to one channel. */
export interface Parcel {
  athlete: Athlete;
  channel: Channel;
  message: Message;
  /** The same on every attempt. */
  deliveryId: string;
  /** It goes in the place of a report that this channel may not carry. */
  note?: { headline: string; reply: string };
}

/** The message as a chat shows it. The sections are used because the findings' `reply` is a block for scripts. */
export function wordsOf({ message: { content, language }, note }: Parcel): { headline: string; reply: string } {
  if (note) return note;
  if (!("report" in content)) return messagesFor(language).delivery.test;
  const { headline, reply, sections } = content.report;
  if (content.job !== "patterns") return { headline, reply };
  return { headline, reply: [headline, ...sections.map(({ lines }) => lines.join("\n"))].join("\n\n") };
}
