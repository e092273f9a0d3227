import type { Athlete } from "../../domain/athlete/athlete.ts";
import { ALL_TIME, type DateRange, isWithin } from "../../domain/calendar.ts";
import { historyOf, type LiftHistory, type LiftSummary, type Performance } from "../../domain/lifting/history.ts";
import { isLifted } from "../../domain/lifting/rotation.ts";
import { groupBy, sortBy, unique } from "../../domain/lists.ts";
import { bestsText, dayText } from "../../messages/logging/history.ts";
import { spokenSets } from "../../messages/logging/spoken.ts";
import { asReply, voiceFor } from "../../messages/logging/voice.ts";
import type { Page } from "../../store/queries.ts";
import { listWorkouts } from "../../store/workouts.ts";
import type { CoreDeps } from "../deps.ts";
import { type ListQuery, rangeOf } from "../facts/pages.ts";
import { todayOf } from "../today.ts";
import { findExercise } from "./exercises.ts";
import { readNames } from "./names.ts";
import { pageOfList } from "./page-of-list.ts";

/** Bests and stalls are as of the range's end, whatever its start. */
const within = (history: LiftHistory, range: DateRange): LiftHistory => ({
  ...history,
  performances: history.performances.filter(({ date }) => isWithin(date, range)),
});

/** One exercise, by id or by name, with a page of its performances. */
export async function pageLiftHistory(
  deps: CoreDeps,
  athlete: Athlete,
  called: string,
  query: ListQuery,
): Promise<LiftSummary & Page<Performance> & { reply: string }> {
  const range = rangeOf(query);
  const names = await readNames(deps, athlete);
  const exercise = findExercise(athlete, names, called);
  const voice = voiceFor(athlete, names);
  const { liftHistory } = voice.say;
  const name = voice.nameOf(exercise.id);
  const history = historyOf(
    exercise,
    name,
    await listWorkouts(deps.table, athlete.id, { ...ALL_TIME, to: range.to }),
    athlete.units,
  );
  const last = history.performances.at(-1);
  const lines = last && [
    liftHistory.last(name, dayText(voice, last.date, todayOf(deps, athlete)), spokenSets(voice, last.sets)),
    bestsText(voice, name, history.bests),
    history.stall !== null && liftHistory.stalled,
  ];
  const { performances, ...summary } = within(history, range);
  return { ...summary, ...pageOfList(performances, query.cursor), reply: asReply(lines ?? [liftHistory.never(name)]) };
}

/** Every exercise done in the range, the most often done first. It reads the athlete's workouts once. */
export async function readLiftHistories(
  deps: CoreDeps,
  athlete: Athlete,
  range: DateRange = ALL_TIME,
): Promise<LiftHistory[]> {
  const [names, workouts] = await Promise.all([
    readNames(deps, athlete),
    listWorkouts(deps.table, athlete.id, { ...ALL_TIME, to: range.to }),
  ]);
  const uses = workouts
    .filter(isLifted)
    .flatMap((workout) => unique(workout.exercises.map(({ exerciseId }) => exerciseId)).map((id) => ({ id, workout })));
  const histories = [...groupBy(uses, ({ id }) => id)].flatMap(([id, used]) => {
    const exercise = names.byId(id);
    const own = used.map(({ workout }) => workout);
    return exercise ? [within(historyOf(exercise, exercise.names[athlete.language], own, athlete.units), range)] : [];
  });
  return sortBy(
    histories.filter(({ performances }) => performances.length > 0),
    ({ performances }) => -performances.length,
  );
}
