import { STATUS_CODES } from "node:http";
import * as z from "zod";
import { LANGUAGES, type Language } from "../../../shared/domain/athlete/athlete.ts";
import type { Messages } from "../../../shared/messages/catalogue.ts";
import { isDiskFull } from "../../../shared/platform/disk-full.ts";
import { errorFields, type Log } from "../../../shared/platform/log.ts";
import { REFUSAL_STATUS, Refusal } from "../../../shared/services/refusal.ts";
import { RecordTooLarge } from "../../../shared/store/item.ts";
import { replySchema } from "./schemas.ts";

/** RFC 9457, with `code` for programs and `reply` for people. */
export const problemSchema = replySchema.extend({
  type: z.string(),
  title: z.string(),
  status: z.number(),
  detail: z.string(),
  code: z.string(),
});

/** For a caller who is not known yet. */
export function requestedLanguage(request: Request): Language {
  const tags = (request.headers.get("accept-language") ?? "").split(",").map((tag) => tag.trim().slice(0, 2));
  return tags.flatMap((tag) => LANGUAGES.filter((language) => language === tag))[0] ?? "en";
}

const issued = z.string().nullish();
const textSchema = replySchema.extend({ token: issued, secret: issued, url: issued });

/** The reply, followed by any token, secret or link that it speaks of, since most are shown only once. */
function textOf(body: unknown): string | undefined {
  const { data } = textSchema.safeParse(body);
  return data && [data.reply, data.token, data.secret, data.url].filter(Boolean).join("\n");
}

export function respond(request: Request, status: number, body: unknown, mediaType = "application/json"): Response {
  const wantsText = /^\s*text\/plain/i.test(request.headers.get("accept") ?? "");
  const reply = wantsText ? textOf(body) : undefined;
  return new Response(reply ?? JSON.stringify(body), {
    status,
    headers: {
      "content-type": `${reply === undefined ? mediaType : "text/plain"}; charset=utf-8`,
      "cache-control": "no-store",
      "x-content-type-options": "nosniff",
      ...(status === 401 && { "www-authenticate": "Bearer" }),
    },
  });
}

/** Any error as something to tell the caller. One that nobody foresaw is logged, and its message is not shown. */
export function asRefusal(error: unknown, log: Log): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof RecordTooLarge) return new Refusal("too_large", (say) => say.errors.recordTooLarge);
  log.error("A request failed", errorFields(error));
  if (isDiskFull(error)) return new Refusal("disk_full", (say) => say.errors.diskFull);
  return new Refusal("internal", (say) => say.errors.internal);
}

export function respondWithProblem(request: Request, refusal: Refusal, say: Messages): Response {
  const status = REFUSAL_STATUS[refusal.kind];
  const reply = refusal.explain(say);
  const problem = {
    type: "about:blank",
    title: STATUS_CODES[status],
    status,
    detail: reply,
    code: refusal.kind,
    reply,
  };
  return respond(request, status, problem, "application/problem+json");
}
