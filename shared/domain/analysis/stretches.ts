import type { Analysis } from "../activity/recording.ts";
import type { Sample } from "../activity/samples.ts";
import { round } from "../numbers.ts";
import { RECORD_KMS } from "../running/distances.ts";

/** Faster than this between two samples, it was the GPS that jumped. */
const FASTEST_MPS = 9;
/** A stretch that falls more steeply was run downhill, and says little about the runner. */
const STEEPEST_DROP = 0.02;

interface Mark {
  atS: number;
  metres: number;
  altitudeM: number;
}

/** Distance that was really run, against the clock. A pause takes its time and adds no distance. */
function marksOf(samples: readonly Sample[]): Mark[] {
  const marks: Mark[] = [];
  let last: { atS: number; distanceM: number } | undefined;
  let metres = 0;
  for (const { atS, distanceM, paused, altitudeM = NaN } of samples) {
    if (distanceM === undefined || (last && distanceM <= last.distanceM)) continue;
    const step = last && !paused ? distanceM - last.distanceM : 0;
    if (step <= FASTEST_MPS * (atS - (last?.atS ?? 0))) metres += step;
    marks.push({ atS, metres, altitudeM });
    last = { atS, distanceM };
  }
  return marks;
}

function fastestS(marks: readonly Mark[], lengthM: number): number {
  let [best, from] = [Infinity, 0];
  for (const end of marks) {
    while (end.metres - (marks[from + 1]?.metres ?? Infinity) >= lengthM) from++;
    const [start, next] = [marks[from], marks[from + 1]];
    if (!start || !next || end.metres - start.metres < lengthM) continue;
    if (start.altitudeM - end.altitudeM > STEEPEST_DROP * lengthM) continue;
    const spare = (end.metres - start.metres - lengthM) / (next.metres - start.metres);
    best = Math.min(best, end.atS - start.atS - spare * (next.atS - start.atS));
  }
  return best;
}

export function stretchesOf(samples: readonly Sample[]): Analysis["stretches"] {
  const marks = marksOf(samples);
  const timed = RECORD_KMS.filter((km) => 1000 * km <= (marks.at(-1)?.metres ?? 0))
    .map((km) => ({ km, timeS: round(fastestS(marks, 1000 * km)) }))
    .filter(({ timeS }) => Number.isFinite(timeS));
  return timed.length > 0 ? timed : undefined;
}
