import { randomUUID } from "node:crypto";
import * as z from "zod";
import type { RecordType } from "../item.ts";
import { KEYS, type Key } from "../keys.ts";
import { deleteRange, listRecords } from "../queries.ts";
import { putRecord, updateRecord } from "../records.ts";
import type { Table } from "../table.ts";

/** Long enough to wait out a daily limit. A pass finds whatever an expired hint was about. */
const KEPT_MS = 3 * 24 * 3_600_000;

/** The subject of a hint that the athlete has withdrawn their consent. Every other subject is an activity's id. */
export const CONSENT = "consent";

/** A reason to ask Strava about something. There is one per subject, so repeated events fold together. */
const hintSchema = z.object({
  subject: z.string(),
  /** What the event said: that the subject is there, or that it is gone. Null when there was no event. */
  claim: z.enum(["present", "gone"]).nullable(),
  /** Tells this hint from one that replaced it while it was being followed. */
  nonce: z.string(),
  dueAtMs: z.number(),
  failures: z.number(),
});
export type Hint = z.infer<typeof hintSchema>;

const HINT: RecordType<Hint> = { name: "strava-hint", schema: hintSchema, expiresAtMs: (h) => h.dueAtMs + KEPT_MS };

const keyOf = (athleteId: string, subject: string): Key => KEYS.strava.key(athleteId, "HINT", subject);

export const putHint = (table: Table, athleteId: string, hint: Omit<Hint, "nonce" | "failures">): Promise<void> =>
  putRecord(table, HINT, keyOf(athleteId, hint.subject), { ...hint, nonce: randomUUID(), failures: 0 });

export const listHints = (table: Table, athleteId: string): Promise<Hint[]> =>
  listRecords(table, HINT, KEYS.strava.all(athleteId, "HINT"));

/** Replaces a hint, or removes it for null, unless a newer event has already replaced it. */
export async function settleHint(table: Table, athleteId: string, hint: Hint, next: Hint | null): Promise<void> {
  await updateRecord(table, HINT, keyOf(athleteId, hint.subject), (stored) =>
    stored?.nonce === hint.nonce ? next : stored,
  );
}

export async function deleteHints(table: Table, athleteId: string): Promise<void> {
  await deleteRange(table, KEYS.strava.all(athleteId, "HINT"));
}
