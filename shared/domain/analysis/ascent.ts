import type { Sample } from "../activity/samples.ts";

/** GPS altitude wanders by metres on flat ground, so it is smoothed and small rises are ignored. */
const SMOOTHING_S = 15;
const SMALLEST_CLIMB_M = 4;
/** A step this large and this fast is the altimeter correcting itself. */
const CORRECTION = { minM: 15, minMps: 3 };

/** For a source that states no ascent; null without altitude. */
export function ascentOf(samples: readonly Sample[]): number | null {
  let [smoothM, markM, lastM, lastS, ascentM] = [NaN, NaN, NaN, 0, 0];
  let isClimbing = false;
  for (const { atS, altitudeM } of samples) {
    // Devices write zero until they have a fix.
    if (altitudeM === undefined || (altitudeM === 0 && Number.isNaN(smoothM))) continue;
    const isContinuous = Math.abs(altitudeM - lastM) < Math.max(CORRECTION.minM, CORRECTION.minMps * (atS - lastS));
    if (!isContinuous) smoothM = markM = altitudeM;
    smoothM += (altitudeM - smoothM) * (1 - Math.exp(Math.min(0, lastS - atS) / SMOOTHING_S));
    lastM = altitudeM;
    lastS = atS;
    const riseM = smoothM - markM;
    if (Math.abs(riseM) >= SMALLEST_CLIMB_M) isClimbing = riseM > 0;
    if (isClimbing !== riseM > 0) continue;
    ascentM += Math.max(0, riseM);
    markM = smoothM;
  }
  return Number.isFinite(smoothM) ? Math.round(ascentM) : null;
}
