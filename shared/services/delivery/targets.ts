import { randomBytes } from "node:crypto";
import { urlToHttpOptions } from "node:url";
import * as z from "zod";
import { JOBS, jobSchema } from "../../domain/athlete/schedule.ts";
import type { Target } from "../../domain/delivery/channel.ts";
import { faultOfUrl } from "../../platform/addresses.ts";
import type { Config } from "../../platform/config.ts";
import { commaListOf, flag, label } from "../input.ts";
import { Refusal } from "../refusal.ts";

const TELEGRAM_URL = "https://api.telegram.org";
const NTFY_URL = "https://ntfy.sh";
const NTFY_TOPIC = /^[\w-]{1,64}$/;
const SECRET_BYTES = 32;

/** Node decodes a URL's user and password, and throws on a stray percent sign. */
function hasReadableLogin(text: string): boolean {
  try {
    urlToHttpOptions(new URL(text));
    return true;
  } catch {
    return false;
  }
}

const url = z
  .url({ protocol: /^https?$/ })
  .max(2000)
  .refine(hasReadableLogin, "url");

export const channelNameSchema = label(80);
export const channelJobsSchema = commaListOf(z.array(jobSchema).min(1)).transform((jobs) =>
  JOBS.filter((job) => jobs.includes(job)),
);

const channel = z.strictObject({
  name: channelNameSchema.optional(),
  jobs: channelJobsSchema.optional(),
  onlyMine: flag.optional(),
});

export const newChannelSchema = z.discriminatedUnion("type", [
  channel.extend({ type: z.literal("webhook"), url }),
  channel.extend({ type: z.literal("email"), address: z.string().trim().max(254).pipe(z.email()) }),
  channel.extend({ type: z.literal("slack"), url }),
  channel.extend({ type: z.literal("discord"), url }),
  channel.extend({
    type: z.literal("telegram"),
    botToken: z.string().regex(/^\d{1,20}:[\w-]{1,100}$/),
    chatId: z.preprocess(
      (id) => (typeof id === "number" ? String(id) : id),
      z.string().regex(/^(-?\d{1,20}|@\w{1,64})$/),
    ),
    url: url.optional(),
  }),
  channel.extend({
    type: z.literal("ntfy"),
    topic: z.string().regex(NTFY_TOPIC).optional(),
    token: z
      .string()
      .regex(/^[!-~]{1,200}$/)
      .optional(),
    url: url.optional(),
  }),
]);
export type NewChannel = z.infer<typeof newChannelSchema>;

/** People copy a topic's address, but ntfy takes JSON only at the server's root. */
function ntfyPlace(address: string, statedTopic: string | undefined): { url: string; topic: string } {
  const root = new URL(address);
  const segments = root.pathname.split("/").filter(Boolean);
  const topic = statedTopic ?? segments.at(-1) ?? "";
  if (!NTFY_TOPIC.test(topic)) throw new Refusal("invalid", (say) => say.errors.field.missing("topic"));
  root.pathname = (segments.at(-1) === topic ? segments.slice(0, -1) : segments).join("/");
  return { url: root.href, topic };
}

function asTarget(input: NewChannel): Target {
  switch (input.type) {
    case "webhook":
      return { type: input.type, url: input.url, secret: `whsec_${randomBytes(SECRET_BYTES).toString("base64")}` };
    case "email":
      return { type: input.type, address: input.address };
    case "slack":
    case "discord":
      return { type: input.type, url: input.url };
    case "telegram":
      return { type: input.type, url: input.url ?? TELEGRAM_URL, botToken: input.botToken, chatId: input.chatId };
    case "ntfy":
      return { type: input.type, ...ntfyPlace(input.url ?? NTFY_URL, input.topic), token: input.token };
  }
}

/** Refuses a target that this deployment could never send to. */
export function targetFor(input: NewChannel, { mailFrom, allowPrivateWebhooks }: Config): Target {
  const target = asTarget(input);
  if (target.type === "email") {
    if (mailFrom === null) throw new Refusal("conflict", (say) => say.delivery.refused.emailOff);
    return target;
  }
  const fault = allowPrivateWebhooks ? null : faultOfUrl(new URL(target.url));
  if (fault) throw new Refusal("invalid", (say) => say.delivery.refused.url[fault]);
  return target;
}
