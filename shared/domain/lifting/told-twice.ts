import { groupBy, sortBy } from "../lists.ts";
import { accountsOfDay } from "../load/accounts.ts";
import { sum } from "../numbers.ts";
import type { Workout } from "./workout.ts";

const setCount = ({ exercises }: Workout, id: string): number =>
  sum(exercises.filter(({ exerciseId }) => exerciseId === id).map(({ sets }) => sets.length));

function toldOnce(day: Workout[]): Workout[] {
  const leading = new Set(
    accountsOfDay(day).flatMap(({ sport, workoutId }) => (sport === "strength" ? workoutId : [])),
  );
  const echoes = day.filter(({ id }) => !leading.has(id));
  const isKept = (workout: Workout, id: string): boolean => {
    const leader = day.find((each) => leading.has(each.id) && setCount(each, id) > 0);
    const tellings = [...(leader ? [leader] : []), ...echoes];
    return !tellings.includes(workout) || sortBy(tellings, (each) => -setCount(each, id))[0] === workout;
  };
  return day.map((workout) => ({
    ...workout,
    exercises: workout.exercises.filter(({ exerciseId }) => isKept(workout, exerciseId)),
  }));
}

/** Where a dictation and an app's export tell of one workout, each lift stays in the one that has more of its sets. */
export const withoutEchoes = (workouts: readonly Workout[]): Workout[] =>
  [...groupBy(workouts, ({ date }) => date).values()].flatMap((day) => (day.length > 1 ? toldOnce(day) : day));
