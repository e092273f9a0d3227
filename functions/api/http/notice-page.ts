import { html } from "hono/html";
import type { Language } from "../../../shared/domain/athlete/athlete.ts";
import { ASSETS } from "../web/assets.ts";

const HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "content-security-policy": `default-src 'none'; style-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'`,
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
<link rel="stylesheet" href="${ASSETS.styles.path}">
<main class="notice"><h1>${title}</h1><p>${text}</p>${form}${link && html`<a class="button" href="${link.href}">${link.label}</a>`}</main>
</html>`;
  return new Response(String(page), { status, headers: HEADERS });
}
