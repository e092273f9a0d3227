import { daysBetween, type LocalDate } from "../calendar.ts";
import { unique } from "../lists.ts";
import { mean, sum } from "../numbers.ts";
import { bestE1rmKg, highest, kgOf, topSet } from "./estimate.ts";
import type { LiftSet } from "./workout.ts";

const RECENT = 3;
/** Nobody's heaviest set is this easy. */
const EASY_RPE = 7;
const TRUST = { withinDays: 28, spread: 1.5, reaching: 9 };
const STALL_RPE_RISE = 1;

/** One exercise line's working sets. */
export interface Performed {
  date: LocalDate;
  sets: LiftSet[];
}

const ratingsOf = ({ sets }: Performed): number[] => sets.flatMap(({ rpe }) => rpe ?? []);
const repsOf = ({ sets }: Performed): number => sum(sets.map(({ reps }) => reps));

function topKgOf({ sets }: Performed): number {
  const top = topSet(sets);
  return top ? kgOf(top) : 0;
}

function showsRange(performance: Performed, latest: LocalDate): boolean {
  const ratings = ratingsOf(performance);
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const isFresh = daysBetween(performance.date, latest) <= TRUST.withinDays;
  return isFresh && high - low >= TRUST.spread && high >= TRUST.reaching;
}

/** Whether the athlete's ratings tell hard from easy. Oldest first. */
export function isRpeTrusted(history: readonly Performed[]): boolean {
  if (history.length < RECENT) return true;
  const recent = history.slice(-RECENT);
  const ratings = recent.flatMap(ratingsOf);
  if (ratings.length === 0) return false;
  const heaviestKg = highest(history.map(topKgOf));
  const isDoubtful =
    unique(ratings).length === 1 ||
    (unique(recent.map(topKgOf)).length === 1 && ratings.every((rpe) => rpe <= EASY_RPE)) ||
    history.some(({ sets }) => sets.some((set) => kgOf(set) === heaviestKg && (set.rpe ?? 10) <= EASY_RPE));
  return !isDoubtful || history.some((performance) => showsRange(performance, recent.at(-1)?.date ?? ""));
}

/** How a stall shows, or null when there is none. */
export function stallOf(history: readonly Performed[]): "e1rm" | "load_and_reps" | null {
  const [earlier, recent] = [history.slice(0, -RECENT), history.slice(-RECENT)];
  const [first, , latest] = recent;
  if (!first || !latest) return null;
  const estimates = history.flatMap(({ sets }) => bestE1rmKg(sets) ?? []);
  if (!isRpeTrusted(history) || estimates.length < history.length) {
    const hasGained = recent.some((each) => topKgOf(each) > topKgOf(first) || repsOf(each) > repsOf(first));
    return hasGained ? null : "load_and_reps";
  }
  const before = earlier.at(-1);
  if (!before) return null;
  const isFlat = Math.max(...estimates.slice(-RECENT)) <= (highest(estimates.slice(0, -RECENT)) ?? 0);
  return isFlat && mean(ratingsOf(latest)) - mean(ratingsOf(before)) >= STALL_RPE_RISE ? "e1rm" : null;
}
