import type { LocalDate } from "../../domain/calendar.ts";
import { LOG_SOURCE, type Workout } from "../../domain/lifting/workout.ts";
import { stableId } from "../../platform/ids.ts";
import { withoutBookkeeping } from "../../store/workouts.ts";

/** With no source, the workout that dictation and plans share on that date. */
export const workoutIdOf = (athleteId: string, date: LocalDate, source = LOG_SOURCE, identity = ""): string =>
  `${date}-${stableId(athleteId, date, source, source === LOG_SOURCE ? "" : identity)}`;

/** Equal for equal workouts: the schema fixes the order of the keys. */
export const versionIdOf = (workout: Workout | null): string | null =>
  workout && stableId(JSON.stringify(withoutBookkeeping(workout)));
