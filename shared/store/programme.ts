import { readPlannedSets, splitLine } from "../domain/lifting/plan-line.ts";
import { type Programme, programmeSchema, withLines } from "../domain/lifting/programme.ts";
import type { RecordType } from "./item.ts";
import { KEYS } from "./keys.ts";
import { getRecord, updateRecord } from "./records.ts";
import type { Table } from "./table.ts";

/** Format 1 read "1x5+ @85%" and kept only the sets and reps. Its loads stay as they are. */
const ofFormatOne = programmeSchema.transform((programme) =>
  withLines(programme, (line) => {
    const read = readPlannedSets(splitLine(line.line).body, undefined, "kg") ?? [];
    return { ...line, sets: line.sets.map((set, at) => ({ ...set, amrap: read[at]?.amrap, pct: read[at]?.pct })) };
  }),
);

export const PROGRAMME: RecordType<Programme> = {
  name: "programme",
  schema: programmeSchema,
  migrations: { 1: ofFormatOne },
};

export const getProgramme = (table: Table, athleteId: string): Promise<Programme | null> =>
  getRecord(table, PROGRAMME, KEYS.programme.key(athleteId));

export async function updateProgramme(
  table: Table,
  athleteId: string,
  change: (programme: Programme | null) => Programme | null,
): Promise<Programme | null> {
  return (await updateRecord(table, PROGRAMME, KEYS.programme.key(athleteId), change)).after;
}
