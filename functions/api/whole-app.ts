import type { Hono } from "hono";
import { groupBy } from "../../shared/domain/lists.ts";
import type { Deps } from "../../shared/services/deps.ts";
import { Refusal } from "../../shared/services/refusal.ts";
import { appServing, honoPath, refuse } from "./http/mount.ts";
import { ROUTE_GROUPS } from "./routes/index.ts";
import { mountPages } from "./web/index.ts";

/** Every route and page. */
export function createWholeApp(deps: Deps): Hono {
  const routes = Object.values(ROUTE_GROUPS).flat();
  const app = appServing(deps, routes);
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
  return app;
}
