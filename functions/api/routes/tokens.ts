import * as z from "zod";
import { tokenScopeSchema } from "../../../shared/domain/athlete/scope.ts";
import { issueToken, listTokens, revokeToken } from "../../../shared/services/athletes/tokens.ts";
import { label } from "../../../shared/services/input.ts";
import { tokenInfoSchema } from "../../../shared/store/tokens.ts";
import { type Route, route } from "../http/route.ts";
import { idParams, newTokenSchema, pageOf, replySchema } from "../http/schemas.ts";

export const tokenRoutes: Route[] = [
  route({
    method: "GET",
    path: "/v1/tokens",
    summary: "List tokens",
    access: "athlete",
    answer: pageOf(tokenInfoSchema),
    handle: async ({ deps, athlete }) => ({ items: await listTokens(deps, athlete.id), next: null }),
  }),
  route({
    method: "POST",
    path: "/v1/tokens",
    summary: "Make a named token; `voice` limits it to what can be said, and `logging` to logging and advice",
    access: "athlete",
    body: z.strictObject({ name: label(80), scope: tokenScopeSchema.default("full") }),
    status: 201,
    answer: newTokenSchema.extend(tokenInfoSchema.shape),
    secretFields: ["token"],
    handle: async ({ deps, athlete, body, say }) => ({
      ...(await issueToken(deps, athlete.id, body)),
      reply: say.account.tokenIssued,
    }),
  }),
  route({
    method: "DELETE",
    path: "/v1/tokens/{id}",
    summary: "Revoke a token",
    access: "athlete",
    params: idParams,
    answer: replySchema,
    async handle({ deps, athlete, params, say }) {
      await revokeToken(deps, athlete.id, params.id);
      return { reply: say.account.tokenRevoked };
    },
  }),
];
