import type { Athlete } from "../../domain/athlete/athlete.ts";
import { ALL_TIME } from "../../domain/calendar.ts";
import { withdrawHrvReadings } from "../../store/hrv.ts";
import { listRecordings, withdrawRecording } from "../../store/recordings.ts";
import type { Deps } from "../deps.ts";
import { inParallel } from "../in-parallel.ts";
import { removeImportedWorkouts } from "../workouts/imported.ts";

/** Looks through all dates, because an import that was cut off may have written past its last checkpoint. */
export async function withdrawFacts(deps: Deps, athlete: Athlete, uploadId: string, readsAgain = false): Promise<void> {
  const recordings = await listRecordings(deps.table, athlete.id, ALL_TIME);
  await inParallel(
    recordings.filter(({ uploads }) => uploads.includes(uploadId)),
    (recording) => withdrawRecording(deps.table, athlete.id, recording, uploadId),
  );
  await withdrawHrvReadings(deps.table, athlete.id, ALL_TIME, uploadId);
  await removeImportedWorkouts(deps, athlete.id, uploadId, readsAgain);
}
