import { MINUTE_MS } from "../../domain/calendar.ts";
import { foldName } from "../../domain/exercises/folding.ts";
import { stableId } from "../../platform/ids.ts";
import { createDictation, getDictation, getRetry, type StoredDictation, updateRetry } from "../../store/dictations.ts";
import { getWorkout } from "../../store/workouts.ts";
import { hasChange } from "./change.ts";
import type { Turn } from "./turn.ts";

export const RETRY_MS = 10 * MINUTE_MS;

/** Words that were cancelled, undone or deleted, or a correction that another has followed, are meant anew. */
async function stillStands({ deps }: Turn, { id, finished, result, stored }: StoredDictation): Promise<boolean> {
  if (!finished || result?.status === "needs_answer") return true;
  if (!stored || result?.status !== "logged") return false;
  const workout = await getWorkout(deps.table, stored.athleteId, stored.workoutId);
  if (!stored.isCorrection) return hasChange(workout, id);
  // A repeated "remove the run" that emptied one day must not go on to the day before.
  return workout ? workout.changes?.at(-1)?.id === id : result.workout === null;
}

/** Stores the raw words. When they are a retry, gives the dictation that they began instead. */
export async function admit(turn: Turn, fresh: StoredDictation): Promise<StoredDictation> {
  const { table, clock } = turn.deps;
  const speakerId = turn.speaker.id;
  const fingerprint = stableId(fresh.athleteId, fresh.date ?? fresh.today, foldName(fresh.words));
  if (turn.preview) {
    const retry = await getRetry(table, speakerId, fingerprint);
    const earlier = retry && (await getDictation(table, speakerId, retry.dictationId));
    return earlier && (await stillStands(turn, earlier)) ? earlier : fresh;
  }
  const claim = async (overId?: string): Promise<StoredDictation> => {
    const own = { dictationId: fresh.id, expiresAtMs: clock.nowMs() + RETRY_MS };
    const retry = await updateRetry(table, speakerId, fingerprint, (held) =>
      held && held.dictationId !== overId ? held : own,
    );
    return createDictation(table, speakerId, { ...fresh, id: retry.dictationId });
  };
  const earlier = await claim();
  return (await stillStands(turn, earlier)) ? earlier : claim(earlier.id);
}
