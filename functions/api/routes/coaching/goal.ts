import { goalSchema } from "../../../../shared/domain/coaching/goal/goal.ts";
import { prospectSchema } from "../../../../shared/domain/coaching/goal/prospect.ts";
import {
  dropGoal,
  readGoal,
  setGoal,
  startRunWalk,
  stopRunWalk,
  wantedGoalSchema,
} from "../../../../shared/services/coaching/goal.ts";
import { readRunning, runningSchema } from "../../../../shared/services/coaching/running.ts";
import { type Route, route } from "../../http/route.ts";
import { replySchema } from "../../http/schemas.ts";

const goalViewSchema = goalSchema.extend({ ...prospectSchema.shape, ...replySchema.shape });

export const goalRoutes: Route[] = [
  route({
    method: "PUT",
    path: "/v1/goal",
    summary: "Set the race to train for, from 5 km to the marathon; it replaces any other",
    access: "athlete",
    body: wantedGoalSchema,
    answer: goalViewSchema,
    handle: ({ deps, athlete, body }) => setGoal(deps, athlete, body),
  }),
  route({
    method: "GET",
    path: "/v1/goal",
    summary: "The goal, with its outline from this week to the race's",
    access: "athlete",
    answer: goalViewSchema,
    handle: ({ deps, athlete }) => readGoal(deps, athlete),
  }),
  route({
    method: "DELETE",
    path: "/v1/goal",
    summary: "Remove the goal",
    access: "athlete",
    answer: replySchema,
    handle: ({ deps, athlete }) => dropGoal(deps, athlete),
  }),
  route({
    method: "PUT",
    path: "/v1/couch-to-5k",
    summary: "Start the beginner's nine weeks of running and walking",
    access: "athlete",
    answer: replySchema,
    handle: ({ deps, athlete }) => startRunWalk(deps, athlete),
  }),
  route({
    method: "DELETE",
    path: "/v1/couch-to-5k",
    summary: "Leave the beginner's plan",
    access: "athlete",
    answer: replySchema,
    handle: ({ deps, athlete }) => stopRunWalk(deps, athlete),
  }),
  route({
    method: "GET",
    path: "/v1/running",
    summary: "Running bests, training paces and race predictions",
    access: "athlete",
    answer: runningSchema,
    handle: ({ deps, athlete }) => readRunning(deps, athlete),
  }),
];
