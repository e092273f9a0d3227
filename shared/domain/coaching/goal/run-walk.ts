// The NHS's Couch to 5K: nine weeks of three workouts, in minutes.
import { addDays, daysBetween, type LocalDate, laterOf, mondayOf, weekOf } from "../../calendar.ts";
import { sum } from "../../numbers.ts";
import { daysIn, type History } from "../history.ts";
import type { PlanItem } from "../plan/days.ts";
import { memoryWeeksOf } from "../review/weeks.ts";

export const WARM_UP_WALK_MIN = 5;
export const RUNS_A_WEEK = 3;
/** A shorter outing was not the day's workout. */
const LEAST_MINUTES = 15;
const BEGINNER_MIN_PER_KM = { run: 7.5, walk: 12 };

const repeated = (times: number, steps: number[]): number[] => Array(times).fill(steps).flat().slice(0, -1);

/** Minutes of running and of walking in turn. A week with one workout has it three times. */
// biome-ignore format: a week a line
const WEEKS: number[][][] = [
  [repeated(8, [1, 1.5])],
  [repeated(6, [1.5, 2])],
  [repeated(2, [1.5, 1.5, 3, 3])],
  [[3, 1.5, 5, 2.5, 3, 1.5, 5]],
  [[5, 3, 5, 3, 5], [8, 5, 8], [20]],
  [[5, 3, 8, 3, 5], [10, 3, 10], [25]],
  [[25]],
  [[28]],
  [[30]],
];
export const RUN_WALK_WEEKS = WEEKS.length;
export const RUN_WALK_OVER = RUN_WALK_WEEKS + 1;

export const runWalkOf = (steps: number[]): PlanItem => ({
  kind: "run_walk",
  minutes: Math.round(WARM_UP_WALK_MIN + sum(steps)),
  steps,
});

export function runWalksIn(week: number): PlanItem[] {
  const workouts = WEEKS[week - 1] ?? [];
  return Array.from({ length: RUNS_A_WEEK }, (_, at) => runWalkOf(workouts[at] ?? workouts[0] ?? []));
}

/** About how far such a workout goes, for an outline that counts in kilometres. */
export const runWalkKmOf = ({ steps = [] }: PlanItem): number =>
  sum(steps.map((minutes, at) => minutes / BEGINNER_MIN_PER_KM[at % 2 === 0 ? "run" : "walk"]));

/** The days with a run, and in a week that is not over those that can still be run with a day between them. */
function runDaysIn(history: History, weekStart: LocalDate, from: LocalDate): number {
  const { to } = weekOf(weekStart);
  const ran = daysIn(history, { from: laterOf(weekStart, from), to }).filter(({ entries }) =>
    entries.some(({ sport, minutes }) => sport === "run" && minutes >= LEAST_MINUTES),
  );
  const lastRun = ran.at(-1)?.date;
  const next = [history.openFrom, from, lastRun ? addDays(lastRun, 2) : weekStart].reduce(laterOf);
  return ran.length + Math.max(0, Math.ceil((daysBetween(next, to) + 1) / 2));
}

/** From 1, or `RUN_WALK_OVER`. Undefined for an athlete who is not on it. */
export function runWalkWeekOf(history: History, weekStart: LocalDate): number | undefined {
  const { aims, athlete, plans, training } = history;
  if (!aims.runWalk || weekStart < mondayOf(aims.runWalk.from)) return undefined;
  const { from, assumed } = aims.runWalk;
  if (assumed && (athlete.usualWeeklyKm || hasRunBefore(history, from))) return undefined;
  const last = plans.findLast(
    ({ plan, runWalkWeek }) => runWalkWeek && plan.weekStart < weekStart && plan.weekStart > from,
  );
  const firstWeek = last?.plan.weekStart ?? mondayOf(from);
  if (training.firstDate && daysBetween(firstWeek, weekStart) > 7 * memoryWeeksOf(history.breaks, weekStart))
    return last?.runWalkWeek ?? RUN_WALK_OVER;
  let week = last?.runWalkWeek ?? 1;
  for (let monday = firstWeek; monday < weekStart && week < RUN_WALK_OVER; monday = addDays(monday, 7)) {
    const days = runDaysIn(history, monday, from);
    const isLapsed = days === 0 && runDaysIn(history, addDays(monday, -7), from) === 0;
    week = Math.max(1, week + (days >= RUNS_A_WEEK ? 1 : isLapsed ? -1 : 0));
  }
  return week;
}

/** Whoever has lately run this far in one go needs no walking breaks. */
const RUNNER = { km: 4, withinDays: 42 };

export const hasRunBefore = (history: History, date: LocalDate): boolean =>
  daysIn(history, { from: addDays(date, -RUNNER.withinDays), to: date }).some(({ entries }) =>
    entries.some(({ sport, km, minutes }) => sport === "run" && (km ?? minutes / BEGINNER_MIN_PER_KM.run) >= RUNNER.km),
  );

export const isOnRunWalk = (week: number | undefined): week is number => week !== undefined && week < RUN_WALK_OVER;

export const followsRunWalk = (history: History, date: LocalDate): boolean =>
  isOnRunWalk(runWalkWeekOf(history, mondayOf(date)));
