import * as z from "zod";
import { athleteSchema } from "../../domain/athlete/athlete.ts";
import { instantSchema } from "../../domain/calendar.ts";
import { householdTableSchema } from "../../domain/lifting/household-table.ts";

/** The names inside an archive's zip. */
export const ARCHIVE_FILES = { header: "spotter-archive.json", records: "records.jsonl", originals: "originals/" };

export const archiveHeaderSchema = z.object({
  format: z.number(),
  exportedAt: instantSchema,
  athlete: athleteSchema,
  exercises: householdTableSchema,
});
export type ArchiveHeader = z.infer<typeof archiveHeaderSchema>;
