import * as z from "zod";
import type { Attempt } from "../../../domain/delivery/delivery.ts";
import { type JsonPost, type PostAnswer, postJson } from "../../../platform/post.ts";
import type { Deps } from "../../deps.ts";

const GONE = 410;

export interface ChannelPost extends JsonPost {
  /** Statuses besides 410 by which this service says that the address will never work again. */
  goneStatuses?: readonly number[];
}

const waitSchema = z.object({ retry_after: z.number() });
/** Discord's answer, then Telegram's. */
const throttledSchema = z.union([waitSchema, z.object({ parameters: waitSchema }).transform((it) => it.parameters)]);

function waitInBodyMs(body: string): number {
  try {
    return throttledSchema.parse(JSON.parse(body)).retry_after * 1000;
  } catch {
    return 0;
  }
}

/** `Retry-After` holds seconds or a date. */
function waitInHeaderMs(header: string | undefined, nowMs: number): number {
  const waitMs = /^\d+(\.\d+)?$/.test(header ?? "") ? Number(header) * 1000 : Date.parse(header ?? "") - nowMs;
  return Number.isNaN(waitMs) ? 0 : waitMs;
}

function judge({ status, retryAfter, body }: PostAnswer, post: ChannelPost, nowMs: number): Attempt {
  if (status >= 200 && status < 300) return { failure: null };
  const isGone = status === GONE || post.goneStatuses?.includes(status);
  const cause = isGone ? "gone" : status >= 300 && status < 400 ? "redirect" : "http_status";
  const retryAfterMs = Math.ceil(Math.max(waitInHeaderMs(retryAfter, nowMs), waitInBodyMs(body)));
  return { failure: { cause, httpStatus: status }, retryAfterMs };
}

export async function sendPost({ resolveHost, config, clock }: Deps, post: ChannelPost): Promise<Attempt> {
  const answer = await postJson(post, { resolveHost, allowPrivate: config.allowPrivateWebhooks });
  return "fault" in answer ? { failure: { cause: answer.fault } } : judge(answer, post, clock.nowMs());
}
