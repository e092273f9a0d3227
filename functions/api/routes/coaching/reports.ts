import * as z from "zod";
import type { Job } from "../../../../shared/domain/athlete/schedule.ts";
import { ALL_TIME, dateSchema } from "../../../../shared/domain/calendar.ts";
import { recoveryForSchema, verdictSchema } from "../../../../shared/domain/coaching/recovery/schema.ts";
import {
  patternsReportSchema,
  planReportSchema,
  recoveryReportSchema,
  reviewReportSchema,
} from "../../../../shared/domain/coaching/reports.ts";
import { refuseQuestion } from "../../../../shared/services/changes/rights.ts";
import type { ReportOptions } from "../../../../shared/services/coaching/report-writers.ts";
import { buildReport } from "../../../../shared/services/coaching/reports.ts";
import { todayOf } from "../../../../shared/services/today.ts";
import { pageVerdicts } from "../../../../shared/store/coaching.ts";
import { actorIn } from "../../http/access.ts";
import { type Route, route } from "../../http/route.ts";
import { listQuery, pageOf } from "../../http/schemas.ts";

const dateQuery = z.object({ date: dateSchema.optional() });

const reportRoute = (
  job: Job,
  summary: string,
  answer: z.ZodType,
  query: z.ZodType<z.infer<typeof dateQuery> & ReportOptions> = dateQuery,
): Route =>
  route({
    method: "GET",
    path: `/v1/${job}`,
    summary,
    access: "logging",
    query,
    answer,
    async handle(call) {
      const { deps, athlete } = call;
      const { date = todayOf(deps, athlete), ...options } = call.query;
      refuseQuestion(actorIn(call), job, date);
      return (await buildReport(deps, athlete, job, date, options)).report;
    },
  });

export const reportRoutes: Route[] = [
  reportRoute(
    "recovery",
    "Whether to rest or train tomorrow, or with `for=today` this morning",
    recoveryReportSchema,
    dateQuery.extend({ for: recoveryForSchema.optional() }),
  ),
  reportRoute("review", "The week that holds `date`, up to that day, against its baseline", reviewReportSchema),
  reportRoute("plan", "The plan of the week that holds `date`", planReportSchema),
  reportRoute("patterns", "Trends across the last four workouts of each sport", patternsReportSchema),
  route({
    method: "GET",
    path: "/v1/verdicts",
    summary: "List the recovery recommendations that were sent, with their numbers",
    access: "athlete",
    query: listQuery,
    answer: pageOf(verdictSchema),
    handle: ({ deps, athlete, query: { from = ALL_TIME.from, to = ALL_TIME.to, cursor } }) =>
      pageVerdicts(deps.table, athlete.id, { from, to }, cursor),
  }),
];
