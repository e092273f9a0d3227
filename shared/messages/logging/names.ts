import { LANGUAGES } from "../../domain/athlete/athlete.ts";
import type { Workout } from "../../domain/lifting/workout.ts";
import { type Messages, messagesFor } from "../catalogue.ts";
import type { Voice } from "./voice.ts";

const STANDARD_NAMES = ["workoutName", "cardioName"] as const;

/** A name that Spotter gave stands for the same thing in every language. The athlete's own stays as it is. */
export function workoutNameIn(say: Messages, name: string): string {
  const standard = STANDARD_NAMES.find((key) => LANGUAGES.some((each) => messagesFor(each).logging[key] === name));
  return standard ? say.logging[standard] : name;
}

/** The workout under the names that it and its exercises have today, in the reader's language. */
export function withCurrentNames<T extends Workout>({ say, nameOf }: Voice, workout: T): T {
  const named = <Line extends { exerciseId: string; name: string }>(line: Line): Line => ({
    ...line,
    name: nameOf(line.exerciseId, line.name),
  });
  return {
    ...workout,
    name: workoutNameIn(say, workout.name),
    exercises: workout.exercises.map(named),
    ...(workout.plan && { plan: workout.plan.map(named) }),
  };
}
