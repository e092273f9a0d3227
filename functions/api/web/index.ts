import type { Hono } from "hono";
import type { Deps } from "../../../shared/services/deps.ts";

const SECTIONS = "sign-in welcome trends history upload plan programme goal settings shortcuts docs assets".split(" ");

/** The pages load on the first request for one, so that a dictation's cold start does not wait for them. */
export function mountPages(app: Hono, deps: Deps): void {
  let site: Promise<Hono> | undefined;
  app.on(["GET", "POST"], ["/", ...SECTIONS.map((section) => `/${section}/*`)], async (c) => {
    site ??= import("./site.ts").then(({ createSite }) => createSite(deps));
    return (await site).fetch(c.req.raw);
  });
}
