import { addDays, type LocalDate } from "../../calendar.ts";
import { mean, sum } from "../../numbers.ts";
import { type History, loadOf } from "../history.ts";
import { changePctOf, type Flag, flagFor, type Measure } from "./flag.ts";
import { type Week, weeksBefore, weekUpTo } from "./weeks.ts";

export const BASELINE_WEEKS = 4;
const MIN_BASELINE_WEEKS = 2;
/** The odd run of a cyclist or lifter, in under half of the weeks and under this share of load, is not a habit. */
const INCIDENTAL_RUN_SHARE = 0.25;

export interface Baseline {
  runKm: number;
  adjustedKm: number;
  load: number;
}

/** A week against the weeks before it. */
export interface Assessment {
  week: Week;
  baseline: Baseline | null;
  measure: Measure;
  changePct: number | null;
  flag: Flag | null;
  inProgress: boolean;
}

export function baselineOf(weeks: readonly Week[]): Baseline | null {
  if (weeks.length < MIN_BASELINE_WEEKS) return null;
  const meanOf = (figure: keyof Baseline): number => mean(weeks.map((week) => week[figure]));
  return { runKm: meanOf("runKm"), adjustedKm: meanOf("adjustedKm"), load: meanOf("load") };
}

function isRunningIn(weeks: readonly Week[]): boolean {
  const running = weeks.filter(({ runKm }) => runKm > 0);
  const runLoad = sum(running.map(({ entries }) => loadOf(entries.filter(({ sport }) => sport === "run"))));
  return running.length > 0 && (running.length >= weeks.length / 2 || runLoad >= INCIDENTAL_RUN_SHARE * loadOf(weeks));
}

/** The week that holds `date`, up to that day. */
export function assessWeek(history: History, date: LocalDate): Assessment {
  const week = weekUpTo(history, date);
  const usual = weeksBefore(history, date, BASELINE_WEEKS).filter(({ unusual }) => unusual === null);
  const baseline = baselineOf(usual);
  const measure = isRunningIn(baseline ? usual : [week]) ? "km" : "load";
  const figure = measure === "km" ? "adjustedKm" : "load";
  const changePct = baseline?.[figure] ? changePctOf(week[figure], baseline[figure]) : null;
  const flag = changePct === null ? null : flagFor(changePct);
  const inProgress = date < addDays(week.weekStart, 6);
  // Too little is no finding while days are missing from the week, whatever the cause; too much always is.
  const isExcused = flag === "dip" && (inProgress || week.unusual !== null);
  return { week, baseline, measure, changePct, flag: isExcused ? null : flag, inProgress };
}
