import * as z from "zod";
import { dateSchema } from "../../../../shared/domain/calendar.ts";
import { itemKindSchema } from "../../../../shared/domain/coaching/plan/days.ts";
import { brokenRuleSchema, moveSchema } from "../../../../shared/domain/coaching/plan/schema.ts";
import { settingsPatchSchema } from "../../../../shared/services/athletes/profile.ts";
import { moveWorkout, setBaseVolume } from "../../../../shared/services/coaching/plan-changes.ts";
import { type Route, route } from "../../http/route.ts";
import { replySchema } from "../../http/schemas.ts";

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
    method: "PUT",
    path: "/v1/plan/base",
    summary: "Set the base volume in km a week: 0 for no running, null to take it from the recent weeks",
    access: "athlete",
    body: z.object({ km: settingsPatchSchema.shape.usualWeeklyKm.unwrap() }),
    answer: replySchema.extend({ km: z.number().nullable() }),
    handle: ({ deps, athlete, body }) => setBaseVolume(deps, athlete, body.km),
  }),
];
