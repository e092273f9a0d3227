import { STRAVA_WEBHOOK_PATH } from "../../manifest.ts";
import { randomSecret } from "../../platform/ids.ts";
import type { StravaClient } from "../../platform/strava/client.ts";
import { getSubscription, type PushSubscription, updateSubscription } from "../../store/strava/subscription.ts";
import type { Deps } from "../deps.ts";
import { Refusal } from "../refusal.ts";
import { openStrava, refuseFor } from "./app.ts";

const MAX_CALLBACK_CHARS = 255;

const callbackUrlOf = (deps: Deps, { secret }: PushSubscription): string =>
  `${deps.config.publicUrl}${STRAVA_WEBHOOK_PATH}/${secret}`;

export interface Subscribed {
  id: string;
  outcome: "kept" | "created" | "replaced";
}

async function subscribe(strava: StravaClient, callbackUrl: string, verifyToken: string): Promise<Subscribed> {
  // An app has one at most.
  const [existing] = await strava.listSubscriptions();
  if (existing?.callbackUrl === callbackUrl) return { id: existing.id, outcome: "kept" };
  if (existing) await strava.deleteSubscription(existing.id);
  return { id: await strava.createSubscription(callbackUrl, verifyToken), outcome: existing ? "replaced" : "created" };
}

/** Makes Strava's one subscription point here. With `rotate`, under a new secret path. */
export async function ensureSubscription(deps: Deps, { rotate = false } = {}): Promise<Subscribed> {
  const strava = await openStrava(deps).catch(refuseFor);
  const secrets = { secret: randomSecret(), verifyToken: randomSecret() };
  // Stored first, because Strava calls the webhook before it answers.
  const { after: ours } = await updateSubscription(deps.table, (stored) =>
    stored && !rotate ? stored : { ...secrets, id: stored?.id ?? null, lost: Boolean(stored?.id) },
  );
  const callbackUrl = callbackUrlOf(deps, ours);
  if (callbackUrl.length > MAX_CALLBACK_CHARS) throw new Refusal("invalid", (say) => say.strava.callbackTooLong);
  const subscribed = await subscribe(strava, callbackUrl, ours.verifyToken).catch((error: unknown) =>
    refuseFor(error, (say) => say.strava.callbackRefused(deps.config.publicUrl)),
  );
  await updateSubscription(deps.table, (stored) => ({ ...(stored ?? ours), id: subscribed.id, lost: false }));
  return subscribed;
}

export type SubscriptionState = "none" | "active" | "lost";

export const stateOf = (subscription: PushSubscription | null): SubscriptionState =>
  !subscription?.id ? "none" : subscription.lost ? "lost" : "active";

/**
 * Asks Strava whether the subscription still points here, and remembers the answer. It repairs nothing:
 * two deployments that share an app would take it from each other for ever.
 */
export async function checkSubscription(deps: Deps): Promise<SubscriptionState> {
  const ours = await getSubscription(deps.table);
  const listed = await (await openStrava(deps)).listSubscriptions();
  if (!ours?.id) return "none";
  const lost = !listed.some(({ id, callbackUrl }) => id === ours.id && callbackUrl === callbackUrlOf(deps, ours));
  const { after } = await updateSubscription(deps.table, (stored) =>
    stored?.id === ours.id && stored.lost !== lost ? { ...stored, lost } : stored,
  );
  return stateOf(after);
}

/** For the operator. It also puts the app's credentials to the test. */
export const subscriptionStatus = async (deps: Deps): Promise<SubscriptionState | "off"> =>
  deps.config.strava ? checkSubscription(deps).catch(refuseFor) : "off";
