import type { Lap, Trace } from "../activity/samples.ts";
import { mean, sum } from "../numbers.ts";
import {
  durationS,
  hrRise,
  isEffortLength,
  isRegular,
  meanWithin,
  peakHr,
  REPEATS,
  recoveriesOf,
  type Stretch,
  setsOf,
  stretchesAbove,
  within,
} from "./efforts.ts";
import { despiked, measured, quantiles, type Series, STEP_S, seriesOf } from "./series.ts";
import { type Span, STANDING_MPS } from "./spans.ts";

/** How many times the easy level an effort must reach. Efforts of uneven length need more to be believed. */
const CONTRAST = { speedMps: { regular: 1.15, uneven: 1.25 }, powerW: { regular: 1.35, uneven: 1.6 } };
/** The least share of the time spent moving easily. Without it the "efforts" are just the road between stops. */
const EASY_SHARE = { regular: 0.12, uneven: 0.35 };
/** The heart must answer an effort by this much, and by more where it is the only witness. */
const HR_RISE_BPM = { confirming: 8, withLaps: 15, alone: 20 };
/** An effort on a slope this different from its recoveries' is the hill's doing. */
const HILL_GRADE = 0.025;
/** Traffic and terrain make three look-alike surges by chance on most rides, so a ride's efforts must be long or many. */
const RIDE_SET = { minEffortS: 120, orRepeats: 5 };
const THRESHOLDS_TRIED = 6;

type WorkChannel = keyof typeof CONTRAST;

/** Power says more than speed on a bike. On foot, pace is the measure that runners train by. */
function workChannel(series: Series, isRide: boolean): WorkChannel | undefined {
  const channels: WorkChannel[] = isRide ? ["powerW", "speedMps"] : ["speedMps", "powerW"];
  return channels.find((channel) => series[channel].filter((value) => value > 0).length > series.atS.length / 3);
}

/** Levels spread between the values' low and high ends. */
function thresholds(values: readonly number[]): number[] {
  const [low = NaN, high = NaN] = quantiles(values, 0.05, 0.99);
  return Array.from({ length: THRESHOLDS_TRIED }, (_, i) => low + ((high - low) * (i + 1)) / (THRESHOLDS_TRIED + 1));
}

function gradeOf(series: Series, stretches: readonly Stretch[]): number {
  const climbM = ({ from, to }: Stretch): number => (series.altitudeM[to - 1] ?? NaN) - (series.altitudeM[from] ?? NaN);
  const lengthM = (stretch: Stretch): number => sum(within(series.speedMps, stretch)) * STEP_S;
  return sum(stretches.map(climbM)) / sum(stretches.map(lengthM));
}

const followsTerrain = (series: Series, set: readonly Stretch[]): boolean =>
  Math.abs(gradeOf(series, set) - gradeOf(series, recoveriesOf(set))) >= HILL_GRADE;

/** Whether the work done above `threshold` forms a set of repeats. */
function repeatsAbove(series: Series, work: number[], threshold: number, channel: WorkChannel, isRide: boolean) {
  const efforts = stretchesAbove(work, threshold).filter(isEffortLength);
  if (efforts.length < REPEATS) return false;
  const isEasy = (i: number): boolean => (work[i] ?? 0) >= STANDING_MPS && (work[i] ?? 0) < threshold;
  const easy = work.filter((_, i) => isEasy(i));
  const [easyLevel = NaN] = quantiles(easy, 0.5);
  const easyHr = mean(measured(series.hr.filter((_, i) => isEasy(i))));
  const isMoving = (recovery: Stretch): boolean => meanWithin(work, recovery) >= easyLevel / 3;

  const standsOut = (set: Stretch[], pattern: "regular" | "uneven"): boolean =>
    easy.length >= EASY_SHARE[pattern] * work.length &&
    set.every(
      (effort) =>
        meanWithin(work, effort) >= CONTRAST[channel][pattern] * easyLevel &&
        Math.max(hrRise(series, effort), peakHr(series, effort) - easyHr) >= HR_RISE_BPM.confirming,
    ) &&
    !followsTerrain(series, set);

  if (isRide) {
    const long = setsOf(efforts).filter((set) => set.every((effort) => durationS(effort) >= RIDE_SET.minEffortS));
    const sets = [...(channel === "powerW" ? long : []), ...setsOf(efforts, RIDE_SET.orRepeats)];
    return sets.some((set) => isRegular(set) && standsOut(set, "regular"));
  }
  return setsOf(efforts).some((set) =>
    isRegular(set) ? standsOut(set, "regular") : recoveriesOf(set).every(isMoving) && standsOut(set, "uneven"),
  );
}

function repeatsInWork(series: Series, channel: WorkChannel, isRide: boolean): boolean {
  const work = despiked(series[channel]);
  const moving = work.filter((value) => value >= STANDING_MPS);
  return thresholds(moving).some((threshold) => repeatsAbove(series, work, threshold, channel, isRide));
}

/** For a gym bike or a treadmill with no sensor. */
const repeatsInHeartRate = (series: Series): boolean =>
  thresholds(measured(series.hr)).some((threshold) =>
    setsOf(stretchesAbove(series.hr, threshold).filter(isEffortLength)).some(
      (set) =>
        isRegular(set) &&
        Math.min(...set.map((effort) => Math.max(...within(series.hr, effort)))) -
          Math.max(...recoveriesOf(set).map((recovery) => Math.min(...within(series.hr, recovery)))) >=
          HR_RISE_BPM.alone,
    ),
  );

/** Laps that a person or a programmed workout cut. Unlabelled laps that all share a length are the device's own. */
function deliberateLaps(laps: readonly Lap[]): Lap[] {
  const full = laps.slice(0, -1);
  const allShare = (lengthOf: (lap: Lap) => number): boolean =>
    full.every((lap) => Math.abs(lengthOf(lap) / lengthOf(full[0] ?? lap) - 1) < 0.02);
  if (allShare((lap) => lap.distanceM ?? NaN)) return laps.filter((lap) => lap.automatic === false);
  return laps.filter((lap) => !lap.automatic);
}

/** Lap marks show intent, so they also find hill repeats and repeats with standing rests. */
function repeatsInLaps(series: Series, laps: readonly Lap[], channel: WorkChannel | undefined): boolean {
  let step = 0;
  const stepAt = (atS: number): number => {
    while ((series.atS[step] ?? Infinity) < atS) step++;
    return step;
  };
  const stretches = deliberateLaps(laps).map((lap) => ({
    from: stepAt(lap.startS),
    to: stepAt(lap.startS + lap.elapsedS),
  }));
  const outworks = (lap: Stretch, other: Stretch | undefined): boolean =>
    !other ||
    (!!channel && meanWithin(series[channel], lap) >= CONTRAST[channel].uneven * meanWithin(series[channel], other));
  const answered = (riseBpm: number) => (lap: Stretch) => isEffortLength(lap) && hrRise(series, lap) >= riseBpm;
  const faster = stretches.filter((lap, i) => outworks(lap, stretches[i - 1]) && outworks(lap, stretches[i + 1]));
  const hasRests = (set: Stretch[]): boolean => recoveriesOf(set).every((recovery) => durationS(recovery) > STEP_S);
  return (
    setsOf(faster.filter(answered(HR_RISE_BPM.confirming))).length > 0 ||
    setsOf(stretches.filter(answered(HR_RISE_BPM.withLaps))).some((set) => isRegular(set) && hasRests(set))
  );
}

/** At least three repeated efforts with recoveries between them. */
export function hasIntervals({ sport, laps }: Trace, spans: readonly Span[]): boolean {
  const series = seriesOf(spans);
  const isRide = sport === "ride";
  const channel = workChannel(series, isRide);
  if (repeatsInLaps(series, laps, channel)) return true;
  return channel ? repeatsInWork(series, channel, isRide) : repeatsInHeartRate(series);
}
