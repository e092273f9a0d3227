import * as z from "zod";
import type { RecordType } from "./item.ts";
import { KEYS } from "./keys.ts";
import { deleteRange, listRecords } from "./queries.ts";
import { createRecord } from "./records.ts";
import type { Table } from "./table.ts";

const entrySchema = z.object({
  type: z.string(),
  key: z.string(),
  /** Null where there was no such record. */
  before: z.unknown(),
  /** The hash of what the restore made of it, and the value itself where it was joined to another. */
  afterHash: z.string(),
  after: z.unknown().optional(),
});
export type RestoralEntry = z.infer<typeof entrySchema>;

const stepSchema = z.object({ entries: z.array(entrySchema) });

/** What one step of restoring an archive changes. It is written first, so that the restore can be taken back. */
const RESTORAL: RecordType<z.infer<typeof stepSchema>> = { name: "restoral", schema: stepSchema };

/** Gives whichever is stored, since a step that is repeated no longer finds things as they were. */
export async function noteRestoral(
  table: Table,
  athleteId: string,
  uploadId: string,
  step: number,
  entries: RestoralEntry[],
): Promise<RestoralEntry[]> {
  const key = KEYS.upload.key(athleteId, "RESTORAL", uploadId, String(step).padStart(8, "0"));
  return (await createRecord(table, RESTORAL, key, { entries })).value.entries;
}

export const listRestorals = async (table: Table, athleteId: string, uploadId: string): Promise<RestoralEntry[]> =>
  (await listRecords(table, RESTORAL, KEYS.upload.all(athleteId, "RESTORAL", uploadId))).flatMap(
    ({ entries }) => entries,
  );

export const deleteRestorals = (table: Table, athleteId: string, uploadId: string): Promise<number> =>
  deleteRange(table, KEYS.upload.all(athleteId, "RESTORAL", uploadId));

export const hasRestorals = async (table: Table, athleteId: string, uploadId: string): Promise<boolean> =>
  (await listRecords(table, RESTORAL, KEYS.upload.all(athleteId, "RESTORAL", uploadId), { limit: 1 })).length > 0;
