import { type Programme, programmeSchema } from "../domain/lifting/programme.ts";
import type { RecordType } from "./item.ts";
import { KEYS } from "./keys.ts";
import { getRecord, updateRecord } from "./records.ts";
import type { Table } from "./table.ts";

export const PROGRAMME: RecordType<Programme> = { name: "programme", schema: programmeSchema };

export const getProgramme = (table: Table, athleteId: string): Promise<Programme | null> =>
  getRecord(table, PROGRAMME, KEYS.programme.key(athleteId));

export async function updateProgramme(
  table: Table,
  athleteId: string,
  change: (programme: Programme | null) => Programme | null,
): Promise<void> {
  await updateRecord(table, PROGRAMME, KEYS.programme.key(athleteId), change);
}
