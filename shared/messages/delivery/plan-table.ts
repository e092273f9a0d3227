import { html } from "hono/html";
import { WEEKDAYS, weekdayOf } from "../../domain/calendar.ts";
import { kmOf } from "../../domain/coaching/plan/days.ts";
import type { PlanReport } from "../../domain/coaching/reports.ts";
import type { Messages } from "../catalogue.ts";
import { unbroken } from "./frame.ts";
import { type Html, LAYOUT, styled } from "./theme.ts";

type Day = PlanReport["days"][number];

/** A description usually begins with its title, which is then not said twice. */
function wordsOf({ title, description }: Day): Html {
  const [bold, rest] = [html`<b>${unbroken(title)}</b>`, description.slice(title.length)];
  if (description.startsWith(title)) return html`${bold}${unbroken(rest)}`;
  return html`${bold}<div style="font-size:14px">${unbroken(description)}</div>`;
}

function workoutOf({ email: say }: Messages, day: Day, longestKm: number): Html {
  if (day.items.length === 0) return html`<div ${styled({ ink: "muted" })}>${day.title}</div>`;
  const km = kmOf(day.items);
  const bar = `width:${Math.round((km / longestKm) * 100)}%;height:5px;line-height:5px;font-size:0;margin-top:6px;border-radius:3px`;
  return html`<div>${wordsOf(day)}</div>
${km > 0 && html`<div ${styled({ fill: day.hard ? "caution" : "good" }, bar)}>&nbsp;</div>`}
${day.hard && html`<div ${styled({ ink: "caution" }, "font-size:12px;margin-top:3px")}>${say.hardDay}</div>`}`;
}

/** A row a day, with a bar as long as its run. */
export function planTable(say: Messages, days: readonly Day[]): Html {
  const longestKm = Math.max(...days.map(({ items }) => kmOf(items)));
  const cell = styled({ edge: "line" }, "padding:9px 0;border-top:1px solid");
  const rows = days.map(
    (
      day,
    ) => html`<tr><td width="52" valign="top" ${cell}><b>${say.email.shortWeekdays[WEEKDAYS.indexOf(weekdayOf(day.date))]}</b>
<div ${styled({ ink: "muted" }, "font-size:11px")}>${say.email.shortDate(day.date)}</div></td>
<td valign="top" ${cell}>${workoutOf(say, day, longestKm)}</td></tr>`,
  );
  return html`<table ${LAYOUT} style="table-layout:fixed;margin-top:10px">${rows}</table>`;
}
