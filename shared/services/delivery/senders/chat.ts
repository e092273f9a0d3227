import * as z from "zod";
import type { TargetOf } from "../../../domain/delivery/channel.ts";
import type { ChannelPost } from "./http.ts";

const SLACK_MAX_CHARACTERS = 40_000;
const DISCORD_MAX_CHARACTERS = 2000;
const DISCORD_SUPPRESS_EMBEDS = 4;
const TELEGRAM_MAX_CHARACTERS = 4096;
/** At 4,096 bytes ntfy turns a message into an attachment. */
const NTFY_MAX_BYTES = 4095;
const NTFY_MAX_TITLE_BYTES = 250;
const ELLIPSIS = "…";
const WORD_JOINER = "\u2060";

interface Fitting {
  max: number;
  /** In UTF-16 units unless stated, which no service counts higher than. */
  sizeOf?(text: string): number;
  escaped?(character: string): string;
}

/** Escapes the text and, if it is too long, cuts it between two characters, so never inside an escape. */
function fit(text: string, { max, sizeOf = ({ length }) => length, escaped = (it) => it }: Fitting): string {
  const pieces = [...text].map(escaped);
  if (sizeOf(pieces.join("")) <= max) return pieces.join("");
  let size = sizeOf(ELLIPSIS);
  const overflow = pieces.findIndex((piece) => {
    size += sizeOf(piece);
    return size > max;
  });
  return pieces.slice(0, overflow).join("") + ELLIPSIS;
}

type RefusalReader = NonNullable<ChannelPost["readRefusal"]>;

/** A chat service would refuse the same request again, unless it only asks for patience. */
const goneOn =
  (...statuses: number[]): RefusalReader =>
  (status) => {
    if (statuses.includes(status)) return { cause: "gone" };
    return status < 500 && status !== 408 && status !== 429 ? { cause: "refused" } : undefined;
  };

const migratedSchema = z.object({ parameters: z.object({ migrate_to_chat_id: z.number() }) });
const noChatSchema = z.object({ description: z.string().regex(/chat not found/i) });

/** A group that becomes a supergroup gets a new id. 401 is a revoked token, and 403 a bot that was blocked. */
const telegramRefusal: RefusalReader = (status, body) => {
  const newId = migratedSchema.safeParse(body).data?.parameters.migrate_to_chat_id;
  if (newId) return { cause: "http_status", newChatId: String(newId) };
  return noChatSchema.safeParse(body).success ? { cause: "gone" } : goneOn(401, 403)(status, body);
};

const NTFY_DAILY_QUOTA = 42_908;

/** ntfy.sh counts a free sender by address. A later attempt may leave from another, so it is still worth making. */
const ntfyRefusal: RefusalReader = (status, body) =>
  z.object({ code: z.literal(NTFY_DAILY_QUOTA) }).safeParse(body).success
    ? { cause: "shared_quota" }
    : goneOn(401, 403)(status, body);

const SLACK_ENTITIES = new Map([
  ["&", "&amp;"],
  ["<", "&lt;"],
  [">", "&gt;"],
]);

/** Slack's mentions and links are all written in angle brackets. */
export function slackPost({ url }: TargetOf<"slack">, words: string): ChannelPost {
  const text = fit(words, { max: SLACK_MAX_CHARACTERS, escaped: (it) => SLACK_ENTITIES.get(it) ?? it });
  const body = JSON.stringify({ text, mrkdwn: false, unfurl_links: false, unfurl_media: false });
  return { url, body, readRefusal: goneOn(403, 404) };
}

export function discordPost(target: TargetOf<"discord">, words: string): ChannelPost {
  const url = new URL(target.url);
  // Without it Discord answers before it knows whether the message was saved.
  url.searchParams.set("wait", "true");
  const escaped = (character: string): string => character.replace(/[\\*_~`|<>[\]#@-]/, "\\$&");
  const content = fit(words, { max: DISCORD_MAX_CHARACTERS, escaped });
  const body = JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: DISCORD_SUPPRESS_EMBEDS });
  return { url: url.href, body, readRefusal: goneOn(401, 404) };
}

/** With no `parse_mode` nothing is markup, but a plain @name would still notify someone. */
export function telegramPost(target: TargetOf<"telegram">, words: string): ChannelPost {
  const url = new URL(target.url);
  url.pathname = `${url.pathname.replace(/\/$/, "")}/bot${target.botToken}/sendMessage`;
  const text = fit(words, { max: TELEGRAM_MAX_CHARACTERS, escaped: (it) => (it === "@" ? it + WORD_JOINER : it) });
  const body = JSON.stringify({ chat_id: target.chatId, text, link_preview_options: { is_disabled: true } });
  return { url: url.href, body, readRefusal: telegramRefusal };
}

/** The title goes in the JSON, where it needs no header encoding. */
export function ntfyPost(
  { url, topic, token }: TargetOf<"ntfy">,
  { headline, reply }: { headline: string; reply: string },
): ChannelPost {
  const sizeOf = (text: string): number => Buffer.byteLength(text);
  const title = fit(headline, { max: NTFY_MAX_TITLE_BYTES, sizeOf });
  const body = JSON.stringify({ topic, title, message: fit(reply, { max: NTFY_MAX_BYTES, sizeOf }) });
  return { url, headers: token ? { authorization: `Bearer ${token}` } : {}, body, readRefusal: ntfyRefusal };
}
