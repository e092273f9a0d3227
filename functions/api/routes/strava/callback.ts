import * as z from "zod";
import type { Language } from "../../../../shared/domain/athlete/athlete.ts";
import { messagesFor } from "../../../../shared/messages/catalogue.ts";
import { REFUSAL_STATUS } from "../../../../shared/services/refusal.ts";
import { CALLBACK_PATH } from "../../../../shared/services/strava/app.ts";
import { earlierSuccess, finishConnecting, redeemState } from "../../../../shared/services/strava/connect.ts";
import { noticePage } from "../../http/notice-page.ts";
import { asRefusal, requestedLanguage, respondWithProblem } from "../../http/respond.ts";
import { type Route, route } from "../../http/route.ts";
import { replySchema } from "../../http/schemas.ts";

const parameter = z.string().max(500);

function page(status: number, language: Language, text: string, homeUrl: string): Promise<Response> {
  const say = messagesFor(language).strava;
  const link = { href: `${homeUrl}/settings/strava`, label: say.backToSpotter };
  return noticePage(status, language, { title: say.pageTitle, text, link });
}

/** It has no token: `state` names the athlete. A browser gets a page, whatever the outcome. */
export const callbackRoute: Route = route({
  method: "GET",
  path: CALLBACK_PATH,
  summary: "Where Strava's consent page sends the athlete back to",
  access: "public",
  query: z.looseObject({ state: parameter.default(""), code: parameter.optional(), scope: parameter.optional() }),
  answer: replySchema.extend({ connected: z.boolean() }),
  async handle({ deps, request, query }) {
    const isBrowser = request.headers.get("accept")?.includes("text/html");
    let language = requestedLanguage(request);
    try {
      const earlier = isBrowser && (await earlierSuccess(deps, query.state));
      if (earlier) return page(200, earlier.athlete.language, earlier.reply, deps.config.publicUrl);
      const athlete = await redeemState(deps, query.state);
      language = athlete.language;
      const reply = await finishConnecting(deps, athlete, query);
      return isBrowser ? page(200, language, reply, deps.config.publicUrl) : { connected: true, reply };
    } catch (error) {
      const [refusal, say] = [asRefusal(error, deps.log), messagesFor(language)];
      if (!isBrowser) return respondWithProblem(request, refusal, say);
      return page(REFUSAL_STATUS[refusal.kind], language, refusal.explain(say), deps.config.publicUrl);
    }
  },
});
