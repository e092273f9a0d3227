import type { LocalDate } from "../../domain/calendar.ts";
import type { ChangeOf, WorkoutVersions } from "../../domain/conversation/change.ts";
import { foldName } from "../../domain/exercises/folding.ts";
import { OWN_ID_PREFIX } from "../../domain/lifting/household-table.ts";
import { LOG_SOURCE, type Workout, workoutSchema } from "../../domain/lifting/workout.ts";
import { stableId } from "../../platform/ids.ts";

/** With no source, the workout that dictation and plans share on that date. */
export const workoutIdOf = (athleteId: string, date: LocalDate, source = LOG_SOURCE, identity = ""): string =>
  `${date}-${stableId(athleteId, date, source, source === LOG_SOURCE ? "" : identity)}`;

export const ownExerciseId = (name: string): string => OWN_ID_PREFIX + stableId(foldName(name)).slice(0, 12);

/** Equal for equal workouts: the schema fixes the order of the keys. */
export const versionIdOf = (workout: Workout | null): string | null =>
  workout && stableId(JSON.stringify(workoutSchema.parse(workout)));

/** None when the two are the same. */
export function workoutChange(athleteId: string, was: Workout | null, now: Workout | null): ChangeOf<"workout">[] {
  const [before = null, after = null] = [was, now].map((workout) => workout && workoutSchema.parse(workout));
  const workoutId = (after ?? before)?.id ?? "";
  return JSON.stringify(before) === JSON.stringify(after)
    ? []
    : [{ kind: "workout", athleteId, workoutId, before, after }];
}

export const versionsOf = ({ kind, athleteId, workoutId, before, after }: ChangeOf<"workout">): WorkoutVersions => ({
  ...{ kind, athleteId, workoutId },
  before: versionIdOf(before),
  after: versionIdOf(after),
});
