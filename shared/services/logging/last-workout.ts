import { addDays, DAY_MS, HOUR_MS } from "../../domain/calendar.ts";
import { isEmpty, type Workout } from "../../domain/lifting/workout.ts";
import type { Conversation, Step } from "../../store/conversation.ts";
import type { StoredDictation } from "../../store/dictations.ts";
import { dateOfWorkout, getWorkout } from "../../store/workouts.ts";
import type { Turn } from "./turn.ts";
import { workoutIdOf } from "./workout-ids.ts";

/** After this, "no, it was 80" no longer refers to the last thing dictated. */
const CORRECTABLE_MS = DAY_MS;
/** And after this, neither does "it took an hour". */
const FRESH_MS = 6 * HOUR_MS;

/** The workout that "it" means. */
export interface LastWorkout {
  athleteId: string;
  workout: Workout;
  /** It is of the day that the words are about, or was dictated within hours. */
  isFresh: boolean;
  /** The speaker's changes to it since they last dictated into it, that dictation first. */
  steps: Step[];
}

/** The workout last dictated, else the speaker's own of today or yesterday. A housemate reaches only the former. */
export async function lastWorkoutOf(
  { deps, speaker }: Turn,
  { athleteId, date, today }: Pick<StoredDictation, "athleteId" | "date" | "today">,
  { steps }: Conversation,
): Promise<LastWorkout | null> {
  const ageOf = ({ atMs }: Step): number => deps.clock.nowMs() - atMs;
  const last = steps.findLast(
    (step) =>
      step.dictationId &&
      ageOf(step) <= CORRECTABLE_MS &&
      (step.athleteId === athleteId || (athleteId === speaker.id && !date)) &&
      dateOfWorkout(step.workoutId) === (date ?? dateOfWorkout(step.workoutId)),
  );
  const ownDates = athleteId !== speaker.id ? [] : date ? [date] : [today, addDays(today, -1)];
  const own = ownDates.map((day) => ({ athleteId, workoutId: workoutIdOf(athleteId, day) }));
  for (const place of [...(last ? [last] : []), ...own]) {
    const workout = await getWorkout(deps.table, place.athleteId, place.workoutId);
    // It went by other means, or by this very request before it was cut off. No other day stands in for it.
    if (!workout && place === last && last.after) return null;
    if (!workout || (isEmpty(workout) && workout.status !== "skipped")) continue;
    const toIt = steps.filter(({ workoutId }) => workoutId === workout.id);
    const entry = toIt.findLastIndex(({ brought }) => brought);
    return {
      athleteId: place.athleteId,
      workout,
      isFresh: workout.date === (date ?? today) || (place === last && ageOf(last) <= FRESH_MS),
      steps: entry < 0 ? [] : toIt.slice(entry),
    };
  }
  return null;
}
