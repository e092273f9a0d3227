import type { DateRange, LocalDate } from "../domain/calendar.ts";
import type { Facts } from "../domain/load/training.ts";
import { type Item, valueIn } from "./item.ts";
import { KEYS, type KeyRange, splitKey } from "./keys.ts";
import { queryItems } from "./queries.ts";
import { ANNOTATION, RECORDING } from "./recordings.ts";
import type { Table } from "./table.ts";
import { WORKOUT } from "./workouts.ts";

export type DayFacts = Omit<Facts, "hrv">;

const noFacts = (): DayFacts => ({ workouts: [], recordings: [], annotations: [] });
const dateOf = (item: Item): LocalDate => splitKey(item).parts[0] ?? "";

function collect(facts: DayFacts, item: Item): void {
  if (item.type === WORKOUT.name) facts.workouts.push(valueIn(WORKOUT, item));
  if (item.type === RECORDING.name) facts.recordings.push(valueIn(RECORDING, item));
  if (item.type === ANNOTATION.name) facts.annotations.push(valueIn(ANNOTATION, item));
}

/** The workouts, recordings and annotations of a span, in one query. */
export async function readDayFacts(table: Table, athleteId: string, range: DateRange): Promise<DayFacts> {
  const facts = noFacts();
  for await (const item of queryItems(table, KEYS.day.between(athleteId, range))) collect(facts, item);
  return facts;
}

/** Day by day from the first, reading little ahead, for a search that usually ends at once. */
export async function* eachDayFacts(table: Table, athleteId: string): AsyncGenerator<DayFacts> {
  let day: { date: LocalDate; facts: DayFacts } | undefined;
  for await (const item of queryItems(table, KEYS.day.all(athleteId), { pageSize: 10 })) {
    if (day?.date !== dateOf(item)) {
      if (day) yield day.facts;
      day = { date: dateOf(item), facts: noFacts() };
    }
    collect(day.facts, item);
  }
  if (day) yield day.facts;
}

/** In a range keyed by date, the date of the `count`th item; null when there are fewer. */
export async function dateOfNthItem(table: Table, range: KeyRange, count: number): Promise<LocalDate | null> {
  let seen = 0;
  for await (const item of queryItems(table, range, { pageSize: count })) if (++seen === count) return dateOf(item);
  return null;
}
