import type { Athlete } from "../../domain/athlete/athlete.ts";
import { mondayOf } from "../../domain/calendar.ts";
import type { Finding } from "../../domain/coaching/findings.ts";
import type { JobReport, Section } from "../../domain/coaching/reports.ts";
import type { WeekLoad } from "../../domain/coaching/review/schema.ts";
import { type DistanceUnit, fromKm } from "../../domain/units.ts";
import type { Messages } from "../catalogue.ts";
import { type Bar, barChart, hrvChart } from "./charts.ts";
import type { Colour, Html } from "./theme.ts";

/** As many as fit a phone with their labels. */
const CHARTED_WEEKS = 6;

export function toneOf({ job, report }: JobReport): Colour {
  if (job === "recovery") {
    const tones = { full_rest: "stop", active_recovery: "caution", train_as_planned: "good" } as const;
    return report.recommendation ? tones[report.recommendation] : "muted";
  }
  return job === "patterns" || (job === "review" && report.flag === "spike") ? "caution" : "good";
}

/** In AU where `unit` is null. */
function weeksChart(
  say: Messages,
  weeks: WeekLoad[],
  unit: DistanceUnit | null,
  tone: Colour,
  lastLabel?: string,
): Html | null {
  const bars = weeks.slice(-CHARTED_WEEKS).map((week): Bar => {
    const value = unit ? fromKm(week.runKm, unit) : week.load;
    const label = (week === weeks.at(-1) && lastLabel) || say.email.shortDate(week.weekStart);
    return { value, text: say.common.number(value, unit ? 1 : 0), label };
  });
  return barChart(unit ? say.email.charts.distance(unit) : say.email.charts.load, bars, tone);
}

/** Efficiency falls by a few percent, which bars from zero cannot show. */
export function findingChart({ email, common }: Messages, { label, values, dates, sport }: Finding): Html | null {
  if (label === "efficiency-regression") return null;
  const bars = values.map((value, index): Bar => {
    const date = dates[index];
    return { value, text: common.number(value), label: date ? email.shortDate(date) : "" };
  });
  return barChart(`${common.sports[sport]} · ${email.charts.findings[label]}`, bars, "caution");
}

/** The chart that stands under a section's sentences, if it has one. */
export function chartFor(
  say: Messages,
  { distanceUnit }: Pick<Athlete, "distanceUnit">,
  content: JobReport,
  id: Section["id"],
): Html | null {
  const { job, report } = content;
  const { soFar, planned } = say.email.charts;
  const tone = toneOf(content);
  if (job === "recovery" && id === "hrv") return hrvChart(say, report.hrvDays);
  if (job === "recovery" && id === "load") {
    const isWhole = report.forDate === mondayOf(report.forDate);
    return weeksChart(say, report.weeks, null, tone, isWhole ? undefined : soFar);
  }
  if (job === "review" && id === "summary" && report.measure === "km") {
    return weeksChart(say, report.weeks, distanceUnit, tone);
  }
  if (job === "review" && id === "totals") return weeksChart(say, report.weeks, null, tone);
  if (job === "plan" && id === "summary") {
    if (report.totalKm === 0) return weeksChart(say, report.weeks, null, "bar");
    const week = { weekStart: report.weekStart, runKm: report.totalKm, load: 0 };
    return weeksChart(say, [...report.weeks, week], distanceUnit, tone, planned);
  }
  return null;
}
