import { addDays, type DateRange, type LocalDate, mondayOf, weekOf } from "../../calendar.ts";
import type { LoadEntry } from "../../load/training.ts";
import { round, sum } from "../../numbers.ts";
import { type Break, hasBreakIn } from "../breaks.ts";
import { returnShareOf } from "../comebacks.ts";
import { entriesIn, type History, loadOf, unknownDatesIn } from "../history.ts";
import type { WeekLoad } from "./schema.ts";

const CHART_WEEKS = 8;
/** How far back the coach looks, not counting weeks with a break in them. */
const MEMORY_WEEKS = 16;
const MAX_MEMORY_WEEKS = 104;
/** A first week with fewer days than this would drag the baseline down and make the next weeks look like spikes. */
const MIN_DAYS_OF_FIRST_WEEK = 4;

/** Ascent makes a run longer than its distance: the factor for each limit of metres climbed per km. */
const ASCENT_FACTORS = [
  { belowMPerKm: 10, factor: 1 },
  { belowMPerKm: 25, factor: 1.2 },
  { belowMPerKm: 40, factor: 1.35 },
];
const STEEPEST_FACTOR = 1.5;

/** A run that was only timed still counts towards the week's distance. */
export const ASSUMED_RUN_MIN_PER_KM = 6;

export interface Week {
  weekStart: LocalDate;
  entries: LoadEntry[];
  load: number;
  runKm: number;
  runMinutes: number;
  adjustedKm: number;
  longestKm: number;
  /** Why the week says nothing about the athlete's usual training. */
  unusual: "before_start" | "break" | "return" | "unknown" | null;
}

export const runKmOf = ({ sport, km, minutes }: LoadEntry): number =>
  sport === "run" ? km || minutes / ASSUMED_RUN_MIN_PER_KM : 0;

function adjustedKmOf(entry: LoadEntry): number {
  const km = runKmOf(entry);
  const step = ASCENT_FACTORS.find(({ belowMPerKm }) => (entry.ascentM ?? 0) < belowMPerKm * km);
  return km * (step?.factor ?? STEEPEST_FACTOR);
}

function whyUnusual(history: History, week: DateRange, seen: DateRange): Week["unusual"] {
  const { firstDate } = history.training;
  if (hasBreakIn(history.breaks, week)) return "break";
  if (firstDate === null || addDays(week.to, 1 - MIN_DAYS_OF_FIRST_WEEK) < firstDate) return "before_start";
  if (returnShareOf(history, week.from) !== null) return "return";
  return unknownDatesIn(history, seen).length > 0 ? "unknown" : null;
}

/** The week that holds `date`, up to that day. */
export function weekUpTo(history: History, date: LocalDate): Week {
  const week = weekOf(date);
  const seen = { from: week.from, to: date };
  const entries = entriesIn(history, seen);
  return {
    weekStart: week.from,
    entries,
    load: loadOf(entries),
    runKm: sum(entries.map(runKmOf)),
    runMinutes: sum(entries.map(({ sport, minutes }) => (sport === "run" ? minutes : 0))),
    adjustedKm: sum(entries.map(adjustedKmOf)),
    longestKm: Math.max(0, ...entries.map(runKmOf)),
    unusual: whyUnusual(history, week, seen),
  };
}

/** The whole weeks before the one that holds `date`, oldest first. */
export const weeksBefore = (history: History, date: LocalDate, count: number): Week[] =>
  Array.from({ length: count }, (_, index) => weekUpTo(history, addDays(mondayOf(date), 7 * (index - count) + 6)));

export function weekLoadsUpTo(history: History, date: LocalDate): WeekLoad[] {
  return [...weeksBefore(history, date, CHART_WEEKS - 1), weekUpTo(history, date)].map(
    ({ weekStart, load, runKm }) => ({ weekStart, load: round(load), runKm: round(runKm, 1) }),
  );
}

/** The number of weeks before `date`'s that a report may look at: enough to see past a long break. */
export function memoryWeeksOf(breaks: readonly Break[], date: LocalDate): number {
  let weeks = 0;
  for (let counted = 0; counted < MEMORY_WEEKS && weeks < MAX_MEMORY_WEEKS; ) {
    weeks += 1;
    if (!hasBreakIn(breaks, weekOf(addDays(date, -7 * weeks)))) counted += 1;
  }
  return weeks;
}
