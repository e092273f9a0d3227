import { html } from "hono/html";
import { datesIn, type LocalDate } from "../../domain/calendar.ts";
import type { HrvDay } from "../../domain/coaching/recovery/schema.ts";
import type { Messages } from "../catalogue.ts";
import { type Colour, type Html, LAYOUT, styled } from "./theme.ts";

// Charts are table cells and coloured blocks: mail programs block images and drop SVG.

const BAR_HEIGHT_PX = 72;
const HRV_HALF_HEIGHT_PX = 40;
const HRV_SCALE_STEP_PCT = 10;
const MIN_HRV_POINTS = 3;
const LABEL = "font-size:11px;line-height:14px;white-space:nowrap";

export interface Bar {
  value: number;
  /** The value as it is written above the bar. */
  text: string;
  label: string;
}

function block(heightPx: number, colour: Colour, radius: string): Html {
  const px = Math.max(2, Math.round(heightPx));
  return html`<div ${styled({ fill: colour }, `height:${px}px;line-height:${px}px;font-size:0;border-radius:${radius}`)}>&nbsp;</div>`;
}

const chart = (caption: string, rows: Html): Html =>
  html`<div ${styled({ ink: "muted" }, "margin:16px 0 8px;font-size:13px")}>${caption}</div>
<table ${LAYOUT} style="table-layout:fixed;margin-bottom:16px">${rows}</table>`;

/** Bars from zero. The last one is the subject, and takes `tone`. */
export function barChart(caption: string, bars: readonly Bar[], tone: Colour): Html | null {
  const highest = Math.max(0, ...bars.map(({ value }) => value));
  if (highest === 0 || bars.length < 2) return null;
  const columns = bars.map(({ value, text }, index) => {
    const isLast = index === bars.length - 1;
    const weight = isLast ? "font-weight:700" : "font-weight:400";
    return html`<td valign="bottom" align="center" style="padding:0 3px">
<div ${styled({ ink: isLast ? "text" : "muted" }, `${LABEL};padding-bottom:2px;${weight}`)}>${text}</div>
${block((value / highest) * BAR_HEIGHT_PX, isLast ? tone : "bar", "3px 3px 0 0")}</td>`;
  });
  const axis = styled({ ink: "muted", edge: "line" }, `${LABEL};padding-top:4px;border-top:1px solid`);
  const labels = bars.map(({ label }) => html`<td align="center" valign="top" ${axis}>${label}</td>`);
  return chart(caption, html`<tr>${columns}</tr><tr>${labels}</tr>`);
}

/** A column a day, up or down from the line of that day's baseline. */
export function hrvChart({ email: say }: Messages, days: readonly HrvDay[]): Html | null {
  const points = days.flatMap(({ date, ms, baselineMs }) =>
    baselineMs ? [{ date, baselineMs, pct: (ms / baselineMs - 1) * 100 }] : [],
  );
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || points.length < MIN_HRV_POINTS) return null;
  const dates = datesIn({ from: first.date, to: last.date });
  const widestPct = Math.max(1, ...points.map(({ pct }) => Math.abs(pct)));
  const scalePct = Math.ceil(widestPct / HRV_SCALE_STEP_PCT) * HRV_SCALE_STEP_PCT;

  const column = (date: LocalDate, isAbove: boolean): Html => {
    const pct = points.find((point) => point.date === date)?.pct;
    const colour = date !== last.date ? "bar" : isAbove ? "good" : "caution";
    const bar =
      pct !== undefined &&
      pct >= 0 === isAbove &&
      block((Math.abs(pct) / scalePct) * HRV_HALF_HEIGHT_PX, colour, "1px");
    return html`<td height="${HRV_HALF_HEIGHT_PX}" valign="${isAbove ? "bottom" : "top"}" ${styled({ edge: "muted" }, `padding:0 1px${isAbove ? ";border-bottom:1px solid" : ""}`)}>${bar}</td>`;
  };
  const label = (text: string, align: string, css = ""): Html =>
    html`<div ${styled({ ink: "muted" }, `${LABEL};text-align:${align};${css}`)}>${text}</div>`;
  const gap = `padding:${HRV_HALF_HEIGHT_PX - 21}px 0`;
  const half = Math.ceil(dates.length / 2);
  return chart(
    say.charts.hrv,
    html`<tr><td rowspan="2" width="42">${label(`+${scalePct}%`, "left")}${label(say.charts.baseline(last.baselineMs), "left", gap)}${label(`−${scalePct}%`, "left")}</td>
${dates.map((date) => column(date, true))}</tr>
<tr>${dates.map((date) => column(date, false))}</tr>
<tr><td></td><td colspan="${half}">${label(say.shortDate(first.date), "left")}</td><td colspan="${dates.length - half}">${label(say.shortDate(last.date), "right")}</td></tr>`,
  );
}
