import type { Activity } from "../../domain/activity/activity.ts";
import type { Sport } from "../../domain/activity/recording.ts";
import type { Athlete } from "../../domain/athlete/athlete.ts";
import { localDateAt, toInstant } from "../../domain/calendar.ts";
import type { CoreDeps } from "../deps.ts";
import { saveRecording } from "../facts/recordings.ts";
import { refuseFutureDate } from "../today.ts";
import { activityIn, findActivity } from "./find.ts";

export interface TypedActivity {
  /** ISO 8601 with an offset or Z. */
  start: string;
  sport: Sport;
  movingS: number;
  distanceM?: number | null;
  ascentM?: number | null;
  avgHr?: number | null;
  rpe?: number | null;
}

/** The same start and sport again corrects the entry. */
export async function addActivity(
  deps: CoreDeps,
  athlete: Athlete,
  typed: TypedActivity,
): Promise<{ merged: Activity; alone: Activity }> {
  const startMs = Date.parse(typed.start);
  const date = typed.start.endsWith("Z") ? localDateAt(startMs, athlete.timezone) : typed.start.slice(0, 10);
  refuseFutureDate(deps, athlete, date);
  const { recording } = await saveRecording(deps, athlete, {
    identity: `${startMs}/${typed.sport}`,
    source: "manual",
    date,
    start: toInstant(startMs),
    sport: typed.sport,
    elapsedS: typed.movingS,
    movingS: typed.movingS,
    distanceM: typed.distanceM ?? null,
    ascentM: typed.ascentM ?? null,
    avgHr: typed.avgHr ?? null,
    maxHr: null,
    rpe: typed.rpe ?? undefined,
    analysis: null,
  });
  const alone = activityIn({ recordings: [recording], annotations: [], workouts: [] }, recording.id);
  return { merged: await findActivity(deps, athlete, recording.id), alone };
}
