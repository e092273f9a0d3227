import type { DateRange, LocalDate } from "../domain/calendar.ts";
import { type Workout, workoutSchema } from "../domain/lifting/workout.ts";
import type { RecordType } from "./item.ts";
import { KEYS, type Key } from "./keys.ts";
import { listRecords } from "./queries.ts";
import { putRecord } from "./records.ts";
import type { Table } from "./table.ts";

export const WORKOUT: RecordType<Workout> = { name: "workout", schema: workoutSchema };

const keyOf = (athleteId: string, date: LocalDate, id: string): Key => KEYS.day.key(athleteId, date, "WORKOUT", id);

export const putWorkout = (table: Table, athleteId: string, workout: Workout): Promise<void> =>
  putRecord(table, WORKOUT, keyOf(athleteId, workout.date, workout.id), workout);

export const listWorkouts = (table: Table, athleteId: string, range: DateRange): Promise<Workout[]> =>
  listRecords(table, WORKOUT, KEYS.day.between(athleteId, range));
