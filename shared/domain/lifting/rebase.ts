import { isEmpty, type Workout } from "./workout.ts";

// biome-ignore format: a plain list
const FIELDS = ["name", "status", "time", "durationMin", "feel", "bodyweight", "bodyweightUnit", "rpe", "plan", "easing"] as const;

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The items of `later` that `earlier` does not have, each of which is matched once. */
export function beyond<T>(earlier: readonly T[], later: readonly T[]): T[] {
  const unmatched = earlier.map((item) => JSON.stringify(item));
  return later.filter((item) => {
    const at = unmatched.indexOf(JSON.stringify(item));
    if (at >= 0) unmatched.splice(at, 1);
    return at < 0;
  });
}

function rebasedList<T>(current: readonly T[], before: readonly T[] = [], after: readonly T[] = []): T[] | undefined {
  const come = beyond(before, after);
  const list = [...current];
  for (const gone of beyond(after, before)) {
    const at = list.findLastIndex((item) => isSame(item, gone));
    if (at < 0) return undefined;
    list.splice(at, 1, ...come.splice(0, 1));
  }
  return [...list, ...come];
}

/**
 * Makes the change from `before` to `after` in a workout that others have changed since, and keeps what they wrote.
 * It is a conflict when a line that the change alters is no longer as it was. All three have their keys in one order.
 */
export function rebased(
  current: Workout | null,
  before: Workout | null,
  after: Workout | null,
): Workout | null | "conflict" {
  if (isSame(current, before)) return after;
  if (!current) return after ? "conflict" : null;
  const exercises = rebasedList(current.exercises, before?.exercises, after?.exercises);
  const cardio = rebasedList(current.cardio, before?.cardio, after?.cardio);
  const notes = rebasedList(current.notes, before?.notes, after?.notes);
  if (!exercises || !cardio || !notes) return "conflict";
  const fields = FIELDS.filter(
    (key) => isSame(current[key], before?.[key]) && (after || (key !== "name" && key !== "status")),
  ).map((key) => [key, after?.[key]]);
  const workout: Workout = { ...current, ...Object.fromEntries(fields), exercises, cardio, notes };
  if (isEmpty(workout) && workout.status === "done") return workout.plan ? { ...workout, status: "planned" } : null;
  return exercises.length > 0 ? { ...workout, status: "done" } : workout;
}
