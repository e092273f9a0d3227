import type { Athlete } from "../../domain/athlete/athlete.ts";
import { ALL_TIME, type DateRange, type LocalDate } from "../../domain/calendar.ts";
import { countedOnce, factsSpanOf, type TrainingDays } from "../../domain/load/counted-once.ts";
import type { Training } from "../../domain/load/training.ts";
import { eachDayFacts, readDayFacts } from "../../store/days.ts";
import { listHrvReadings } from "../../store/hrv.ts";
import { KEYS } from "../../store/keys.ts";
import type { Page } from "../../store/queries.ts";
import type { CoreDeps } from "../deps.ts";
import { type ListQuery, pageByDate } from "./pages.ts";

/** A span's workouts, merged activities and load. */
export const readDays = async (deps: CoreDeps, athlete: Athlete, range: DateRange): Promise<TrainingDays> =>
  countedOnce(athlete, await readDayFacts(deps.table, athlete.id, factsSpanOf(range)), range);

async function firstTrainingDate(deps: CoreDeps, athlete: Athlete): Promise<LocalDate | null> {
  for await (const facts of eachDayFacts(deps.table, athlete.id)) {
    const [day] = countedOnce(athlete, facts, ALL_TIME).days;
    if (day) return day.date;
  }
  return null;
}

/** All that a report needs of a span. Nothing after `range.to` shows in it, so any past day can be replayed. */
export async function readTraining(deps: CoreDeps, athlete: Athlete, range: DateRange): Promise<Training> {
  const [days, hrv, firstDate] = await Promise.all([
    readDays(deps, athlete, range),
    listHrvReadings(deps.table, athlete.id, range),
    firstTrainingDate(deps, athlete),
  ]);
  return { ...days, hrv, firstDate: firstDate !== null && firstDate <= range.to ? firstDate : null };
}

/** A page of the load days, activities or workouts that `pick` takes from each span. */
export const pageDays = <T extends { date: LocalDate }>(
  deps: CoreDeps,
  athlete: Athlete,
  query: ListQuery,
  pick: (span: TrainingDays) => T[],
): Promise<Page<T>> =>
  pageByDate(deps, { family: KEYS.day, athleteId: athlete.id }, query, async (range) =>
    pick(await readDays(deps, athlete, range)),
  );
