import type { Athlete } from "../../domain/athlete/athlete.ts";
import type { LocalDate } from "../../domain/calendar.ts";
import { voiceFor } from "../../messages/logging/voice.ts";
import { getWorkout } from "../../store/workouts.ts";
import type { CoreDeps } from "../deps.ts";
import { readBackground } from "./background.ts";
import { readNames } from "./names.ts";
import { lastTimesFor, type NextWorkout, nextWorkoutOf } from "./next-workout.ts";

export async function readNext(deps: CoreDeps, athlete: Athlete, date: LocalDate): Promise<NextWorkout> {
  const [background, names] = await Promise.all([readBackground(deps, athlete.id, date), readNames(deps, athlete)]);
  const voice = voiceFor(athlete, names);
  const lastTimes = lastTimesFor(voice, background).map((id) => getWorkout(deps.table, athlete.id, id));
  return nextWorkoutOf(athlete, voice, background, await Promise.all(lastTimes));
}
