import { workoutSchema } from "../../../../shared/domain/lifting/workout.ts";
import { Refusal } from "../../../../shared/services/refusal.ts";
import { planInputSchema, planWorkout } from "../../../../shared/services/workouts/plans.ts";
import {
  deleteProgramme,
  programmeInputSchema,
  readProgramme,
  saveProgramme,
  writtenProgrammeSchema,
} from "../../../../shared/services/workouts/programme.ts";
import { type Route, route } from "../../http/route.ts";
import { dateParams, replySchema } from "../../http/schemas.ts";

export const planRoutes: Route[] = [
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
    summary: "Save the programme: its workouts and their rotation, or a built-in `template`",
    access: "athlete",
    body: programmeInputSchema,
    answer: writtenProgrammeSchema.extend(replySchema.shape),
    handle: ({ deps, athlete, body }) => saveProgramme(deps, athlete, body),
  }),
  route({
    method: "GET",
    path: "/v1/programme",
    summary: "The programme, as it was saved",
    access: "athlete",
    answer: writtenProgrammeSchema,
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
