import * as z from "zod";
import { messagesFor } from "../../../../shared/messages/catalogue.ts";
import {
  followLink,
  LINK_ACTIONS,
  type LinkAction,
  linkPath,
  readLink,
} from "../../../../shared/services/delivery/links.ts";
import { noticePage } from "../../http/notice-page.ts";
import { requestedLanguage } from "../../http/respond.ts";
import { type Route, route } from "../../http/route.ts";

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
      const language = link?.athlete.language ?? requestedLanguage(request);
      const { pages } = messagesFor(language).email;
      if (!link) return noticePage(404, language, { title: pages.deadTitle, text: pages.dead });
      const say = pages[action];
      if (link.isDone) return noticePage(200, language, { title: say.doneTitle, text: say.done(link.address) });
      const text = say.ask(link.athlete.name, link.address);
      return noticePage(200, language, { title: say.title, text, button: say.button });
    },
  });

export const emailLinkRoutes: Route[] = LINK_ACTIONS.flatMap((action) => [
  linkRoute(action, "GET"),
  linkRoute(action, "POST"),
]);
