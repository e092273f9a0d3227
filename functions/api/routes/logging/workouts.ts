import * as z from "zod";
import { workoutSchema } from "../../../../shared/domain/lifting/workout.ts";
import { withCurrentNames, workoutNameIn } from "../../../../shared/messages/logging/names.ts";
import { pageDays } from "../../../../shared/services/facts/training.ts";
import { readVoice } from "../../../../shared/services/workouts/names.ts";
import { versionIdOf } from "../../../../shared/services/workouts/workout-ids.ts";
import {
  deleteWorkout,
  editWorkout,
  readVersions,
  readWorkout,
  workoutPatchSchema,
} from "../../../../shared/services/workouts/workouts.ts";
import { versionSchema } from "../../../../shared/store/workouts.ts";
import { type Route, route } from "../../http/route.ts";
import { idParams, listQuery, pageOf, replySchema } from "../../http/schemas.ts";

export const workoutRoutes: Route[] = [
  route({
    method: "GET",
    path: "/v1/workouts",
    summary: "List workouts: planned, done and skipped",
    access: "athlete",
    query: listQuery,
    answer: pageOf(workoutSchema),
    async handle({ deps, athlete, query }) {
      const voice = await readVoice(deps, athlete);
      return pageDays(deps, athlete, query, ({ workouts }) => workouts.map((each) => withCurrentNames(voice, each)));
    },
  }),
  route({
    method: "GET",
    path: "/v1/workouts/{id}",
    summary: "A workout",
    access: "athlete",
    params: idParams,
    answer: workoutSchema.extend({ version: z.string() }),
    async handle({ deps, athlete, params }) {
      const workout = await readWorkout(deps, athlete.id, params.id);
      return { ...withCurrentNames(await readVoice(deps, athlete), workout), version: versionIdOf(workout) ?? "" };
    },
  }),
  route({
    method: "PATCH",
    path: "/v1/workouts/{id}",
    summary: "Edit a workout, by field or as lines of text; a new `date` gives it a new id",
    access: "athlete",
    params: idParams,
    body: workoutPatchSchema,
    answer: workoutSchema.extend(replySchema.shape),
    handle: ({ deps, athlete, params, body }) => editWorkout(deps, athlete, params.id, body),
  }),
  route({
    method: "DELETE",
    path: "/v1/workouts/{id}",
    summary: "Delete a workout",
    access: "athlete",
    params: idParams,
    answer: replySchema,
    async handle({ deps, athlete, params, say }) {
      const { name, date } = await deleteWorkout(deps, athlete, params.id);
      return { reply: say.logging.removed(workoutNameIn(say, name), say.common.day(date)) };
    },
  }),
  route({
    method: "GET",
    path: "/v1/workouts/{id}/versions",
    summary: "A workout's earlier versions, oldest first",
    access: "athlete",
    params: idParams,
    answer: z.object({ versions: z.array(versionSchema) }),
    handle: async ({ deps, athlete, params }) => ({ versions: await readVersions(deps, athlete.id, params.id) }),
  }),
];
