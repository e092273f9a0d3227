import * as z from "zod";
import { startConnecting } from "../../../../shared/services/strava/connect.ts";
import { disconnectStrava } from "../../../../shared/services/strava/disconnect.ts";
import { requestPass, stravaStatus, stravaStatusSchema } from "../../../../shared/services/strava/status.ts";
import { ensureSubscription, subscriptionStatus } from "../../../../shared/services/strava/subscription.ts";
import { type Route, route } from "../../http/route.ts";
import { replySchema } from "../../http/schemas.ts";
import { callbackRoute } from "./callback.ts";

export const stravaRoutes: Route[] = [
  route({
    method: "GET",
    path: "/v1/strava/connect",
    summary: "A single-use link to Strava's consent page",
    access: "athlete",
    answer: replySchema.extend({ url: z.string() }),
    handle: ({ deps, athlete }) => startConnecting(deps, athlete),
  }),
  callbackRoute,
  route({
    method: "GET",
    path: "/v1/strava",
    summary: "Whether Strava is connected and syncing",
    access: "athlete",
    answer: stravaStatusSchema,
    handle: ({ deps, athlete }) => stravaStatus(deps, athlete),
  }),
  route({
    method: "DELETE",
    path: "/v1/strava",
    summary: "Disconnect Strava and erase what came from it",
    access: "athlete",
    answer: stravaStatusSchema,
    async handle({ deps, athlete, say }) {
      const outcome = await disconnectStrava(deps, athlete.id);
      return { ...(await stravaStatus(deps, athlete)), reply: say.strava.disconnection[outcome] };
    },
  }),
  route({
    method: "POST",
    path: "/v1/strava/sync",
    summary: "Go through the Strava activities again now",
    access: "athlete",
    status: 202,
    answer: replySchema,
    handle: ({ deps, athlete }) => requestPass(deps, athlete),
  }),
  route({
    method: "GET",
    path: "/v1/admin/strava/subscription",
    summary: "Ask Strava whether the push subscription is in place",
    access: "admin",
    answer: replySchema.extend({ state: z.enum(["off", "none", "active", "lost"]) }),
    async handle({ deps, say }) {
      const state = await subscriptionStatus(deps);
      const { problems, noSubscription, subscribed } = say.strava;
      const replies = {
        off: problems.switched_off,
        none: noSubscription,
        active: subscribed,
        lost: problems.subscription_lost,
      };
      return { state, reply: replies[state] };
    },
  }),
  route({
    method: "POST",
    path: "/v1/admin/strava/subscription",
    summary: "Create or repair the push subscription; with rotate, under a new secret path",
    access: "admin",
    query: z.object({ rotate: z.stringbool().optional() }),
    answer: replySchema.extend({ id: z.string(), outcome: z.enum(["kept", "created", "replaced"]) }),
    async handle({ deps, query, say }) {
      const subscribed = await ensureSubscription(deps, query);
      const remark = subscribed.outcome === "replaced" ? ` ${say.strava.subscriptionReplaced}` : "";
      return { ...subscribed, reply: say.strava.subscribed + remark };
    },
  }),
];
