import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { STRAVA_WEBHOOK_PATH } from "../../shared/manifest.ts";
import { errorFields } from "../../shared/platform/log.ts";
import type { CoreDeps } from "../../shared/services/deps.ts";
import { isOurChallenge, receiveEvent, subscriptionAt } from "../../shared/services/strava/events.ts";

const PATH = `${STRAVA_WEBHOOK_PATH}/:secret` as const;
const MAX_EVENT_BYTES = 16_384;
const RECEIPT_STATUS = { accepted: 200, malformed: 400, wrong_subscription: 403 } as const;

/** Strava waits two seconds for an answer, so nothing here calls it back. */
export function createStravaWebhookApp(deps: CoreDeps): Hono {
  const app = new Hono();

  app.get(PATH, async (c) => {
    const subscription = await subscriptionAt(deps, c.req.param("secret"));
    if (!subscription) return c.notFound();
    const { "hub.mode": mode, "hub.verify_token": verifyToken = "", "hub.challenge": challenge } = c.req.query();
    const isGenuine = mode === "subscribe" && challenge !== undefined && isOurChallenge(subscription, verifyToken);
    return isGenuine ? c.json({ "hub.challenge": challenge }) : c.json({ receipt: "wrong_challenge" }, 403);
  });

  const tooLarge = bodyLimit({ maxSize: MAX_EVENT_BYTES, onError: (c) => c.json({ receipt: "too_large" }, 413) });
  app.post(PATH, tooLarge, async (c) => {
    const subscription = await subscriptionAt(deps, c.req.param("secret"));
    if (!subscription) return c.notFound();
    const receipt = await receiveEvent(deps, subscription, await c.req.text());
    if (receipt !== "accepted") deps.log.warn("A Strava event was refused", { receipt });
    return c.json({ receipt }, RECEIPT_STATUS[receipt]);
  });

  // Strava sends the event twice more.
  app.onError((error, c) => {
    deps.log.error("A Strava event was not stored", errorFields(error));
    return c.json({ receipt: "not_stored" }, 500);
  });
  return app;
}
