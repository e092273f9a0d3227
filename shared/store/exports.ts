import * as z from "zod";
import { DAY_MS, instantSchema } from "../domain/calendar.ts";
import { BLOBS } from "../manifest.ts";
import type { RecordType } from "./item.ts";
import { KEYS } from "./keys.ts";
import { getRecord, updateRecord } from "./records.ts";
import type { Table } from "./table.ts";

export const exportSchema = z.object({
  id: z.string(),
  status: z.enum(["queued", "done", "failed"]),
  requestedAt: instantSchema,
  withOriginals: z.boolean(),
  bytes: z.number().nullable(),
});
export type ArchiveExport = z.infer<typeof exportSchema>;

export const expiryMsOf = ({ requestedAt }: ArchiveExport): number =>
  Date.parse(requestedAt) + BLOBS.exports.keepDays * DAY_MS;

const EXPORT: RecordType<ArchiveExport> = { name: "export", schema: exportSchema, expiresAtMs: expiryMsOf };

/** An athlete has one at a time: the latest. */
export const getExport = (table: Table, athleteId: string): Promise<ArchiveExport | null> =>
  getRecord(table, EXPORT, KEYS.export.key(athleteId));

export const updateExport = async <After extends ArchiveExport | null>(
  table: Table,
  athleteId: string,
  change: (current: ArchiveExport | null) => After,
): Promise<After> => (await updateRecord(table, EXPORT, KEYS.export.key(athleteId), change)).after;
