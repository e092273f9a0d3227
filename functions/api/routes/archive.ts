import * as z from "zod";
import {
  exportStatusSchema,
  latestExport,
  requestErasure,
  requestExport,
} from "../../../shared/services/archive/requests.ts";
import { flag } from "../../../shared/services/input.ts";
import { Refusal } from "../../../shared/services/refusal.ts";
import { type Route, route } from "../http/route.ts";
import { replySchema } from "../http/schemas.ts";

export const archiveRoutes: Route[] = [
  route({
    method: "POST",
    path: "/v1/export",
    summary: "Start an archive of everything; uploading it to another Spotter restores it",
    access: "athlete",
    body: z.strictObject({ withOriginals: flag.optional() }),
    status: 202,
    answer: exportStatusSchema,
    handle: ({ deps, athlete, body }) => requestExport(deps, athlete, body.withOriginals),
  }),
  route({
    method: "GET",
    path: "/v1/export",
    summary: "The latest archive, with a link to download it once it is done",
    access: "athlete",
    answer: exportStatusSchema,
    async handle({ deps, athlete }) {
      const latest = await latestExport(deps, athlete);
      if (!latest) throw new Refusal("not_found", (say) => say.archive.none);
      return latest;
    },
  }),
  route({
    method: "DELETE",
    path: "/v1/me",
    summary: "Erase yourself completely; `confirm` must be your id",
    access: "athlete",
    query: z.object({ confirm: z.string().optional() }),
    status: 202,
    answer: replySchema,
    async handle({ deps, athlete, query, say }) {
      if (query.confirm !== athlete.id)
        throw new Refusal("invalid", (words) => words.archive.confirmErasure(athlete.id));
      await requestErasure(deps, athlete.id);
      return { reply: say.archive.erasing };
    },
  }),
];
