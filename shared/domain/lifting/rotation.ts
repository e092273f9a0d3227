import { foldName } from "../exercises/folding.ts";
import { sortBy, unique } from "../lists.ts";
import { linesOf, type Programme } from "./programme.ts";
import type { Workout } from "./workout.ts";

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

const sharedLifts = (programme: Programme, name: string, exerciseIds: readonly string[]): number =>
  unique(linesOf(programme, name).map(({ exerciseId }) => exerciseId)).filter((id) => exerciseIds.includes(id)).length;

/** The workout that is next, unless another holds more of the lifts that were done. */
export function likeliestWorkout(
  programme: Programme | null,
  next: string | undefined,
  exerciseIds: readonly string[],
): string | undefined {
  if (!programme || next === undefined) return undefined;
  const at = Math.max(0, programme.rotation.indexOf(next));
  const inTurn = [...programme.rotation.slice(at), ...programme.rotation.slice(0, at)];
  return sortBy(inTurn, (name) => -sharedLifts(programme, name, exerciseIds))[0];
}

/** Which of the programme's workouts one was: by its name, or else by holding more than half of its lifts. */
export function nameInProgramme(
  programme: Programme,
  doneNames: readonly string[],
  { name, exercises }: Pick<Workout, "name" | "exercises">,
): string | undefined {
  const named = programme.workouts.find((workout) => foldName(workout.name) === foldName(name));
  if (named) return named.name;
  const ids = exercises.map(({ exerciseId }) => exerciseId);
  const likeliest = likeliestWorkout(programme, nextInRotation(programme.rotation, doneNames), ids) ?? "";
  const lifts = unique(linesOf(programme, likeliest).map(({ exerciseId }) => exerciseId));
  return 2 * sharedLifts(programme, likeliest, ids) > lifts.length ? likeliest : undefined;
}
