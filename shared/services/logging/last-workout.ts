import { addDays, DAY_MS, HOUR_MS } from "../../domain/calendar.ts";
import { isEmpty } from "../../domain/lifting/workout.ts";
import type { Conversation, Step } from "../../store/conversation.ts";
import type { StoredDictation } from "../../store/dictations.ts";
import { dateOfWorkout, getWorkout, type StoredWorkout } from "../../store/workouts.ts";
import type { Turn } from "./turn.ts";
import { workoutIdOf } from "./workout-ids.ts";

/** After this, "no, it was 80" no longer refers to the last thing dictated. */
const CORRECTABLE_MS = DAY_MS;
/** And after this, neither does "it took an hour". */
const FRESH_MS = 6 * HOUR_MS;

/** The workout that "it" means. */
export interface LastWorkout {
  athleteId: string;
  workout: StoredWorkout;
  /** It is of the day that the words are about, or was dictated within hours. */
  isFresh: boolean;
  /** The speaker's changes to it since they last dictated into it, that dictation first. */
  steps: Step[];
}

export interface Wanted extends Pick<StoredDictation, "athleteId" | "date" | "today"> {
  /** Nobody is named, so what the speaker dictated for a housemate may be meant too. */
  isAnyones: boolean;
}

/**
 * The workouts that "it" may mean, the likeliest first: those dictated lately, else the speaker's own of today or
 * yesterday. A housemate reaches only the former.
 */
export async function lastWorkoutsOf(
  { deps, speaker }: Turn,
  { athleteId, date, today, isAnyones }: Wanted,
  { steps }: Conversation,
): Promise<LastWorkout[]> {
  const ageOf = ({ atMs }: Step): number => deps.clock.nowMs() - atMs;
  const lately = steps.filter(
    (step) =>
      step.dictationId &&
      ageOf(step) <= CORRECTABLE_MS &&
      (step.athleteId === athleteId || isAnyones) &&
      dateOfWorkout(step.workoutId) === (date ?? dateOfWorkout(step.workoutId)),
  );
  async function read(athleteId: string, workoutId: string, step?: Step): Promise<LastWorkout | "gone" | null> {
    const workout = await getWorkout(deps.table, athleteId, workoutId);
    if (!workout) return step?.after ? "gone" : null;
    if (isEmpty(workout) && workout.status !== "skipped") return null;
    const toIt = steps.filter((each) => each.workoutId === workout.id);
    const entry = toIt.findLastIndex(({ brought }) => brought);
    const isFresh = workout.date === (date ?? today) || (step !== undefined && ageOf(step) <= FRESH_MS);
    return { athleteId, workout, isFresh, steps: entry < 0 ? [] : toIt.slice(entry) };
  }
  const latest = lately.at(-1);
  const last = latest && (await read(latest.athleteId, latest.workoutId, latest));
  // It went by other means, or by this very request before it was cut off. No other day stands in for it.
  if (last === "gone") return [];
  if (last) {
    const others = lately.filter((step) => step.athleteId === last.athleteId && step.workoutId !== last.workout.id);
    const before = others.at(-1);
    const earlier = before && (await read(before.athleteId, before.workoutId, before));
    return earlier && earlier !== "gone" ? [last, earlier] : [last];
  }
  for (const day of athleteId !== speaker.id ? [] : date ? [date] : [today, addDays(today, -1)]) {
    const own = await read(athleteId, workoutIdOf(athleteId, day));
    if (own && own !== "gone") return [own];
  }
  return [];
}
