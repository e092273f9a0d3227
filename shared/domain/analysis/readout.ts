import type { Recording } from "../activity/recording.ts";
import { type HeartProfile, secondsInZones, zoneStartsOf } from "../activity/zones.ts";
import { recoveryScoreOf } from "./recovery-score.ts";

/** The figures that depend on the athlete's zones, and so are computed on reading. Null without heart-rate samples. */
export function zoneReadout(
  athlete: HeartProfile,
  activity: Pick<Recording, "analysis" | "movingS" | "date">,
): { zoneSeconds: number[] | null; recoveryScore: number | null } {
  const starts = zoneStartsOf(athlete, activity.date);
  const histogram = activity.analysis?.hr;
  return {
    zoneSeconds: histogram ? secondsInZones(histogram, starts).map(Math.round) : null,
    recoveryScore: recoveryScoreOf(activity, starts),
  };
}
