import type { Hono } from "hono";
import { lazy } from "../../shared/platform/lazy.ts";
import type { Deps } from "../../shared/services/deps.ts";
import { appServing } from "./http/mount.ts";
import { logRoutes } from "./routes/logging/log.ts";

/** Someone who dictates is holding a phone and waiting, so a cold start loads the other routes only when asked for one. */
export function createApp(deps: Deps): Hono {
  const wholeApp = lazy(async () => (await import("./whole-app.ts")).createWholeApp(deps));
  return appServing(deps, logRoutes).notFound(async (c) => (await wholeApp()).fetch(c.req.raw));
}
