import { Hono } from "hono";
import { TrieRouter } from "hono/router/trie-router";
import { messagesFor } from "../../../shared/messages/catalogue.ts";
import type { Deps } from "../../../shared/services/deps.ts";
import type { Refusal } from "../../../shared/services/refusal.ts";
import { asRefusal, requestedLanguage, respondWithProblem } from "./respond.ts";
import type { Route } from "./route.ts";
import { serve } from "./serve.ts";

export const honoPath = (path: string): string => path.replace(/\{(\w+)\}/g, ":$1");

export const refuse = (request: Request, refusal: Refusal): Response =>
  respondWithProblem(request, refusal, messagesFor(requestedLanguage(request)));

export function appServing(deps: Deps, routes: readonly Route[]): Hono {
  // The default router compiles every route on the first request, which a cold start would wait for.
  const app = new Hono({ router: new TrieRouter() });
  for (const route of routes) {
    app.on(route.method, honoPath(route.path), (c) => serve(deps, route, c.req.raw, c.req.param()));
  }
  return app.onError((error, c) => refuse(c.req.raw, asRefusal(error, deps.log)));
}
