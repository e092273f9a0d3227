import type { RunningRecord } from "../../domain/running/bests.ts";
import type { Messages } from "../catalogue.ts";
import { clockOf } from "../duration.ts";

/** A reply may be kept for longer than Strava's data, so an old best that came from there is never named. */
export function recordLine(
  { coaching: { running } }: Pick<Messages, "coaching">,
  record: RunningRecord,
  namesPrevious: boolean,
): string {
  const { distanceKm, timeS, previous } = record;
  const was = namesPrevious && !previous.effort.fromStrava ? clockOf(previous.timeS) : undefined;
  return running.record(running.distance(distanceKm), clockOf(timeS), was);
}
