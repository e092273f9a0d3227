// The way up to a working load, and the plates for it.

import type { Exercise } from "../../exercises/exercise.ts";
import { uniqueBy } from "../../lists.ts";
import { round } from "../../numbers.ts";
import type { Weight } from "../programme.ts";
import type { LiftSet } from "../workout.ts";
import { barIn, type Gym, stepIn, toStep, usesBar } from "./loads.ts";
import type { Prescribed } from "./prescription.ts";

const EMPTY_BAR = { sets: 2, reps: 5 };
/** Evenly spaced between the bar and the first working set. */
const RAMP_REPS = [5, 3, 2];
/** No jump is smaller than this many steps, so a light load has fewer warm-ups. */
const LEAST_JUMP_STEPS = 4;
const BY_TRAINING_MAX = [
  { pct: 40, reps: 5 },
  { pct: 50, reps: 5 },
  { pct: 60, reps: 3 },
];
const WITHOUT_BAR = { share: 0.5, reps: 8 };
const PLATES = { kg: [20, 10, 5, 2.5, 1.25, 1, 0.5, 0.25], lb: [45, 25, 10, 5, 2.5, 1.25, 1, 0.5, 0.25] };

export function warmUpsFor({ sets: [first], reason }: Prescribed, exercise: Exercise | undefined, gym: Gym): LiftSet[] {
  if (!first?.load || first.bw) return [];
  const { load: working, unit } = first;
  const [bar, step] = [barIn(gym, unit), stepIn(gym, unit)];
  const set = (load: number, reps: number): LiftSet => ({
    load: toStep(load, step),
    unit,
    bw: false,
    reps,
    warmup: true,
  });
  const lighter = (sets: LiftSet[], least: number): LiftSet[] =>
    uniqueBy(sets, ({ load }) => load).filter(({ load }) => load > least && load < working);
  if (!usesBar(exercise)) return lighter([set(WITHOUT_BAR.share * working, WITHOUT_BAR.reps)], 0);
  if (working <= bar) return [];
  const max = reason?.rule === "waves" ? reason.load : null;
  const jumps = Math.max(1, Math.min(RAMP_REPS.length + 1, Math.floor((working - bar) / (LEAST_JUMP_STEPS * step))));
  const ramp = max
    ? BY_TRAINING_MAX.map(({ pct, reps }) => set((max * pct) / 100, reps))
    : RAMP_REPS.slice(0, jumps - 1).map((reps, at) => set(bar + ((at + 1) * (working - bar)) / jumps, reps));
  const empty = { ...set(bar, EMPTY_BAR.reps), load: bar };
  return [...Array.from({ length: EMPTY_BAR.sets }, () => empty), ...lighter(ramp, bar)];
}

/** For each side, the heaviest first. Null when no plates make the load. */
export function platesFor({ load, unit }: Weight, gym: Gym): number[] | null {
  const fill = (left: number, sizes: readonly number[]): number[] | null => {
    const [size, ...smaller] = sizes;
    if (left === 0) return [];
    if (left < 0 || size === undefined) return null;
    const most = Math.floor(round(left / size, 6));
    // One fewer of a size may leave what smaller ones can make: 1.5 is 1 and 0.5.
    for (const count of most > 0 ? [most, most - 1] : [0]) {
      const rest = fill(round(left - count * size, 3), smaller);
      if (rest) return [...Array.from({ length: count }, () => size), ...rest];
    }
    return null;
  };
  return fill(round((load - barIn(gym, unit)) / 2, 3), PLATES[unit]);
}
