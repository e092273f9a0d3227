import { foldName } from "../exercises/folding.ts";
import type { Programme } from "./programme.ts";
import type { PlannedExercise, Workout } from "./workout.ts";

/** Skips and cardio-only days are not lifting, so they never advance a rotation. */
export const isLifted = ({ status, exercises }: Pick<Workout, "status" | "exercises">): boolean =>
  status === "done" && exercises.length > 0;

/** The workout after the last one done, wrapping around. `doneNames` are oldest first; one-offs are passed over. */
export function nextInRotation(rotation: readonly string[], doneNames: readonly string[]): string | undefined {
  const names = rotation.map(foldName);
  const done = doneNames.map(foldName).filter((name) => names.includes(name));
  // A name may stand in a rotation twice (A, B, A, C), so the place is the one that fits the longest run of history.
  const runEndingAt = (place: number): number => {
    const misfit = done.toReversed().findIndex((name, back) => name !== names.at((place - back) % names.length));
    return misfit < 0 ? done.length : misfit;
  };
  const runs = names.map((_, place) => runEndingAt(place));
  const last = done.length > 0 ? runs.indexOf(Math.max(...runs)) : -1;
  return rotation[(last + 1) % rotation.length];
}

export const linesOf = (programme: Programme | null, name: string | undefined): PlannedExercise[] =>
  programme?.workouts.find((workout) => foldName(workout.name) === foldName(name ?? ""))?.exercises ?? [];
