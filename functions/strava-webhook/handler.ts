// Strava waits two seconds for an answer. So nothing here calls it back, and the event is read as it comes: loading
// Hono and Node's `Request` would be a fifth of the cold start.
import * as z from "zod";
import { STRAVA_WEBHOOK_PATH } from "../../shared/manifest.ts";
import { errorFields } from "../../shared/platform/log.ts";
import type { CoreDeps } from "../../shared/services/deps.ts";
import { isOurChallenge, receiveEvent, subscriptionAt } from "../../shared/services/strava/events.ts";

const MAX_EVENT_BYTES = 16_384;
const RECEIPT_STATUS = {
  accepted: 200,
  malformed: 400,
  wrong_challenge: 403,
  wrong_subscription: 403,
  not_found: 404,
  too_large: 413,
  not_stored: 500,
} as const;

const httpEventSchema = z.object({
  rawPath: z.string(),
  rawQueryString: z.string(),
  requestContext: z.object({ http: z.object({ method: z.string() }) }),
  body: z.string().default(""),
  isBase64Encoded: z.boolean(),
});
type HttpEvent = z.infer<typeof httpEventSchema>;

export interface HttpResult {
  statusCode: number;
  headers: Record<string, string>;
  body: string;
}

const json = (statusCode: number, value: object): HttpResult => ({
  statusCode,
  headers: { "content-type": "application/json" },
  body: JSON.stringify(value),
});

const receipted = (receipt: keyof typeof RECEIPT_STATUS): HttpResult => json(RECEIPT_STATUS[receipt], { receipt });

async function answer(deps: CoreDeps, event: HttpEvent): Promise<HttpResult> {
  const { method } = event.requestContext.http;
  const body = Buffer.from(event.body, event.isBase64Encoded ? "base64" : "utf8");
  if (body.length > MAX_EVENT_BYTES) return receipted("too_large");
  const subscription = await subscriptionAt(deps, event.rawPath.slice(STRAVA_WEBHOOK_PATH.length + 1));
  if (!subscription || (method !== "GET" && method !== "POST")) return receipted("not_found");

  if (method === "GET") {
    const query = new URLSearchParams(event.rawQueryString);
    const challenge = query.get("hub.challenge");
    const isGenuine =
      query.get("hub.mode") === "subscribe" && isOurChallenge(subscription, query.get("hub.verify_token") ?? "");
    return isGenuine && challenge !== null ? json(200, { "hub.challenge": challenge }) : receipted("wrong_challenge");
  }
  const receipt = await receiveEvent(deps, subscription, body.toString());
  if (receipt !== "accepted") deps.log.warn("A Strava event was refused", { receipt });
  return receipted(receipt);
}

export const createStravaWebhookHandler =
  (deps: CoreDeps) =>
  async (event: unknown): Promise<HttpResult> =>
    answer(deps, httpEventSchema.parse(event)).catch((error: unknown) => {
      // Strava sends the event twice more.
      deps.log.error("A Strava event was not stored", errorFields(error));
      return receipted("not_stored");
    });
