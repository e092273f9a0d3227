import { rangeOf } from "../../../../shared/services/facts/pages.ts";
import { type Download, dayFileOf, dayFolderOf } from "../../../../shared/services/workouts/day-files.ts";
import { type Route, route } from "../../http/route.ts";
import { idParams, listQuery } from "../../http/schemas.ts";

const asAttachment = ({ filename, mediaType, bytes }: Download): Response =>
  new Response(bytes, {
    headers: {
      "content-type": mediaType,
      "content-disposition": `attachment; filename="${filename}"`,
      "cache-control": "no-store",
      "x-content-type-options": "nosniff",
    },
  });

export const dayFileRoutes: Route[] = [
  route({
    method: "GET",
    path: "/v1/workouts/{id}/day-file",
    summary: "A workout as a Markdown day file, by its id or its date",
    access: "athlete",
    params: idParams,
    answer: { mediaType: "text/markdown" },
    handle: async ({ deps, athlete, params }) => asAttachment(await dayFileOf(deps, athlete, params.id)),
  }),
  route({
    method: "GET",
    path: "/v1/day-files",
    summary: "Every workout as a zipped folder of day files",
    access: "athlete",
    query: listQuery,
    answer: { mediaType: "application/zip" },
    handle: async ({ deps, athlete, query }) => asAttachment(await dayFolderOf(deps, athlete, rangeOf(query))),
  }),
];
