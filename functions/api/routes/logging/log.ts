import * as z from "zod";
import { instantSchema } from "../../../../shared/domain/calendar.ts";
import { logResultSchema } from "../../../../shared/domain/logging/result.ts";
import { answerInputSchema, logInputSchema } from "../../../../shared/services/conversation/input.ts";
import { previewTurn, takeTurn } from "../../../../shared/services/conversation/turn.ts";
import { pageWaiting, readSaid } from "../../../../shared/services/conversation/waiting.ts";
import { notFound } from "../../../../shared/services/refusal.ts";
import { actorIn, speakingOf } from "../../http/access.ts";
import { type Route, route } from "../../http/route.ts";
import { idParams, listQuery, pageOf } from "../../http/schemas.ts";

const saidSchema = logResultSchema.extend({ text: z.string(), at: instantSchema });

const saying = (path: string, summary: string, turn: typeof takeTurn): Route =>
  route({
    method: "POST",
    path,
    summary,
    access: "logging",
    body: logInputSchema,
    plainTextField: "text",
    answer: logResultSchema,
    knowsRepeats: true,
    handle: (call) => turn(call.deps, speakingOf(call), { kind: "words", ...call.body }),
  });

export const logRoutes: Route[] = [
  saying("/v1/log", "Say a workout or a set, a correction, “undo”, a statement or a question", takeTurn),
  saying("/v1/log/preview", "What `/v1/log` would answer; nothing is stored", previewTurn),
  route({
    method: "POST",
    path: "/v1/log/{id}/answer",
    summary: "Answer a dictation's question, with an option's value or in plain words",
    access: "logging",
    params: idParams,
    query: answerInputSchema.pick({ questionId: true }),
    body: answerInputSchema,
    plainTextField: "answer",
    answer: logResultSchema,
    knowsRepeats: true,
    handle: ({ params, query, body, ...call }) =>
      takeTurn(call.deps, speakingOf(call), {
        kind: "answer",
        dictationId: params.id,
        questionId: body.questionId ?? query.questionId,
        text: body.answer,
      }),
  }),
  route({
    method: "GET",
    path: "/v1/log/waiting",
    summary: "List the dictations that an open question keeps out of the log",
    access: "logging",
    query: listQuery,
    answer: pageOf(saidSchema),
    handle: (call) => pageWaiting(call.deps, actorIn(call), call.query),
  }),
  route({
    method: "GET",
    path: "/v1/log/{id}",
    summary: "A dictation's words as they arrived, and its latest result",
    access: "logging",
    params: idParams,
    answer: saidSchema,
    async handle(call) {
      const said = await readSaid(call.deps, call.athlete.id, call.params.id, actorIn(call));
      if (!said) throw notFound();
      return said;
    },
  }),
];
