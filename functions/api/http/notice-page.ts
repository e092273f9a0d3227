import { html, raw } from "hono/html";
import type { Language } from "../../../shared/domain/athlete/athlete.ts";
import { sha256 } from "../../../shared/platform/ids.ts";

const STYLE = `
:root { color-scheme: light dark; font: 17px/1.5 system-ui, sans-serif }
main { max-width: 28rem; margin: 15vh auto 0; padding: 0 1rem; overflow-wrap: anywhere }
h1 { font-size: 1.5rem; line-height: 1.25 }
a, button { display: inline-block; font: inherit; font-weight: 600; padding: .75rem 1.5rem; border: 0; border-radius: 8px; color: #fff; background: #0f766e; cursor: pointer; text-decoration: none }
`;
const STYLE_HASH = Buffer.from(sha256(STYLE), "hex").toString("base64");

const HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "content-security-policy": `default-src 'none'; style-src 'sha256-${STYLE_HASH}'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'`,
  "cache-control": "no-store",
  // The address holds a secret.
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
  "x-robots-tag": "noindex",
};

export interface Notice {
  title: string;
  text: string;
  /** It posts to the page's own address. */
  button?: string;
  link?: { href: string; label: string };
}

/** A page for someone who followed a link from elsewhere, and may not be signed in. */
export async function noticePage(status: number, language: Language, notice: Notice): Promise<Response> {
  const { title, text, button, link } = notice;
  const form = button && html`<form method="post"><button>${button}</button></form>`;
  const page = await html`<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${raw(STYLE)}</style>
<main><h1>${title}</h1><p>${text}</p>${form}${link && html`<a href="${link.href}">${link.label}</a>`}</main>
</html>`;
  return new Response(String(page), { status, headers: HEADERS });
}
