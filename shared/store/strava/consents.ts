import * as z from "zod";
import type { RecordType } from "../item.ts";
import { KEYS } from "../keys.ts";
import { deleteRange, listRecords } from "../queries.ts";
import { getRecord, putRecord, updateRecord } from "../records.ts";
import type { Table } from "../table.ts";

/** One trip to Strava's consent page, kept under the hash of its `state`. */
const consentSchema = z.object({
  status: z.enum(["open", "used", "lacked_scope", "connected"]),
  expiresAtMs: z.number(),
});
export type Consent = z.infer<typeof consentSchema>;

const CONSENT: RecordType<Consent> = {
  name: "strava-consent",
  schema: consentSchema,
  expiresAtMs: ({ expiresAtMs }) => expiresAtMs,
};

export const putConsent = (table: Table, athleteId: string, stateHash: string, consent: Consent): Promise<void> =>
  putRecord(table, CONSENT, KEYS.strava.key(athleteId, "CONSENT", stateHash), consent);

/** True once, and only before the state expires. */
export async function spendConsent(table: Table, athleteId: string, stateHash: string): Promise<boolean> {
  const key = KEYS.strava.key(athleteId, "CONSENT", stateHash);
  const { before } = await updateRecord(table, CONSENT, key, (consent): Consent | null =>
    consent?.status === "open" ? { ...consent, status: "used" } : consent,
  );
  return before?.status === "open";
}

export const getConsent = (table: Table, athleteId: string, stateHash: string): Promise<Consent | null> =>
  getRecord(table, CONSENT, KEYS.strava.key(athleteId, "CONSENT", stateHash));

export const listConsents = (table: Table, athleteId: string): Promise<Consent[]> =>
  listRecords(table, CONSENT, KEYS.strava.all(athleteId, "CONSENT"));

export async function deleteConsents(table: Table, athleteId: string): Promise<void> {
  await deleteRange(table, KEYS.strava.all(athleteId, "CONSENT"));
}
