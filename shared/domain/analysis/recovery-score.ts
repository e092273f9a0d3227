import type { Recording } from "../activity/recording.ts";
import { secondsInZones } from "../activity/zones.ts";
import { sum } from "../numbers.ts";

const ZONE_3_UP = { light: 0.05, moderate: 0.2, mostOver: 0.5 };
const ZONE_4_UP = { anyS: 60, muchOver: 0.1, veryMuchOver: 0.2 };
const LONG_OVER_S = 90 * 60;

/** How much recovery a workout asks for, from 1 (little) to 5; null without heart-rate samples. */
export function recoveryScoreOf(
  { analysis, movingS }: Pick<Recording, "analysis" | "movingS">,
  zoneStartsBpm: readonly number[],
): number | null {
  if (!analysis?.hr) return null;
  const zones = secondsInZones(analysis.hr, zoneStartsBpm);
  const hardS = sum(zones.slice(3));
  const [tempo, hard] = [sum(zones.slice(2)) / sum(zones), hardS / sum(zones)];
  const byTempo = tempo > ZONE_3_UP.mostOver ? 4 : tempo >= ZONE_3_UP.moderate ? 3 : tempo >= ZONE_3_UP.light ? 2 : 1;
  const byHard = hard > ZONE_4_UP.veryMuchOver ? 5 : hard > ZONE_4_UP.muchOver ? 4 : hardS >= ZONE_4_UP.anyS ? 3 : 1;
  const score = Math.max(byTempo, byHard);
  return movingS > LONG_OVER_S ? Math.max(score, score >= 3 ? 4 : 2) : score;
}
