import { Hono } from "hono";
import { TrieRouter } from "hono/router/trie-router";
import { groupBy } from "../../shared/domain/lists.ts";
import { messagesFor } from "../../shared/messages/catalogue.ts";
import type { Deps } from "../../shared/services/deps.ts";
import { Refusal } from "../../shared/services/refusal.ts";
import { asRefusal, requestedLanguage, respondWithProblem } from "./http/respond.ts";
import { serve } from "./http/serve.ts";
import { ROUTE_GROUPS } from "./routes/index.ts";
import { mountPages } from "./web/index.ts";

const honoPath = (path: string): string => path.replace(/\{(\w+)\}/g, ":$1");

const refuse = (request: Request, refusal: Refusal): Response =>
  respondWithProblem(request, refusal, messagesFor(requestedLanguage(request)));

export function createApp(deps: Deps): Hono {
  // The default router compiles every route on the first request, which a cold start would wait for.
  const app = new Hono({ router: new TrieRouter() });
  const routes = Object.values(ROUTE_GROUPS).flat();
  for (const route of routes) {
    app.on(route.method, honoPath(route.path), (c) => serve(deps, route, c.req.raw, c.req.param()));
  }
  mountPages(app, deps);

  for (const [path, sharing] of groupBy(routes, (route) => route.path)) {
    const allowed = sharing.map(({ method }) => method).join(", ");
    app.all(honoPath(path), (c) => {
      const response = refuse(c.req.raw, new Refusal("method_not_allowed", (say) => say.errors.wrongMethod(allowed)));
      response.headers.set("allow", allowed);
      return response;
    });
  }
  app.notFound((c) =>
    refuse(c.req.raw, new Refusal("not_found", (say) => say.errors.noRoute(c.req.method, c.req.path))),
  );
  app.onError((error, c) => refuse(c.req.raw, asRefusal(error, deps.log)));
  return app;
}
