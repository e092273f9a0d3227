import { html } from "hono/html";
import type { Language } from "../../domain/athlete/athlete.ts";
import { type Colour, DARK_STYLE, type Html, LAYOUT, styled } from "./theme.ts";

const FONT = "font-family:-apple-system,BlinkMacSystemFont,'Segoe UI',Roboto,Helvetica,Arial,sans-serif";

export interface Email {
  subject: string;
  text: string;
  html: string;
}

interface Frame {
  language: Language;
  /** Above the title. */
  kicker: string;
  title: string;
  tone: Colour;
  /** What an inbox shows after the subject. */
  preview: string;
  body: Html;
  footer?: Html;
}

/** Keeps a number on one line with the short unit after it, such as "30.5 km" or "640 у. е.". */
export const unbroken = (text: string): string =>
  text.replace(/\d (\p{L}\. \p{L}\.|\p{L}{1,3}(?!\p{L}))/gu, (amount) => amount.replaceAll(" ", "\u00a0"));

export const paragraph = (text: string): Html => html`<p style="margin:10px 0 0">${unbroken(text)}</p>`;

export const smallPrint = (text: string): Html =>
  html`<p ${styled({ ink: "muted" }, "margin:14px 0 0;font-size:13px")}>${text}</p>`;

/** One column, as wide as a phone and no wider than a line that is easy to read. */
export async function framed({ language, kicker, title, tone, preview, body, footer }: Frame): Promise<string> {
  const card = `${FONT};font-size:16px;line-height:1.45;padding:20px 18px 22px;border-top:4px solid;border-radius:10px`;
  return String(
    await html`<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<style>${DARK_STYLE}</style>
</head>
<body ${styled({ fill: "page" }, "margin:0;padding:12px 8px;-webkit-text-size-adjust:100%")}>
<div style="display:none;max-height:0;overflow:hidden">${preview}</div>
<table ${LAYOUT} align="center" style="max-width:560px;table-layout:fixed;overflow-wrap:break-word">
<tr><td ${styled({ fill: "card", ink: "text", edge: tone }, card)}>
<div ${styled({ ink: "muted" }, "font-size:13px")}>${kicker}</div>
<h1 ${styled({ ink: tone }, "margin:4px 0 12px;font-size:23px;line-height:1.22")}>${unbroken(title)}</h1>
${body}
</td></tr>
<tr><td ${styled({ ink: "muted" }, `${FONT};font-size:13px;line-height:1.8;padding:14px;text-align:center`)}>${footer}</td></tr>
</table>
</body>
</html>`,
  );
}
