import { hrvReadingSchema } from "../../../shared/domain/hrv/reading.ts";
import { deleteHrv, pageHrv, saveTypedHrv, typedHrvSchema } from "../../../shared/services/facts/hrv.ts";
import { speakingOf } from "../http/access.ts";
import { type Route, route } from "../http/route.ts";
import { dateParams, listQuery, pageOf, replySchema } from "../http/schemas.ts";

export const hrvRoutes: Route[] = [
  route({
    method: "POST",
    path: "/v1/hrv",
    summary: "Save a day's HRV; `source` joins it to an imported device's series",
    access: "logging",
    body: typedHrvSchema,
    status: 201,
    answer: hrvReadingSchema.extend(replySchema.shape),
    handle: (call) => saveTypedHrv(call.deps, speakingOf(call), call.body),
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
    handle: ({ deps, athlete, params }) => deleteHrv(deps, athlete, params.date),
  }),
];
