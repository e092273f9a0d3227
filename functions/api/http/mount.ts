import { Hono } from "hono";
import { TrieRouter } from "hono/router/trie-router";
import type { Deps } from "../../../shared/services/deps.ts";
import type { Route } from "./route.ts";
import { serve } from "./serve.ts";

export const honoPath = (path: string): string => path.replace(/\{(\w+)\}/g, ":$1");

export function appServing(deps: Deps, routes: readonly Route[]): Hono {
  // The default router compiles every route on the first request, which a cold start would wait for.
  const app = new Hono({ router: new TrieRouter() });
  for (const route of routes) {
    app.on(route.method, honoPath(route.path), (c) => serve(deps, route, c.req.raw, c.req.param()));
  }
  return app;
}
