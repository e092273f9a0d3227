import { ALL_TIME, type DateRange } from "../../domain/calendar.ts";
import type { StoredDictation } from "../../domain/conversation/dictation.ts";
import { sortBy } from "../../domain/lists.ts";
import type { LogResult } from "../../domain/logging/result.ts";
import { getDictation, listWaitingMarks } from "../../store/dictations.ts";
import type { Page } from "../../store/queries.ts";
import type { CoreDeps } from "../deps.ts";
import { type ListQuery, rangeOf } from "../facts/pages.ts";
import { inParallel } from "../in-parallel.ts";
import { pageOfList } from "../workouts/page-of-list.ts";

/** A dictation's latest result, with the words as they arrived. */
export type Said = LogResult & Pick<StoredDictation, "text" | "at">;

const saidOf = (dictation: StoredDictation | null): Said | null =>
  dictation?.result ? { ...dictation.result, text: dictation.text, at: dictation.at } : null;

export const readSaid = async (deps: CoreDeps, speakerId: string, id: string): Promise<Said | null> =>
  saidOf(await getDictation(deps.table, speakerId, id));

/** The dictations that a question keeps out of the log, oldest first. */
export async function listWaiting(deps: CoreDeps, speakerId: string, range: DateRange = ALL_TIME): Promise<Said[]> {
  const marks = await listWaitingMarks(deps.table, speakerId, range);
  const said = await inParallel(marks, ({ id }) => readSaid(deps, speakerId, id));
  return sortBy(
    said.filter((each): each is Said => each?.status === "needs_answer"),
    ({ at }) => at,
  );
}

export const pageWaiting = async (deps: CoreDeps, speakerId: string, query: ListQuery): Promise<Page<Said>> =>
  pageOfList(await listWaiting(deps, speakerId, rangeOf(query)), query.cursor);
