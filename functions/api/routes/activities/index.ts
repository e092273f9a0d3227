import * as z from "zod";
import { sportSchema } from "../../../../shared/domain/activity/recording.ts";
import type { Effort } from "../../../../shared/domain/running/efforts.ts";
import { recordLine } from "../../../../shared/messages/activities/records.ts";
import { addActivity } from "../../../../shared/services/activities/add.ts";
import { deleteActivity, rateActivity, restoreActivity } from "../../../../shared/services/activities/amend.ts";
import { findActivity, readDeletedActivities } from "../../../../shared/services/activities/find.ts";
import { rejoinActivity, splitActivity } from "../../../../shared/services/activities/split.ts";
import { pageByDate } from "../../../../shared/services/facts/pages.ts";
import { readRunningRecords } from "../../../../shared/services/facts/records.ts";
import { readDays } from "../../../../shared/services/facts/training.ts";
import { flag, instantWithOffset, numeric } from "../../../../shared/services/input.ts";
import { KEYS } from "../../../../shared/store/keys.ts";
import { actorIn } from "../../http/access.ts";
import { type Route, route } from "../../http/route.ts";
import { idParams, listQuery, pageOf, replySchema } from "../../http/schemas.ts";
import { activityReplySchema, activitySchema, present, withReply } from "./present.ts";

const rpeInput = numeric(z.number().min(1).max(10));

export const activityRoutes: Route[] = [
  route({
    method: "POST",
    path: "/v1/activities",
    summary: "Add an activity by hand",
    access: "logging",
    body: z.object({
      start: instantWithOffset,
      sport: sportSchema,
      movingS: numeric(z.number().positive().max(604_800)),
      distanceM: numeric(z.number().min(0).max(3_000_000)).nullish(),
      ascentM: numeric(z.number().min(0).max(50_000)).nullish(),
      avgHr: numeric(z.number().min(25).max(250)).nullish(),
      avgPowerW: numeric(z.number().positive().max(2500)).nullish(),
      rpe: rpeInput.nullish(),
      race: flag.optional(),
    }),
    status: 201,
    answer: activityReplySchema,
    async handle(call) {
      const { deps, athlete, body, caller, say } = call;
      const { merged, alone } = await addActivity(deps, athlete, body, actorIn(call));
      // A token that may only log learns nothing of what other sources recorded.
      const isLimited = caller?.role === "athlete" && caller.scope !== "full";
      const answer = withReply({ say, athlete }, isLimited ? alone : merged, say.activities.added);
      const [day, isNew] = [{ from: merged.date, to: merged.date }, ({ run }: Effort) => run.activityId === alone.id];
      const records = merged.sport === "run" ? await readRunningRecords(deps, athlete, day, isNew) : [];
      return {
        ...answer,
        reply: [answer.reply, ...records.map((record) => recordLine(say, record, !isLimited))].join(" "),
      };
    },
  }),
  route({
    method: "GET",
    path: "/v1/activities",
    summary: "List activities, duplicates merged; with `deleted`, those that can be restored",
    access: "athlete",
    query: listQuery.safeExtend({ deleted: flag.optional() }),
    answer: pageOf(activitySchema),
    handle: ({ deps, athlete, query, say }) =>
      pageByDate(deps, { family: KEYS.day, athleteId: athlete.id }, query, async (range) => {
        const activities = query.deleted
          ? await readDeletedActivities(deps, athlete, range)
          : (await readDays(deps, athlete, range)).activities;
        return activities.map((activity) => present({ say, athlete }, activity));
      }),
  }),
  route({
    method: "GET",
    path: "/v1/activities/{id}",
    summary: "Read an activity and its analysis",
    access: "athlete",
    params: idParams,
    answer: activityReplySchema,
    handle: async (call) => withReply(call, await findActivity(call.deps, call.athlete, call.params.id)),
  }),
  route({
    method: "PATCH",
    path: "/v1/activities/{id}",
    summary: "Rate an activity's effort from 1 to 10; null removes the rating",
    access: "athlete",
    params: idParams,
    body: z.strictObject({ rpe: rpeInput.nullable() }),
    answer: activityReplySchema,
    async handle({ deps, athlete, params, body: { rpe }, say }) {
      const done = rpe === null ? say.activities.unrated : say.activities.rated(rpe);
      return withReply({ say, athlete }, await rateActivity(deps, athlete, params.id, rpe), done);
    },
  }),
  route({
    method: "DELETE",
    path: "/v1/activities/{id}",
    summary: "Delete an activity",
    access: "athlete",
    params: idParams,
    answer: replySchema,
    handle: async ({ deps, athlete, params }) => ({ reply: (await deleteActivity(deps, athlete, params.id)).reply }),
  }),
  route({
    method: "POST",
    path: "/v1/activities/{id}/restore",
    summary: "Restore a deleted activity",
    access: "athlete",
    params: idParams,
    answer: activityReplySchema,
    handle: async ({ deps, athlete, params, say }) =>
      withReply({ say, athlete }, await restoreActivity(deps, athlete, params.id), say.activities.restored),
  }),
  route({
    method: "POST",
    path: "/v1/activities/{id}/split",
    summary: "Split a wrong merge: one recording from the others, or with `fromLog` the activity from a logged workout",
    access: "athlete",
    params: idParams,
    body: z.strictObject({ recordingId: idParams.shape.id.optional(), fromLog: flag.optional() }),
    answer: replySchema.extend({ activities: z.array(activitySchema) }),
    async handle({ deps, athlete, params, body, say }) {
      const activities = await splitActivity(deps, athlete, params.id, body);
      return { activities: activities.map((each) => present({ say, athlete }, each)), reply: say.activities.split };
    },
  }),
  route({
    method: "DELETE",
    path: "/v1/activities/{id}/split",
    summary: "Undo an activity's splits",
    access: "athlete",
    params: idParams,
    answer: activityReplySchema,
    handle: async ({ deps, athlete, params, say }) =>
      withReply({ say, athlete }, await rejoinActivity(deps, athlete, params.id), say.activities.rejoined),
  }),
];
