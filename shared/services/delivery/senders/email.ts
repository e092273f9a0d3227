import addressparser from "nodemailer/lib/addressparser";
import MailComposer from "nodemailer/lib/mail-composer";
import * as z from "zod";
import { itemsOf } from "../../../domain/coaching/plan/days.ts";
import type { TargetOf } from "../../../domain/delivery/channel.ts";
import type { Attempt } from "../../../domain/delivery/delivery.ts";
import { confirmationEmail, reportEmail, testEmail } from "../../../messages/delivery/emails.ts";
import type { Email } from "../../../messages/delivery/frame.ts";
import { errorFields } from "../../../platform/log.ts";
import type { Deps } from "../../deps.ts";
import { CONFIRM_WITHIN_DAYS, linkUrl } from "../links.ts";
import { planCalendar } from "./calendar.ts";
import type { Parcel } from "./parcel.ts";

/** SES's refusal of a message, or SMTP's permanent refusal of its recipient or content. */
const rejectionSchema = z.union([
  z.object({ name: z.literal("MessageRejected") }),
  z.object({ command: z.enum(["RCPT TO", "DATA"]), responseCode: z.number().min(500) }),
]);

function write(deps: Deps, { athlete, channel, message }: Parcel, unsubscribe: string): Promise<Email> {
  const { content, language } = message;
  const addressee = { ...athlete, language };
  if (content.job === "confirmation") {
    return confirmationEmail(addressee, linkUrl(deps, athlete.id, channel, "confirm"), CONFIRM_WITHIN_DAYS);
  }
  const links = { home: `${deps.config.publicUrl}/`, unsubscribe };
  return content.job === "test" ? testEmail(addressee, links) : reportEmail(addressee, content, links);
}

function attachmentsOf(parcel: Parcel): { filename: string; contentType: string; content: string }[] {
  const { content } = parcel.message;
  if (content.job !== "plan" || itemsOf(content.report.days).length === 0) return [];
  const filename = `plan-${content.report.weekStart}.ics`;
  const contentType = "text/calendar; charset=utf-8; method=PUBLISH";
  return [{ filename, contentType, content: planCalendar(parcel, content.report) }];
}

async function compose(
  deps: Deps,
  from: { name: string; address: string },
  to: string,
  parcel: Parcel,
): Promise<Buffer> {
  const unsubscribe = linkUrl(deps, parcel.athlete.id, parcel.channel, "unsubscribe");
  const oneClick = {
    // Prepared, because some mail services miss a folded one.
    "List-Unsubscribe": { prepared: true, value: `<${unsubscribe}>` },
    "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
  };
  return new MailComposer({
    ...(await write(deps, parcel, unsubscribe)),
    from,
    to,
    // The same on every attempt, so that a mailbox can drop a repeat.
    messageId: `<${parcel.deliveryId}@${from.address.split("@").at(-1)}>`,
    date: new Date(deps.clock.nowMs()),
    headers: { "Auto-Submitted": "auto-generated", ...(parcel.message.content.job !== "confirmation" && oneClick) },
    attachments: attachmentsOf(parcel),
  })
    .compile()
    .build();
}

export async function sendEmail(deps: Deps, { address: to }: TargetOf<"email">, parcel: Parcel): Promise<Attempt> {
  const [sender] = addressparser(deps.config.mailFrom ?? "", { flatten: true });
  if (!sender?.address) return { failure: { cause: "mail_unavailable" } };
  const mime = await compose(deps, { name: sender.name || "Spotter", address: sender.address }, to, parcel);
  try {
    await deps.mail.send({ from: sender.address, to, mime });
    return { failure: null };
  } catch (error) {
    deps.log.warn("An email was not accepted", { deliveryId: parcel.deliveryId, ...errorFields(error) });
    return { failure: { cause: rejectionSchema.safeParse(error).success ? "mail_rejected" : "mail_unavailable" } };
  }
}
