import { addDays, type DateRange, type LocalDate, mondayOf, weekOf } from "../../calendar.ts";
import type { LoadEntry } from "../../load/training.ts";
import { round, sum } from "../../numbers.ts";
import { daysOff, returnShareOf } from "../breaks.ts";
import { entriesIn, type History, loadOf, unknownDatesIn } from "../history.ts";
import type { WeekLoad } from "./schema.ts";

const CHART_WEEKS = 8;

/** Ascent makes a run longer than its distance: the factor for each limit of metres climbed per km. */
const ASCENT_FACTORS = [
  { belowMPerKm: 10, factor: 1 },
  { belowMPerKm: 25, factor: 1.2 },
  { belowMPerKm: 40, factor: 1.35 },
];
const STEEPEST_FACTOR = 1.5;

/** A run that was only timed still counts towards the week's distance. */
const ASSUMED_RUN_MIN_PER_KM = 6;

export interface Week {
  weekStart: LocalDate;
  entries: LoadEntry[];
  load: number;
  runKm: number;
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
  if (history.breaks.map(daysOff).some(({ from, to }) => from <= week.to && week.from <= to)) return "break";
  if (firstDate === null || week.to < firstDate) return "before_start";
  if (returnShareOf(history.breaks, week.from) !== null) return "return";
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
