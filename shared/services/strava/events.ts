// The webhook's whole job. Its bundle must stay free of Strava's client and of the domain.
import * as z from "zod";
import { matchesHash, sha256 } from "../../platform/ids.ts";
import { parseStravaJson } from "../../platform/strava/json.ts";
import { CONSENT, type Hint, putHint } from "../../store/strava/hints.ts";
import { getOwner } from "../../store/strava/owners.ts";
import { getSubscription, type PushSubscription } from "../../store/strava/subscription.ts";
import type { CoreDeps } from "../deps.ts";
import { requestTask } from "../tasks/request.ts";
import { syncTaskOf } from "./sync-task.ts";

const id = z.coerce.string().regex(/^\d{1,20}$/);

const eventSchema = z.object({
  object_type: z.string(),
  aspect_type: z.string(),
  object_id: id,
  owner_id: id,
  subscription_id: id,
  updates: z.object({ authorized: z.coerce.string() }).optional().catch(undefined),
});

const isSameSecret = (given: string, real: string): boolean => matchesHash(given, sha256(real));

/** Null unless this is the secret of the webhook's path. */
export async function subscriptionAt(deps: CoreDeps, secret: string): Promise<PushSubscription | null> {
  const subscription = await getSubscription(deps.table);
  return subscription && isSameSecret(secret, subscription.secret) ? subscription : null;
}

export const isOurChallenge = (subscription: PushSubscription, verifyToken: string): boolean =>
  isSameSecret(verifyToken, subscription.verifyToken);

function hintIn(event: z.infer<typeof eventSchema>): Pick<Hint, "subject" | "claim"> | null {
  if (event.object_type === "activity") {
    return { subject: event.object_id, claim: event.aspect_type === "delete" ? "gone" : "present" };
  }
  const isDeauthorisation = event.object_type === "athlete" && event.updates?.authorized === "false";
  return isDeauthorisation ? { subject: CONSENT, claim: "gone" } : null;
}

export type Receipt = "accepted" | "malformed" | "wrong_subscription";

/** Stores an event as a hint. One about an unknown athlete is accepted too, or Strava would send it again. */
export async function receiveEvent(deps: CoreDeps, subscription: PushSubscription, body: string): Promise<Receipt> {
  const event = eventSchema.safeParse(parseStravaJson(body)).data;
  if (!event) return "malformed";
  if (event.subscription_id !== subscription.id) return "wrong_subscription";
  const hint = hintIn(event);
  const owner = hint && (await getOwner(deps.table, event.owner_id));
  if (hint && owner) {
    await putHint(deps.table, owner.athleteId, { ...hint, dueAtMs: deps.clock.nowMs() });
    await requestTask(deps, syncTaskOf(owner.athleteId));
  }
  return "accepted";
}
