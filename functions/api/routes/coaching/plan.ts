import * as z from "zod";
import { SPORTS, sportSchema } from "../../../../shared/domain/activity/recording.ts";
import { dateSchema } from "../../../../shared/domain/calendar.ts";
import { itemKindSchema } from "../../../../shared/domain/coaching/plan/days.ts";
import {
  adjustmentSchema,
  brokenRuleSchema,
  CONSTRAINT_MINUTES,
  constraintSchema,
  moveSchema,
} from "../../../../shared/domain/coaching/plan/schema.ts";
import { settingsPatchSchema } from "../../../../shared/services/athletes/profile.ts";
import {
  moveWorkout,
  setBaseVolume,
  stateConstraint,
  takeBackAdjustment,
} from "../../../../shared/services/coaching/plan-changes.ts";
import { commaListOf, numeric } from "../../../../shared/services/input.ts";
import { getAdjustments } from "../../../../shared/store/coaching.ts";
import { type Route, route } from "../../http/route.ts";
import { idParams, pageOf, replySchema } from "../../http/schemas.ts";

export const planRoutes: Route[] = [
  route({
    method: "POST",
    path: "/v1/plan/moves",
    summary: "Move a planned workout to another day; `kind` picks one of two on the same day",
    access: "athlete",
    body: z.object({ from: dateSchema, to: dateSchema, kind: itemKindSchema.optional() }),
    answer: moveSchema.extend({ warnings: z.array(brokenRuleSchema), ...replySchema.shape }),
    handle: ({ deps, athlete, body: { from, to, kind } }) =>
      moveWorkout(deps, athlete, { from, to, kinds: kind && [kind] }),
  }),
  route({
    method: "POST",
    path: "/v1/plan/constraints",
    summary: "Plan around a stated time: at most `minutes` a day, none of the `sports`, or with neither no training",
    access: "athlete",
    body: z.strictObject({
      from: dateSchema,
      to: dateSchema.optional(),
      minutes: numeric(z.number().int().min(CONSTRAINT_MINUTES.least).max(CONSTRAINT_MINUTES.most)).optional(),
      sports: commaListOf(z.array(sportSchema).min(1).max(SPORTS.length)).optional(),
    }),
    status: 201,
    answer: constraintSchema.extend(replySchema.shape),
    handle: ({ deps, athlete, body }) => stateConstraint(deps, athlete, { ...body, to: body.to ?? body.from }),
  }),
  route({
    method: "GET",
    path: "/v1/plan/adjustments",
    summary: "List the moves and constraints that are kept, in the order made",
    access: "athlete",
    answer: pageOf(adjustmentSchema),
    handle: async ({ deps, athlete }) => ({ items: await getAdjustments(deps.table, athlete.id), next: null }),
  }),
  route({
    method: "DELETE",
    path: "/v1/plan/adjustments/{id}",
    summary: "Take back a move or a constraint",
    access: "athlete",
    params: idParams,
    answer: replySchema,
    handle: ({ deps, athlete, params }) => takeBackAdjustment(deps, athlete, params.id),
  }),
  route({
    method: "PUT",
    path: "/v1/plan/base",
    summary: "Set the base volume in km a week: 0 for no running, null to take it from the recent weeks",
    access: "athlete",
    body: z.object({ km: settingsPatchSchema.shape.usualWeeklyKm.unwrap() }),
    answer: replySchema.extend({ km: z.number().nullable() }),
    handle: ({ deps, athlete, body }) => setBaseVolume(deps, athlete, body.km),
  }),
];
