import type { LocalDate } from "../../calendar.ts";
import type { Prescribed } from "../../lifting/progression/prescription.ts";
import { type LiftSet, LOG_SOURCE, type PlannedSet, setsOfExercise, workingSetsOf } from "../../lifting/workout.ts";
import { uniqueBy } from "../../lists.ts";
import { leftOf, linesLeft } from "../../logging/between-sets.ts";
import { type History, lifterOn } from "../history.ts";
import type { Day } from "./day.ts";
import { lastTimeOf, type NextLifting } from "./next-lifting.ts";
import { liftedOn } from "./week.ts";

// A workout set by set, for someone who is lifting it.

export interface GymLift {
  line: Prescribed;
  last: NextLifting["exercises"][number]["last"];
  planned: PlannedSet[];
  done: LiftSet[];
  left: PlannedSet[];
}

export interface GymWorkout {
  name: string;
  lifts: GymLift[];
}

const workingOnly = (sets: PlannedSet[]): PlannedSet[] => sets.filter(({ warmup }) => !warmup);

/** A line without sets is a note, and several of them may share an empty id. */
const oncePerLift = <Line extends Prescribed>(lines: readonly Line[]): Line[] =>
  uniqueBy(lines, ({ exerciseId, sets, line }) => (sets.length > 0 ? exerciseId : line));

export function nextGymWorkout({ lifting: { name, exercises } }: Day): GymWorkout | undefined {
  const lifts = oncePerLift(exercises).map((line) => {
    const planned = line.sets.length > 0 ? workingOnly(setsOfExercise(exercises, line.exerciseId)) : [];
    return { line, last: line.last, planned, done: [], left: planned };
  });
  return name === null ? undefined : { name, lifts };
}

/** The logged workout of that day, while its plan has sets left. */
export function begunGymWorkout(history: History, date: LocalDate): GymWorkout | undefined {
  const { workout, plan = [] } = liftedOn(history, date) ?? {};
  if (workout?.source !== LOG_SOURCE) return undefined;
  const left = linesLeft(leftOf(plan, workout, workout.exercises.at(-1)?.exerciseId ?? ""));
  const lifter = lifterOn(history, date);
  const lifts = oncePerLift(plan.filter(({ sets }) => sets.length > 0)).map((line) => ({
    line,
    last: lastTimeOf(history, lifter, line.exerciseId),
    planned: workingOnly(setsOfExercise(plan, line.exerciseId)),
    done: workingSetsOf(workout.exercises, line.exerciseId),
    left: setsOfExercise(left, line.exerciseId),
  }));
  return left.length > 0 ? { name: workout.name, lifts } : undefined;
}
