import * as z from "zod";
import { exerciseNamed } from "../../../../shared/domain/lifting/household-table.ts";
import { workoutSchema } from "../../../../shared/domain/lifting/workout.ts";
import { pageDays } from "../../../../shared/services/facts/training.ts";
import { readNames } from "../../../../shared/services/logging/names.ts";
import { notFound } from "../../../../shared/services/refusal.ts";
import { type Route, route } from "../../http/route.ts";
import { listQuery, pageOf } from "../../http/schemas.ts";

export const loggingRoutes: Route[] = [
  route({
    method: "GET",
    path: "/v1/workouts",
    summary: "List workouts: planned, done and skipped",
    access: "athlete",
    query: listQuery,
    answer: pageOf(workoutSchema),
    handle: ({ deps, athlete, query }) => pageDays(deps, athlete, query, ({ workouts }) => workouts),
  }),
  route({
    method: "GET",
    path: "/v1/exercises/resolve",
    summary: "The exercise that a name stands for",
    access: "logging",
    query: z.object({ name: z.string().max(500) }),
    answer: z.object({ id: z.string(), name: z.string() }),
    async handle({ deps, athlete, query }) {
      const exercise = exerciseNamed(await readNames(deps, athlete), query.name);
      if (!exercise) throw notFound();
      return { id: exercise.id, name: exercise.names[athlete.language] };
    },
  }),
];
