import { measured, quantiles, type Series, STEP_S } from "./series.ts";

/** Steps of a series, `to` excluded. */
export interface Stretch {
  from: number;
  to: number;
}

const REPEATS = 3;
const SHORTEST_EFFORT_S = 25;
const LONGEST_EFFORT_S = 25 * 60;
const SHORTEST_RECOVERY_S = 15;
const LONGEST_RECOVERY_S = 12 * 60;
/** Heart rate trails effort by about this long. */
const HR_LAG_S = 20;
/** Repeats of one set last about as long as each other; their recoveries vary more. */
const ALIKE = { efforts: 1.2, recoveries: 1.6 };
const THRESHOLDS_TRIED = 6;

export const durationS = ({ from, to }: Stretch): number => (to - from) * STEP_S;

export const within = (values: readonly number[], { from, to }: Stretch): number[] =>
  measured(values.slice(Math.max(0, from), to));

export function meanWithin(values: readonly number[], { from, to }: Stretch): number {
  let [total, count] = [0, 0];
  for (let i = from; i < to; i++) {
    const value = values[i] ?? NaN;
    if (Number.isNaN(value)) continue;
    total += value;
    count++;
  }
  return total / count;
}

export const isEffortLength = (stretch: Stretch): boolean =>
  durationS(stretch) >= SHORTEST_EFFORT_S && durationS(stretch) <= LONGEST_EFFORT_S;

/** Levels worth trying as the line between effort and recovery, spread between the values' low and high ends. */
export function thresholds(values: readonly number[]): number[] {
  const [low = NaN, high = NaN] = quantiles(values, 0.05, 0.99);
  return Array.from({ length: THRESHOLDS_TRIED }, (_, i) => low + ((high - low) * (i + 1)) / (THRESHOLDS_TRIED + 1));
}

/** Where the values reach `threshold`, with dips too short to be a recovery bridged. */
export function effortsAbove(values: readonly number[], threshold: number): Stretch[] {
  const stretches: Stretch[] = [];
  let last: Stretch | undefined;
  values.forEach((value, i) => {
    if (!(value >= threshold)) return;
    if (last && (i - last.to) * STEP_S < SHORTEST_RECOVERY_S) last.to = i + 1;
    else {
      last = { from: i, to: i + 1 };
      stretches.push(last);
    }
  });
  return stretches.filter(isEffortLength);
}

export const recoveriesOf = (efforts: readonly Stretch[]): Stretch[] =>
  efforts.slice(1).map((effort, i) => ({ from: efforts[i]?.to ?? 0, to: effort.from }));

/** Every run of `count` efforts in a row that are near enough to each other to be one set. */
export const setsOf = (efforts: readonly Stretch[], count = REPEATS): Stretch[][] =>
  efforts
    .slice(count - 1)
    .map((_, i) => efforts.slice(i, i + count))
    .filter((set) => recoveriesOf(set).every((recovery) => durationS(recovery) <= LONGEST_RECOVERY_S));

function areAlike(stretches: readonly Stretch[], ratio: number): boolean {
  const lengths = stretches.map(durationS);
  return Math.max(...lengths) <= Math.min(...lengths) * ratio + STEP_S;
}

export const isRegular = (set: readonly Stretch[]): boolean =>
  areAlike(set, ALIKE.efforts) && areAlike(recoveriesOf(set), ALIKE.recoveries);

const hrAround = ({ hr }: Series, step: number): number[] =>
  within(hr, { from: step - HR_LAG_S / STEP_S, to: step + HR_LAG_S / STEP_S });

/** From the lowest heart rate around a stretch's start to the highest around its end. */
export const hrRise = (series: Series, { from, to }: Stretch): number =>
  Math.max(...hrAround(series, to)) - Math.min(...hrAround(series, from));

export const hrFall = (series: Series, { from, to }: Stretch): number =>
  Math.max(...hrAround(series, from)) - Math.min(...hrAround(series, to));
