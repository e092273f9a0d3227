import type { Splits } from "../activity/recording.ts";
import type { Sample } from "../activity/samples.ts";
import { KM_PER_MILE } from "../units.ts";

/** Keeps a recording small. */
const LONGEST_M = 400_000;

/** The timer's seconds for each `lengthM`, and then for what is left. */
function timesFor(steps: readonly { metres: number; seconds: number }[], lengthM: number): number[] {
  const passedAtS = [0];
  let [totalM, totalS] = [0, 0];
  for (const { metres, seconds } of steps) {
    while (totalM + metres >= passedAtS.length * lengthM)
      passedAtS.push(totalS + (seconds * (passedAtS.length * lengthM - totalM)) / metres);
    totalM += metres;
    totalS += seconds;
  }
  const ends = [...passedAtS, totalS].map(Math.round);
  return ends.slice(1).map((endS, at) => endS - (ends[at] ?? 0));
}

/** In both units, since the athlete's may change. Undefined for less than a kilometre. */
export function splitsOf(samples: readonly Sample[]): Splits | undefined {
  const steps: { metres: number; seconds: number }[] = [];
  let [reachedM, distanceM, seconds, lastS] = [NaN, 0, 0, samples[0]?.atS ?? 0];
  for (const sample of samples) {
    if (!sample.paused) seconds += sample.atS - lastS;
    lastS = sample.atS;
    if (sample.distanceM === undefined || sample.distanceM < reachedM) continue;
    const metres = sample.paused ? 0 : sample.distanceM - reachedM || 0;
    steps.push({ metres, seconds });
    [reachedM, distanceM, seconds] = [sample.distanceM, distanceM + metres, 0];
  }
  if (distanceM < 1000 || distanceM > LONGEST_M) return undefined;
  return { distanceM: Math.floor(distanceM), kmS: timesFor(steps, 1000), miS: timesFor(steps, 1000 * KM_PER_MILE) };
}
