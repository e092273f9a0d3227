import type { Sample } from "../activity/samples.ts";

/** GPS altitude wanders by metres on flat ground, so it is smoothed and small rises are ignored. */
const SMOOTHING_S = 15;
const SMALLEST_CLIMB_M = 4;

/** For a source that states no ascent; null without altitude. */
export function ascentOf(samples: readonly Sample[]): number | null {
  let [smoothM, markM, lastS, ascentM] = [NaN, NaN, 0, 0];
  let isClimbing = false;
  for (const { atS, altitudeM } of samples) {
    // Devices write zero until they have a fix.
    if (altitudeM === undefined || (altitudeM === 0 && Number.isNaN(smoothM))) continue;
    if (Number.isNaN(smoothM)) smoothM = markM = altitudeM;
    smoothM += (altitudeM - smoothM) * (1 - Math.exp(Math.min(0, lastS - atS) / SMOOTHING_S));
    lastS = atS;
    const riseM = smoothM - markM;
    if (Math.abs(riseM) >= SMALLEST_CLIMB_M) isClimbing = riseM > 0;
    if (isClimbing !== riseM > 0) continue;
    ascentM += Math.max(0, riseM);
    markM = smoothM;
  }
  return Number.isFinite(smoothM) ? Math.round(ascentM) : null;
}
