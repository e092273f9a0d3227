import * as z from "zod";
import { jobSchema } from "../../../../shared/domain/athlete/schedule.ts";
import {
  jobRunSchema,
  jobTimeSchema,
  listJobs,
  runJob,
  runRequestSchema,
} from "../../../../shared/services/schedule/jobs.ts";
import { type Route, route } from "../../http/route.ts";
import { pageOf } from "../../http/schemas.ts";

export const jobRoutes: Route[] = [
  route({
    method: "GET",
    path: "/v1/jobs",
    summary: "List the four jobs with their set times and their next runs",
    access: "athlete",
    answer: pageOf(jobTimeSchema),
    handle: async ({ deps, athlete }) => ({ items: listJobs(deps, athlete), next: null }),
  }),
  route({
    method: "POST",
    path: "/v1/jobs/{job}/run",
    summary: "Do what the schedule does: once for each period, unless forced",
    access: "athlete",
    params: z.object({ job: jobSchema }),
    body: runRequestSchema,
    status: 202,
    answer: jobRunSchema,
    handle: ({ deps, athlete, params, body, operationId }) => runJob(deps, athlete, params.job, body, operationId),
  }),
];
