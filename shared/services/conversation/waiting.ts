import { ALL_TIME, type DateRange, type LocalDate } from "../../domain/calendar.ts";
import type { StoredDictation } from "../../domain/conversation/dictation.ts";
import { type Actor, mayAsk } from "../../domain/conversation/rights.ts";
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

/** An id begins with the day on which the words were said. */
export const dayOfSaid = ({ id }: Pick<Said, "id">): LocalDate => id.slice(0, 10);

export async function pageWaiting(deps: CoreDeps, actor: Actor, query: ListQuery): Promise<Page<Said>> {
  const waiting = await listWaiting(deps, actor.id, rangeOf(query));
  return pageOfList(
    waiting.filter((said) => mayAsk(actor, "dictation", dayOfSaid(said))),
    query.cursor,
  );
}
