import * as z from "zod";
import { mayRestOnStrava } from "../domain/learning/evidence.ts";
import { ADJUSTMENTS, AIMS, BASE_STATEMENT, BREAKS, SENT_FINDING, VERDICT, WEEK_PLAN } from "./coaching.ts";
import { DICTATION, WAITING } from "./dictations.ts";
import { ALIASES } from "./exercises.ts";
import { FRICTION } from "./friction.ts";
import { HRV } from "./hrv.ts";
import { type RecordType, schemaFor, valueIn } from "./item.ts";
import { KEYS, type KeyFamily, wholePartition } from "./keys.ts";
import {
  type Join,
  type Joined,
  joinAliases,
  joinAnnotations,
  joinBreaks,
  joinById,
  joinHrv,
  joinNumbering,
  joinProgrammes,
  joinProposals,
  joinStoredWorkouts,
  keepOurs,
} from "./portable-joins.ts";
import { PROGRAMME } from "./programme.ts";
import { NUMBERING, PROPOSAL } from "./proposals.ts";
import { queryItems } from "./queries.ts";
import { ANNOTATION, POINTER, RECORDING } from "./recordings.ts";
import { getRecord, updateRecord } from "./records.ts";
import type { Table } from "./table.ts";
import { PLACE, UPLOAD } from "./uploads.ts";
import { DELETION, STORED_WORKOUT, VERSION } from "./workouts.ts";

/** A record outside its table. `key` is its sort key; the partition is whoever restores it. */
export const portableRecordSchema = z.object({ type: z.string(), key: z.string().max(500), value: z.unknown() });
export type PortableRecord = z.infer<typeof portableRecordSchema>;

interface Ways<T> {
  /** The value without what came from Strava; null when nothing is left. */
  ownPart(value: T): T | null;
  join: Join<T>;
}

interface Portable extends Ways<unknown> {
  family: KeyFamily;
  type: RecordType<unknown>;
}

const portable = <T>(
  family: KeyFamily,
  type: RecordType<T>,
  { ownPart = (value) => value, join = keepOurs }: Partial<Ways<T>> = {},
): Portable => ({
  family,
  type,
  ownPart: (value) => ownPart(value as T),
  join: (ours, theirs) => join(ours as T, theirs as T),
});

const unlessFromStrava = <T extends { fromStrava: boolean }>(value: T): T | null => (value.fromStrava ? null : value);

/** What an archive carries. Credentials, caches and work in progress belong to a deployment, and stay there. */
const PORTABLE: Portable[] = [
  portable(KEYS.day, STORED_WORKOUT, { join: joinStoredWorkouts }),
  portable(KEYS.day, RECORDING, { ownPart: (recording) => (recording.source === "strava" ? null : recording) }),
  portable(KEYS.day, ANNOTATION, { join: joinAnnotations }),
  portable(KEYS.recordingDate, POINTER, { ownPart: (pointer) => (pointer.expiresAt ? null : pointer) }),
  portable(KEYS.hrv, HRV, { join: joinHrv }),
  portable(KEYS.upload, UPLOAD),
  portable(KEYS.upload, PLACE),
  portable(KEYS.dictation, DICTATION),
  portable(KEYS.waitingDictation, WAITING),
  portable(KEYS.workoutVersion, VERSION),
  portable(KEYS.workoutVersion, DELETION),
  portable(KEYS.programme, PROGRAMME, { join: joinProgrammes }),
  portable(KEYS.aliases, ALIASES, { join: joinAliases }),
  portable(KEYS.breaks, BREAKS, { join: joinBreaks }),
  portable(KEYS.coachState, ADJUSTMENTS, { join: joinById }),
  portable(KEYS.coachState, AIMS),
  portable(KEYS.coachState, BASE_STATEMENT),
  portable(KEYS.coachState, SENT_FINDING, { ownPart: unlessFromStrava }),
  portable(KEYS.weekPlan, WEEK_PLAN, { ownPart: unlessFromStrava }),
  portable(KEYS.verdict, VERDICT, { ownPart: unlessFromStrava }),
  portable(KEYS.friction, FRICTION, { ownPart: (event) => (mayRestOnStrava(event.friction) ? null : event) }),
  portable(KEYS.proposal, NUMBERING, { join: joinNumbering }),
  portable(KEYS.proposal, PROPOSAL, {
    join: joinProposals,
    ownPart: (proposal) => ({
      ...proposal,
      evidence: proposal.evidence.filter(({ observation }) => !mayRestOnStrava(observation)),
    }),
  }),
];

export const PORTABLE_TYPES: string[] = PORTABLE.map(({ type }) => type.name);

const portableNamed = (name: string): Portable | undefined => PORTABLE.find(({ type }) => type.name === name);

/** An athlete's records in key order. With `hasUsedStrava`, all that could rest on Strava's data is left out. */
export async function* portableRecords(
  table: Table,
  athleteId: string,
  hasUsedStrava: boolean,
): AsyncGenerator<PortableRecord> {
  for await (const item of queryItems(table, wholePartition(KEYS.profile.key(athleteId)))) {
    const kind = portableNamed(item.type);
    const whole = kind ? valueIn(kind.type, item) : null;
    const value = kind && hasUsedStrava ? kind.ownPart(whole) : whole;
    if (value !== null) yield { type: item.type, key: item.sk, value };
  }
}

/** An archive's record, ready to be joined to whatever is stored under its key. */
export interface Restorable {
  value: unknown;
  read(table: Table): Promise<unknown>;
  joinedTo(stored: unknown): Joined<unknown>;
  store(table: Table): Promise<unknown>;
}

/** An archive is outside data: a record must fit its schema and lie among its own kind. */
export function restorable(
  athleteId: string,
  { type, key: sk, value: written }: PortableRecord,
  format: number,
): Restorable | undefined {
  const kind = portableNamed(type);
  const { data: value } = (kind && schemaFor(kind.type, format).safeParse(written)) ?? {};
  if (!kind || value === undefined) return undefined;
  const { pk, first } = kind.family.all(athleteId);
  if (!sk.startsWith(first)) return undefined;
  const joinedTo = (stored: unknown): Joined<unknown> => {
    const joined = stored === null ? keepOurs(value) : kind.join(stored, value);
    return { ...joined, value: kind.type.schema.parse(joined.value) };
  };
  return {
    value,
    joinedTo,
    read: (table) => getRecord(table, kind.type, { pk, sk }),
    store: (table) => updateRecord(table, kind.type, { pk, sk }, (stored) => joinedTo(stored).value),
  };
}

export async function updatePortable(
  table: Table,
  athleteId: string,
  { type, key: sk }: Omit<PortableRecord, "value">,
  change: (current: unknown) => unknown,
): Promise<void> {
  const kind = portableNamed(type);
  if (kind) await updateRecord(table, kind.type, { pk: kind.family.all(athleteId).pk, sk }, change);
}
