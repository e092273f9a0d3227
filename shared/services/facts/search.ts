import type { Athlete } from "../../domain/athlete/athlete.ts";
import { ALL_TIME, type LocalDate } from "../../domain/calendar.ts";
import { foldName } from "../../domain/exercises/folding.ts";
import type { Workout } from "../../domain/lifting/workout.ts";
import { sportOfModality } from "../../domain/load/accounts.ts";
import { countedOnce, type TrainingDays } from "../../domain/load/counted-once.ts";
import { messagesFor } from "../../messages/catalogue.ts";
import { workoutNameIn } from "../../messages/logging/names.ts";
import { readDayFacts } from "../../store/days.ts";
import type { CoreDeps } from "../deps.ts";
import { readNames } from "../workouts/names.ts";

/**
 * The workouts and activities up to a date with the words in an exercise, a name, a sport or a note. An exercise is
 * found by any name that it has. It reads the whole log.
 */
export async function searchLog(deps: CoreDeps, athlete: Athlete, words: string, to: LocalDate): Promise<TrainingDays> {
  const range = { ...ALL_TIME, to };
  const [names, facts] = await Promise.all([readNames(deps, athlete), readDayFacts(deps.table, athlete.id, range)]);
  const say = messagesFor(athlete.language);
  const [wanted, match] = [foldName(words) || words, names.match(words)];
  const holds = (texts: (string | undefined)[]): boolean =>
    texts.some((text) => text && foldName(text).includes(wanted));
  const meant = match?.kind === "known" ? [match.exercise] : [];
  const ids = new Set(
    [...meant, ...names.exercises.filter((each) => holds(Object.values(each.names)))].map(({ id }) => id),
  );
  const isFound = ({ name, notes, exercises, cardio }: Workout): boolean =>
    exercises.some(({ exerciseId }) => ids.has(exerciseId)) ||
    holds([
      workoutNameIn(say, name),
      ...notes,
      ...[...exercises, ...cardio].map(({ note }) => note),
      ...cardio.map(({ modality }) => say.common.sports[sportOfModality(modality)]),
    ]);
  const { days, workouts, activities } = countedOnce(athlete, facts, range);
  return {
    days,
    workouts: workouts.filter(isFound),
    activities: activities.filter(({ name, sport }) => holds([name, say.common.sports[sport]])),
  };
}
