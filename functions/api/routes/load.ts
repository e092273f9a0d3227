import { loadDaySchema } from "../../../shared/domain/load/training.ts";
import { pageDays } from "../../../shared/services/facts/training.ts";
import { type Route, route } from "../http/route.ts";
import { listQuery, pageOf } from "../http/schemas.ts";

export const loadRoutes: Route[] = [
  route({
    method: "GET",
    path: "/v1/load",
    summary: "Load for each day with training, one entry for each real workout",
    access: "athlete",
    query: listQuery,
    answer: pageOf(loadDaySchema),
    handle: ({ deps, athlete, query }) => pageDays(deps, athlete, query, ({ days }) => days),
  }),
];
