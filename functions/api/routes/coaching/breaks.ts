import * as z from "zod";
import { dateSchema } from "../../../../shared/domain/calendar.ts";
import { breakSchema } from "../../../../shared/domain/coaching/breaks.ts";
import {
  declareBreak,
  deleteBreak,
  endBreak,
  listBreaks,
  newBreakSchema,
} from "../../../../shared/services/coaching/breaks.ts";
import { type Route, route } from "../../http/route.ts";
import { idParams, listQuery, pageOf, replySchema } from "../../http/schemas.ts";

export const breakRoutes: Route[] = [
  route({
    method: "POST",
    path: "/v1/breaks",
    summary: "Declare a break, also afterwards or ahead; without `to` it lasts until it is ended",
    access: "athlete",
    body: newBreakSchema,
    status: 201,
    answer: breakSchema.extend(replySchema.shape),
    handle: ({ deps, athlete, body }) => declareBreak(deps, athlete, body),
  }),
  route({
    method: "GET",
    path: "/v1/breaks",
    summary: "List breaks",
    access: "athlete",
    query: listQuery,
    answer: pageOf(breakSchema),
    handle: async ({ deps, athlete, query }) => ({ items: await listBreaks(deps, athlete, query), next: null }),
  }),
  route({
    method: "POST",
    path: "/v1/breaks/{id}/end",
    summary: "End a break; `to` is its last day, yesterday unless stated",
    access: "athlete",
    params: idParams,
    body: z.object({ to: dateSchema.optional() }),
    answer: replySchema,
    handle: ({ deps, athlete, params, body }) => endBreak(deps, athlete, params.id, body.to),
  }),
  route({
    method: "DELETE",
    path: "/v1/breaks/{id}",
    summary: "Delete a break",
    access: "athlete",
    params: idParams,
    answer: replySchema,
    handle: ({ deps, athlete, params }) => deleteBreak(deps, athlete, params.id),
  }),
];
