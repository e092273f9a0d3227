import * as z from "zod";
import { dateSchema } from "../../../../shared/domain/calendar.ts";
import { refuseQuestion } from "../../../../shared/services/changes/rights.ts";
import {
  barWorkSchema,
  nextWorkoutSchema,
  readNext,
  readToday,
  todaySchema,
} from "../../../../shared/services/coaching/day.ts";
import { commaListOf } from "../../../../shared/services/input.ts";
import { todayOf } from "../../../../shared/services/today.ts";
import { actorIn } from "../../http/access.ts";
import { type Route, route } from "../../http/route.ts";

export const dayRoutes: Route[] = [
  route({
    method: "GET",
    path: "/v1/today",
    summary: "One day: the advice, and each planned workout with its loads and what became of it",
    access: "logging",
    query: z.object({ date: dateSchema.optional() }),
    answer: todaySchema,
    handle(call) {
      const date = call.query.date ?? todayOf(call.deps, call.athlete);
      refuseQuestion(actorIn(call), "today", date);
      return readToday(call.deps, call.athlete, date);
    },
  }),
  route({
    method: "GET",
    path: "/v1/next",
    summary: "The next lifting workout with its loads, whatever the day's advice; `with` adds `warmups` and `plates`",
    access: "logging",
    query: z.object({ date: dateSchema.optional(), with: commaListOf(z.array(barWorkSchema)).optional() }),
    answer: nextWorkoutSchema,
    handle(call) {
      const date = call.query.date ?? todayOf(call.deps, call.athlete);
      refuseQuestion(actorIn(call), "today", date);
      return readNext(call.deps, call.athlete, date, call.query.with);
    },
  }),
];
