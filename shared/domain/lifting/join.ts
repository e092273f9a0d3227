import { cardioApart, isCardioOnly } from "../logging/target.ts";
import { beyond } from "./rebase.ts";
import { isEmpty, type Workout } from "./workout.ts";

const DETAILS = ["time", "durationMin", "feel", "bodyweight", "rpe"] as const;

/**
 * Two accounts of one day as one workout, line by line. A lift that the two tell differently is contested, and ours
 * stays: to keep both would count it twice.
 */
export function joinWorkouts(here: Workout, there: Workout): { workout: Workout; isContested: boolean } {
  const isBeside = isCardioOnly(here) !== isCardioOnly(there);
  const [ours, theirs] = [here, there].map((each) => (isBeside && isCardioOnly(each) ? cardioApart(each) : each)) as [
    Workout,
    Workout,
  ];
  const [onlyOurs, onlyTheirs] = [beyond(theirs.exercises, ours.exercises), beyond(ours.exercises, theirs.exercises)];
  const added = onlyTheirs.filter(({ exerciseId }) => !onlyOurs.some((line) => line.exerciseId === exerciseId));
  const leading = ours.exercises.length === 0 && (theirs.exercises.length > 0 || isEmpty(ours)) ? theirs : ours;
  const workout: Workout = {
    ...ours,
    ...Object.fromEntries(DETAILS.map((key) => [key, ours[key] ?? theirs[key]])),
    bodyweightUnit: ours.bodyweightUnit ?? theirs.bodyweightUnit,
    name: leading.name,
    status: leading.status,
    plan: ours.plan ?? theirs.plan,
    easing: ours.easing ?? theirs.easing,
    exercises: [...ours.exercises, ...added],
    cardio: [...ours.cardio, ...beyond(ours.cardio, theirs.cardio)],
    notes: [...ours.notes, ...beyond(ours.notes, theirs.notes)],
  };
  const differs = DETAILS.some((key) => theirs[key] !== undefined && workout[key] !== theirs[key]);
  return { workout, isContested: differs || added.length < onlyTheirs.length };
}
