import * as z from "zod";
import { liftSummarySchema, performanceSchema } from "../../../../shared/domain/lifting/history.ts";
import { MAX_NAME_CHARS } from "../../../../shared/domain/lifting/household-table.ts";
import { label } from "../../../../shared/services/input.ts";
import {
  addAlias,
  addExercise,
  findExercise,
  listExercises,
  listedExerciseSchema,
  newExerciseSchema,
  removeAlias,
} from "../../../../shared/services/workouts/exercises.ts";
import { pageLiftHistory } from "../../../../shared/services/workouts/history.ts";
import { mergeExercises, undoMerge } from "../../../../shared/services/workouts/merge.ts";
import { readNames } from "../../../../shared/services/workouts/names.ts";
import { removeExercise, renameExercise } from "../../../../shared/services/workouts/own-exercises.ts";
import { type Route, route } from "../../http/route.ts";
import { idParams, listQuery, pageOf, replySchema } from "../../http/schemas.ts";

const named = z.object({ id: z.string(), name: z.string() });
const spelling = z.object({ name: label(MAX_NAME_CHARS) });

export const exerciseRoutes: Route[] = [
  route({
    method: "GET",
    path: "/v1/exercises",
    summary: "List the catalogue's exercises and the household's own",
    access: "athlete",
    answer: pageOf(listedExerciseSchema),
    handle: async ({ deps, athlete }) => ({ items: await listExercises(deps, athlete), next: null }),
  }),
  route({
    method: "POST",
    path: "/v1/exercises",
    summary: "Add an exercise to the household's table",
    access: "athlete",
    body: newExerciseSchema,
    status: 201,
    answer: listedExerciseSchema.extend(replySchema.shape),
    async handle({ deps, athlete, body, say }) {
      return { ...(await addExercise(deps, athlete, body)), reply: say.exerciseTable.added(body.name) };
    },
  }),
  route({
    method: "GET",
    path: "/v1/exercises/resolve",
    summary: "The exercise that a name stands for",
    access: "logging",
    query: z.object({ name: z.string().max(500) }),
    answer: named,
    async handle({ deps, athlete, query }) {
      const { id, names } = findExercise(athlete, await readNames(deps, athlete), query.name);
      return { id, name: names[athlete.language] };
    },
  }),
  route({
    method: "POST",
    path: "/v1/exercises/{id}/aliases",
    summary: "Teach a spelling of an exercise, for this athlete only",
    access: "athlete",
    params: idParams,
    body: spelling,
    status: 201,
    answer: named.extend(replySchema.shape),
    async handle({ deps, athlete, params, body, say }) {
      const { id, names } = await addAlias(deps, athlete, params.id, body.name);
      const name = names[athlete.language];
      return { id, name, reply: say.logging.aliasSaved(body.name, name) };
    },
  }),
  route({
    method: "DELETE",
    path: "/v1/exercises/aliases",
    summary: "Forget a spelling: the athlete's own, or else the household's",
    access: "athlete",
    query: spelling,
    answer: replySchema,
    async handle({ deps, athlete, query, say }) {
      await removeAlias(deps, athlete, query.name);
      return { reply: say.exerciseTable.aliasRemoved(query.name) };
    },
  }),
  route({
    method: "PATCH",
    path: "/v1/exercises/{id}",
    summary: "Rename one of the household's exercises",
    access: "athlete",
    params: idParams,
    body: spelling,
    answer: replySchema,
    async handle({ deps, athlete, params, body, say }) {
      return { reply: say.exerciseTable.renamed(await renameExercise(deps, athlete, params.id, body.name), body.name) };
    },
  }),
  route({
    method: "DELETE",
    path: "/v1/exercises/{id}",
    summary: "Remove one of the household's exercises that no workout or programme holds",
    access: "athlete",
    params: idParams,
    answer: replySchema,
    async handle({ deps, athlete, params, say }) {
      return { reply: say.exerciseTable.removed(await removeExercise(deps, athlete, params.id)) };
    },
  }),
  route({
    method: "POST",
    path: "/v1/exercises/{id}/merge",
    summary: "Merge one of the household's exercises into another, in your own history and names",
    access: "athlete",
    params: idParams,
    body: z.object({ into: z.string().max(200) }),
    answer: replySchema,
    async handle({ deps, athlete, params, body, say }) {
      const { from, into } = await mergeExercises(deps, athlete, { from: params.id, into: body.into });
      return { reply: say.exerciseTable.merged(from, into) };
    },
  }),
  route({
    method: "DELETE",
    path: "/v1/exercises/{id}/merge",
    summary: "Take a merge back; `id` is the id or the name of the exercise that was merged away",
    access: "athlete",
    params: idParams,
    answer: replySchema,
    async handle({ deps, athlete, params, say }) {
      const { name, into } = await undoMerge(deps, athlete, params.id);
      return { reply: say.exerciseTable.unmerged(name, into) };
    },
  }),
  route({
    method: "GET",
    path: "/v1/exercises/{id}/history",
    summary: "An exercise's performances, bests, estimated max and stall",
    access: "athlete",
    params: idParams,
    query: listQuery,
    answer: liftSummarySchema.extend({
      items: z.array(performanceSchema),
      next: z.string().nullable(),
      ...replySchema.shape,
    }),
    handle: ({ deps, athlete, params, query }) => pageLiftHistory(deps, athlete, params.id, query),
  }),
];
