import * as z from "zod";
import { LINK_PAGE_STYLE, linkPage } from "../../../../shared/messages/delivery/link-page.ts";
import { sha256 } from "../../../../shared/platform/ids.ts";
import {
  followLink,
  LINK_ACTIONS,
  type LinkAction,
  linkPath,
  readLink,
} from "../../../../shared/services/delivery/links.ts";
import { requestedLanguage } from "../../http/respond.ts";
import { type Route, route } from "../../http/route.ts";

const STYLE_HASH = Buffer.from(sha256(LINK_PAGE_STYLE), "hex").toString("base64");

const PAGE_HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "content-security-policy": `default-src 'none'; style-src 'sha256-${STYLE_HASH}'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'`,
  "cache-control": "no-store",
  // The address holds the token.
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
  "x-robots-tag": "noindex",
};

const SUMMARIES: Record<LinkAction, Record<"GET" | "POST", string>> = {
  confirm: { GET: "The page behind a confirmation link; it changes nothing", POST: "Confirm an email address" },
  unsubscribe: { GET: "The page behind an unsubscribe link; it changes nothing", POST: "Unsubscribe, with one click" },
};

const linkRoute = (action: LinkAction, method: "GET" | "POST"): Route =>
  route({
    method,
    path: linkPath(action, "{token}"),
    summary: SUMMARIES[action][method],
    access: "public",
    params: z.object({ token: z.string() }),
    answer: { mediaType: "text/html" },
    async handle({ deps, params, request }) {
      const link = await (method === "GET" ? readLink : followLink)(deps, action, params.token);
      const page = await linkPage(link?.athlete.language ?? requestedLanguage(request), action, link);
      return new Response(page, { status: link ? 200 : 404, headers: PAGE_HEADERS });
    },
  });

export const emailLinkRoutes: Route[] = LINK_ACTIONS.flatMap((action) => [
  linkRoute(action, "GET"),
  linkRoute(action, "POST"),
]);
