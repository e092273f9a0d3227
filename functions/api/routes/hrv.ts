import * as z from "zod";
import { dateSchema } from "../../../shared/domain/calendar.ts";
import { HRV_LIMITS_MS, hrvMetricSchema, hrvReadingSchema } from "../../../shared/domain/hrv/reading.ts";
import { pageHrv, saveHrv } from "../../../shared/services/facts/hrv.ts";
import { numeric } from "../../../shared/services/input.ts";
import { notFound } from "../../../shared/services/refusal.ts";
import { refuseFutureDate, todayOf } from "../../../shared/services/today.ts";
import { deleteHrvReadings } from "../../../shared/store/hrv.ts";
import { type Route, route } from "../http/route.ts";
import { dateParams, listQuery, pageOf, replySchema } from "../http/schemas.ts";

export const hrvRoutes: Route[] = [
  route({
    method: "POST",
    path: "/v1/hrv",
    summary: "Save a day's HRV; `source` joins it to an imported device's series",
    access: "logging",
    body: z.object({
      date: dateSchema.optional(),
      hrvMs: numeric(z.number().min(HRV_LIMITS_MS.min).max(HRV_LIMITS_MS.max)),
      metric: hrvMetricSchema.default("rmssd"),
      source: z
        .string()
        .regex(/^[a-z0-9_-]{1,40}$/, "identifier")
        .default("manual"),
    }),
    status: 201,
    answer: hrvReadingSchema.extend(replySchema.shape),
    async handle({ deps, athlete, body, say }) {
      const reading = { ...body, date: body.date ?? todayOf(deps, athlete) };
      refuseFutureDate(deps, athlete, reading.date);
      await saveHrv(deps, athlete, reading, null);
      return { ...reading, reply: say.account.hrvSaved(reading.hrvMs, reading.date) };
    },
  }),
  route({
    method: "GET",
    path: "/v1/hrv",
    summary: "List HRV readings, one for each date and metric",
    access: "athlete",
    query: listQuery,
    answer: pageOf(hrvReadingSchema),
    handle: ({ deps, athlete, query }) => pageHrv(deps, athlete, query),
  }),
  route({
    method: "DELETE",
    path: "/v1/hrv/{date}",
    summary: "Delete a day's HRV readings",
    access: "athlete",
    params: dateParams,
    answer: replySchema,
    async handle({ deps, athlete, params, say }) {
      if ((await deleteHrvReadings(deps.table, athlete.id, params.date)) === 0) throw notFound();
      return { reply: say.account.hrvDeleted(params.date) };
    },
  }),
];
