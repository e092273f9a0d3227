import * as z from "zod";
import { dateSchema } from "../../../../shared/domain/calendar.ts";
import { workoutSchema } from "../../../../shared/domain/lifting/workout.ts";
import { refuseQuestion } from "../../../../shared/services/changes/rights.ts";
import { Refusal } from "../../../../shared/services/refusal.ts";
import { todayOf } from "../../../../shared/services/today.ts";
import { readNext } from "../../../../shared/services/workouts/next.ts";
import { nextWorkoutSchema } from "../../../../shared/services/workouts/next-workout.ts";
import {
  deleteProgramme,
  planInputSchema,
  planWorkout,
  programmeInputSchema,
  readProgramme,
  saveProgramme,
} from "../../../../shared/services/workouts/plans.ts";
import { actorIn } from "../../http/access.ts";
import { type Route, route } from "../../http/route.ts";
import { dateParams, replySchema } from "../../http/schemas.ts";

const writtenProgramme = z.object({
  rotation: z.array(z.string()),
  usesRpe: z.boolean(),
  workouts: z.record(z.string(), z.array(z.string())),
});

export const planRoutes: Route[] = [
  route({
    method: "GET",
    path: "/v1/next",
    summary: "Today's workout, with last time's numbers for each lift",
    access: "logging",
    query: z.object({ date: dateSchema.optional() }),
    answer: nextWorkoutSchema,
    handle(call) {
      const date = call.query.date ?? todayOf(call.deps, call.athlete);
      refuseQuestion(actorIn(call), "today", date);
      return readNext(call.deps, call.athlete, date);
    },
  }),
  route({
    method: "PUT",
    path: "/v1/workouts/{date}/plan",
    summary: "Plan a day's lifting, in lines such as `Back Squat: 3x5 @100`",
    access: "athlete",
    params: dateParams,
    body: planInputSchema,
    answer: workoutSchema.extend(replySchema.shape),
    handle: ({ deps, athlete, params, body }) => planWorkout(deps, athlete, params.date, body),
  }),
  route({
    method: "PUT",
    path: "/v1/programme",
    summary: "Save the programme: its workouts and their rotation",
    access: "athlete",
    body: programmeInputSchema,
    answer: writtenProgramme.extend(replySchema.shape),
    handle: ({ deps, athlete, body }) => saveProgramme(deps, athlete, body),
  }),
  route({
    method: "GET",
    path: "/v1/programme",
    summary: "The programme, as it was saved",
    access: "athlete",
    answer: writtenProgramme,
    async handle({ deps, athlete }) {
      const programme = await readProgramme(deps, athlete);
      if (!programme) throw new Refusal("not_found", (say) => say.plans.noProgramme);
      return programme;
    },
  }),
  route({
    method: "DELETE",
    path: "/v1/programme",
    summary: "Delete the programme",
    access: "athlete",
    answer: replySchema,
    async handle({ deps, athlete, say }) {
      await deleteProgramme(deps, athlete);
      return { reply: say.plans.programmeDeleted };
    },
  }),
];
