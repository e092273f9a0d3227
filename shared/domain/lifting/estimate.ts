import { mean } from "../numbers.ts";
import { toKg } from "../units.ts";
import type { LiftSet } from "./workout.ts";

/** The formulas drift apart beyond this many reps, counting those left in reserve. */
const MAX_EFFECTIVE_REPS = 10;
const MIN_RPE = 6;

export const kgOf = ({ load, unit }: Pick<LiftSet, "load" | "unit">): number => toKg(load, unit);

/** The mean of Epley's, Brzycki's and Wathan's estimates of the one-rep maximum. */
export function e1rmKg(set: LiftSet): number | undefined {
  const { rpe = 10 } = set;
  const reps = set.reps + (10 - rpe);
  if (set.bw || set.warmup || set.load <= 0 || rpe < MIN_RPE || reps > MAX_EFFECTIVE_REPS) return undefined;
  return kgOf(set) * mean([1 + reps / 30, 36 / (37 - reps), 100 / (48.8 + 53.8 * Math.exp(-0.075 * reps))]);
}

export function highest(values: readonly (number | undefined)[]): number | undefined {
  const known = values.filter((value) => value !== undefined);
  return known.length > 0 ? known.reduce((a, b) => Math.max(a, b)) : undefined;
}

export const bestE1rmKg = (sets: readonly LiftSet[]): number | undefined => highest(sets.map(e1rmKg));

/** The heaviest working set with an ordinary load, else the one with the largest bodyweight offset. */
export function topSet(sets: readonly LiftSet[]): LiftSet | undefined {
  const working = sets.filter((set) => !set.warmup);
  const ordinary = working.filter((set) => !set.bw);
  return (ordinary.length > 0 ? ordinary : working).toSorted((a, b) => kgOf(b) - kgOf(a) || b.reps - a.reps)[0];
}
