import type { DateRange } from "../domain/calendar.ts";
import {
  dictationSchema,
  type StoredDictation,
  type WaitingMark,
  waitingMarkSchema,
} from "../domain/conversation/dictation.ts";
import { sortBy } from "../domain/lists.ts";
import { dictationOfFormatOne } from "./dictation-migration.ts";
import { type RecordType, valueIn } from "./item.ts";
import { KEYS } from "./keys.ts";
import { deleteRange, listRecords, queryItems } from "./queries.ts";
import { createRecord, deleteRecord, forget, getRecord, putRecord, updateRecord } from "./records.ts";
import type { Table } from "./table.ts";

export const DICTATION: RecordType<StoredDictation> = {
  name: "dictation",
  schema: dictationSchema,
  migrations: { 1: dictationOfFormatOne },
};

export const getDictation = (table: Table, speakerId: string, id: string): Promise<StoredDictation | null> =>
  getRecord(table, DICTATION, KEYS.dictation.key(speakerId, id));

/** Keeps new words. Words that were there already are read afresh, since a twin of this request may be acting on them. */
export async function createDictation(table: Table, speakerId: string, fresh: StoredDictation): Promise<void> {
  const key = KEYS.dictation.key(speakerId, fresh.id);
  if (!(await createRecord(table, DICTATION, key, fresh)).created) forget(table, key);
}

export async function saveDictation(table: Table, speakerId: string, dictation: StoredDictation): Promise<void> {
  await updateRecord(table, DICTATION, KEYS.dictation.key(speakerId, dictation.id), (current) =>
    current && current.revision >= dictation.revision ? current : dictation,
  );
}

export const listDictations = (table: Table, speakerId: string, range: DateRange): Promise<StoredDictation[]> =>
  listRecords(table, DICTATION, KEYS.dictation.between(speakerId, range));

export const WAITING: RecordType<WaitingMark> = { name: "waiting-dictation", schema: waitingMarkSchema };

export const markWaiting = (table: Table, speakerId: string, mark: WaitingMark): Promise<void> =>
  putRecord(table, WAITING, KEYS.waitingDictation.key(speakerId, mark.id), mark);

export const unmarkWaiting = (table: Table, speakerId: string, id: string): Promise<void> =>
  deleteRecord(table, KEYS.waitingDictation.key(speakerId, id));

/** What a speaker said for another athlete, and the answers to its questions. */
export async function listDictationsFor(
  table: Table,
  speakerId: string,
  athleteId: string,
): Promise<StoredDictation[]> {
  const found = new Map<string, StoredDictation>();
  const answers: StoredDictation[] = [];
  for await (const item of queryItems(table, KEYS.dictation.all(speakerId))) {
    const dictation = valueIn(DICTATION, item);
    if ([dictation.athleteId, dictation.result?.athlete].includes(athleteId)) found.set(dictation.id, dictation);
    else if (dictation.answeredId) answers.push(dictation);
  }
  return [...found.values(), ...answers.filter(({ answeredId = "" }) => found.has(answeredId))];
}

export async function deleteDictations(table: Table, speakerId: string, ids: ReadonlySet<string>): Promise<void> {
  await deleteRange(table, KEYS.waitingDictation.all(speakerId), (item) => ids.has(valueIn(WAITING, item).id));
  await deleteRange(table, KEYS.dictation.all(speakerId), (item) => ids.has(valueIn(DICTATION, item).id));
}

/** Oldest first. */
export const listWaitingMarks = async (table: Table, speakerId: string, range: DateRange): Promise<WaitingMark[]> =>
  sortBy(await listRecords(table, WAITING, KEYS.waitingDictation.between(speakerId, range)), ({ id, at }) => at ?? id);
