import * as z from "zod";
import { round } from "../../../../shared/domain/numbers.ts";
import {
  MAX_PRESIGNED_BYTES,
  type SentUpload,
  tallySchema,
  uploadHintsSchema,
  uploadSchema,
} from "../../../../shared/domain/upload/upload.ts";
import type { Messages } from "../../../../shared/messages/catalogue.ts";
import { uploadReply } from "../../../../shared/messages/uploads/reply.ts";
import { rangeOf } from "../../../../shared/services/facts/pages.ts";
import { label, numeric, parseInput } from "../../../../shared/services/input.ts";
import { Refusal } from "../../../../shared/services/refusal.ts";
import { awaitUpload, findUpload, takeBackUpload } from "../../../../shared/services/uploads/manage.ts";
import { presignUpload } from "../../../../shared/services/uploads/presigned.ts";
import { receiveUpload } from "../../../../shared/services/uploads/receive.ts";
import { pageUploads } from "../../../../shared/store/uploads.ts";
import { hasFullAccess } from "../../http/access.ts";
import { type Route, route } from "../../http/route.ts";
import { idParams, listQuery, pageOf, replySchema } from "../../http/schemas.ts";
import { MAX_REQUEST_BYTES, sentFile, tooLarge } from "./file.ts";

/** Inside the 29 seconds that a request may take. */
const MAX_WAIT_S = 20;

const hintsInput = uploadHintsSchema.extend({ filename: label(255).optional() });
const waitQuery = z.object({ wait: numeric(z.number().min(0).max(MAX_WAIT_S)).optional() });

const answerSchema = z.object({
  ...uploadSchema.pick({ id: true, status: true, date: true, receivedAt: true, bytes: true, progress: true }).shape,
  ...uploadHintsSchema.shape,
  ...tallySchema.pick({ counts: true, problems: true, problemCount: true, addedExercises: true }).shape,
  ...replySchema.shape,
});

const present = (say: Messages, upload: SentUpload): z.infer<typeof answerSchema> =>
  answerSchema.parse({
    ...upload,
    ...upload.tally,
    progress: round(upload.progress, 2),
    reply: uploadReply(say, upload),
  });

export const uploadRoutes: Route[] = [
  route({
    method: "POST",
    path: "/v1/uploads",
    summary: "Import a file of up to 4 MB; its format is detected from its bytes",
    access: "logging",
    query: hintsInput.extend(waitQuery.shape),
    maxRawBytes: MAX_REQUEST_BYTES,
    tooLarge,
    status: 202,
    answer: answerSchema,
    async handle({ deps, athlete, request, bytes, query: { wait, ...hints }, say, caller }) {
      const file = await sentFile(request, bytes);
      const allHints = {
        ...parseInput(hintsInput, { ...file.fields, ...hints }),
        byLimitedToken: !hasFullAccess(caller),
      };
      const upload = await receiveUpload(deps, athlete, file.bytes, allHints);
      return present(say, await awaitUpload(deps, athlete, upload, wait));
    },
  }),
  route({
    method: "POST",
    path: "/v1/uploads/presigned",
    summary: "Get a form for sending a file of up to 2 GB straight to storage",
    access: "logging",
    query: hintsInput,
    body: hintsInput.extend({ bytes: numeric(z.number().positive()).optional() }),
    status: 201,
    answer: answerSchema.extend({ form: z.object({ url: z.string(), fields: z.record(z.string(), z.string()) }) }),
    async handle({ deps, athlete, query, body: { bytes = 0, ...hints }, say, caller }) {
      if (bytes > MAX_PRESIGNED_BYTES) throw new Refusal("too_large", (words) => words.uploads.tooLargeForAny);
      const { upload, form } = await presignUpload(deps, athlete, {
        ...query,
        ...hints,
        byLimitedToken: !hasFullAccess(caller),
      });
      return { ...present(say, upload), form };
    },
  }),
  route({
    method: "GET",
    path: "/v1/uploads",
    summary: "List uploads by the day they first arrived",
    access: "athlete",
    query: listQuery,
    answer: pageOf(answerSchema),
    async handle({ deps, athlete, query, say }) {
      const { items, next } = await pageUploads(deps.table, athlete.id, rangeOf(query), query.cursor);
      return { items: items.map((upload) => present(say, upload)), next };
    },
  }),
  route({
    method: "GET",
    path: "/v1/uploads/{id}",
    summary:
      "Read an upload's progress or result; `wait` holds the answer until it finishes, for up to that many seconds",
    access: "logging",
    params: idParams,
    query: waitQuery,
    answer: answerSchema,
    handle: async ({ deps, athlete, params, query, say }) =>
      present(say, await awaitUpload(deps, athlete, await findUpload(deps, athlete, params.id), query.wait)),
  }),
  route({
    method: "DELETE",
    path: "/v1/uploads/{id}",
    summary: "Take an upload back: the file, and all that only it brought",
    access: "athlete",
    params: idParams,
    query: waitQuery,
    status: 202,
    answer: answerSchema,
    handle: async ({ deps, athlete, params, query, say }) =>
      present(say, await awaitUpload(deps, athlete, await takeBackUpload(deps, athlete, params.id), query.wait)),
  }),
];
