import {
  deliveryDetailSchema,
  deliveryViewSchema,
  listDeliveries,
  showDelivery,
} from "../../../../shared/services/delivery/history.ts";
import { type Route, route } from "../../http/route.ts";
import { idParams, listQuery, pageOf } from "../../http/schemas.ts";

export const deliveryListRoutes: Route[] = [
  route({
    method: "GET",
    path: "/v1/deliveries",
    summary: "List deliveries with their errors",
    access: "athlete",
    query: listQuery,
    answer: pageOf(deliveryViewSchema),
    handle: ({ deps, athlete, query }) => listDeliveries(deps, athlete, query),
  }),
  route({
    method: "GET",
    path: "/v1/deliveries/{id}",
    summary: "A delivery, with its report for as long as that is kept",
    access: "athlete",
    params: idParams,
    answer: deliveryDetailSchema,
    handle: ({ deps, athlete, params }) => showDelivery(deps, athlete, params.id),
  }),
];
