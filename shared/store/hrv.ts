import * as z from "zod";
import type { DateRange } from "../domain/calendar.ts";
import { type HrvReading, hrvReadingSchema } from "../domain/hrv/reading.ts";
import type { RecordType } from "./item.ts";
import { KEYS, type Key } from "./keys.ts";
import { deleteRange, listRecords } from "./queries.ts";
import { getRecord, updateRecord } from "./records.ts";
import type { Table } from "./table.ts";

const hrvFactSchema = hrvReadingSchema.omit({ hrvMs: true }).extend({
  /** What each upload said, oldest first; a typed reading has no upload. The last one holds. */
  values: z.array(z.object({ uploadId: z.string().nullable(), hrvMs: z.number() })).min(1),
});
export type HrvFact = z.infer<typeof hrvFactSchema>;

export const HRV: RecordType<HrvFact> = { name: "hrv", schema: hrvFactSchema };

const keyOf = (athleteId: string, { date, metric, source }: Omit<HrvReading, "hrvMs">): Key =>
  KEYS.hrv.key(athleteId, date, metric, source);

/** `isNew` is false when the same value had come before by another way, so it holds when a step is repeated. */
export async function saveHrvReading(
  table: Table,
  athleteId: string,
  { hrvMs, ...place }: HrvReading,
  uploadId: string | null,
): Promise<{ isNew: boolean }> {
  const { after } = await updateRecord(table, HRV, keyOf(athleteId, place), (fact) => {
    if (fact?.values.some((value) => value.uploadId === uploadId && value.hrvMs === hrvMs)) return fact;
    const others = fact?.values.filter((value) => value.uploadId !== uploadId) ?? [];
    return { ...place, values: [...others, { uploadId, hrvMs }] };
  });
  return { isNew: after.values.find((value) => value.hrvMs === hrvMs)?.uploadId === uploadId };
}

export async function listHrvReadings(table: Table, athleteId: string, range: DateRange): Promise<HrvReading[]> {
  const facts = await listRecords(table, HRV, KEYS.hrv.between(athleteId, range));
  return facts.flatMap(({ values, ...place }) => values.slice(-1).map(({ hrvMs }) => ({ ...place, hrvMs })));
}

/** The value that was typed or said, and not uploaded. */
export const getTypedHrv = async (
  table: Table,
  athleteId: string,
  place: Omit<HrvReading, "hrvMs">,
): Promise<number | null> =>
  (await getRecord(table, HRV, keyOf(athleteId, place)))?.values.find(({ uploadId }) => uploadId === null)?.hrvMs ??
  null;

/** Takes back what an upload, or for null the athlete, said; an earlier value for the same day holds again. */
export async function withdrawHrvReading(
  table: Table,
  athleteId: string,
  place: Omit<HrvReading, "hrvMs">,
  uploadId: string | null,
): Promise<void> {
  await updateRecord(table, HRV, keyOf(athleteId, place), (fact) => {
    const values = fact?.values.filter((value) => value.uploadId !== uploadId) ?? [];
    return fact && values.length > 0 ? { ...fact, values } : null;
  });
}

export async function withdrawHrvReadings(
  table: Table,
  athleteId: string,
  range: DateRange,
  uploadId: string,
): Promise<void> {
  for (const listed of await listRecords(table, HRV, KEYS.hrv.between(athleteId, range))) {
    if (listed.values.some((value) => value.uploadId === uploadId))
      await withdrawHrvReading(table, athleteId, listed, uploadId);
  }
}

export const deleteHrvReadings = (table: Table, athleteId: string, date: string): Promise<number> =>
  deleteRange(table, KEYS.hrv.all(athleteId, date));
