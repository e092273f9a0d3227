import * as z from "zod";
import { DECISIONS, proposalStatusSchema } from "../../../../shared/domain/learning/proposal.ts";
import { MAX_FEEDBACK_CHARS } from "../../../../shared/domain/speech/talk/feedback/read.ts";
import { takeTurn } from "../../../../shared/services/conversation/turn.ts";
import { decideProposal } from "../../../../shared/services/learning/decide.ts";
import { editProposal, proposalEditSchema } from "../../../../shared/services/learning/edit.ts";
import { retro, retroSchema } from "../../../../shared/services/learning/retro.ts";
import { scan, scanSchema } from "../../../../shared/services/learning/scan.ts";
import * as views from "../../../../shared/services/learning/views.ts";
import { speakingOf } from "../../http/access.ts";
import { type Route, route } from "../../http/route.ts";
import { idParams, listQuery, pageOf, replySchema } from "../../http/schemas.ts";

const reviewedSchema = views.proposalViewSchema.extend(replySchema.shape);

const DECISION_SUMMARIES = {
  approve: "Approve a proposal; it acts from now on",
  reject: "Reject a proposal; it is not proposed again",
  revoke: "Revoke an approved proposal, restoring the earlier behaviour",
};

export const learningRoutes: Route[] = [
  route({
    method: "POST",
    path: "/v1/feedback",
    summary: "Tell the coach what to do differently, or review proposals in words",
    access: "logging",
    body: z.object({ text: z.string().trim().min(1).max(MAX_FEEDBACK_CHARS) }),
    plainTextField: "text",
    answer: replySchema,
    knowsRepeats: true,
    handle: async (call) => ({
      reply: (await takeTurn(call.deps, speakingOf(call), { kind: "feedback", text: call.body.text })).reply,
    }),
  }),
  route({
    method: "GET",
    path: "/v1/feedback",
    summary: "List the feedback that was given, with what it asked for",
    access: "athlete",
    query: listQuery,
    answer: pageOf(views.keptFeedbackSchema),
    handle: ({ deps, athlete, query }) => views.pageFeedback(deps, athlete, query),
  }),
  route({
    method: "GET",
    path: "/v1/proposals",
    summary: "List the athlete's and their household's proposals",
    access: "athlete",
    query: listQuery.safeExtend({ status: proposalStatusSchema.optional() }),
    answer: pageOf(views.proposalViewSchema),
    handle: ({ deps, athlete, query }) => views.pageProposals(deps, athlete, query),
  }),
  route({
    method: "GET",
    path: "/v1/proposals/{id}",
    summary: "Read a proposal",
    access: "athlete",
    params: idParams,
    answer: views.proposalViewSchema,
    handle: ({ deps, athlete, params }) => views.getProposal(deps, athlete, params.id),
  }),
  route({
    method: "PATCH",
    path: "/v1/proposals/{id}",
    summary: "Edit a proposal that is not approved, by its action's fields or in words",
    access: "athlete",
    params: idParams,
    body: proposalEditSchema,
    answer: reviewedSchema,
    handle: ({ deps, athlete, params, body }) => editProposal(deps, athlete, params.id, body, "api"),
  }),
  ...DECISIONS.map((decision) =>
    route({
      method: "POST",
      path: `/v1/proposals/{id}/${decision}`,
      summary: DECISION_SUMMARIES[decision],
      access: "athlete",
      params: idParams,
      answer: reviewedSchema,
      handle: ({ deps, athlete, params }) => decideProposal(deps, athlete, params.id, decision, "api"),
    }),
  ),
  route({
    method: "GET",
    path: "/v1/ledger",
    summary: "List who approved, rejected, revoked or edited what, and when",
    access: "athlete",
    query: listQuery,
    answer: pageOf(views.ledgerViewSchema),
    handle: ({ deps, athlete, query }) => views.pageLedger(deps, athlete, query),
  }),
  route({
    method: "GET",
    path: "/v1/scan",
    summary: "Report broken connections, silent sources and unused rules",
    access: "athlete",
    answer: scanSchema,
    handle: ({ deps, athlete }) => scan(deps, athlete),
  }),
  route({
    method: "GET",
    path: "/v1/retro",
    summary: "Go over a period's friction, the work that proposals would save, and unread phrases as test cases",
    access: "athlete",
    query: listQuery,
    answer: retroSchema,
    handle: ({ deps, athlete, query }) => retro(deps, athlete, query),
  }),
];
