import { html, raw } from "hono/html";
import type { Language } from "../../domain/athlete/athlete.ts";
import { messagesFor } from "../catalogue.ts";

export const LINK_PAGE_STYLE = `
:root { color-scheme: light dark; font: 17px/1.5 system-ui, sans-serif }
main { max-width: 28rem; margin: 15vh auto 0; padding: 0 1rem; overflow-wrap: anywhere }
h1 { font-size: 1.5rem; line-height: 1.25 }
button { font: inherit; font-weight: 600; padding: .75rem 1.5rem; border: 0; border-radius: 8px; color: #fff; background: #0f766e; cursor: pointer }
`;

interface LinkState {
  athlete: { name: string };
  address: string;
  isDone: boolean;
}

/** The page behind a link in an email: a question with a button, or its outcome. Null is a dead link. */
export async function linkPage(
  language: Language,
  action: "confirm" | "unsubscribe",
  link: LinkState | null,
): Promise<string> {
  const { pages } = messagesFor(language).email;
  const say = pages[action];
  const [title, text] = !link
    ? [pages.deadTitle, pages.dead]
    : link.isDone
      ? [say.doneTitle, say.done(link.address)]
      : [say.title, say.ask(link.athlete.name, link.address)];
  const form = link && !link.isDone && html`<form method="post"><button>${say.button}</button></form>`;
  return String(
    await html`<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${raw(LINK_PAGE_STYLE)}</style>
<main><h1>${title}</h1><p>${text}</p>${form}</main>
</html>`,
  );
}
