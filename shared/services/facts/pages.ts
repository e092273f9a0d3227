import { ALL_TIME, addDays, type DateRange, dateSchema, type LocalDate } from "../../domain/calendar.ts";
import { dateOfNthItem } from "../../store/days.ts";
import type { KeyFamily } from "../../store/keys.ts";
import type { Page } from "../../store/queries.ts";
import type { CoreDeps } from "../deps.ts";
import { Refusal } from "../refusal.ts";

const FACTS_PER_PAGE = 300;
const MAX_PAGE_BYTES = 990_000;

export interface ListQuery {
  from?: LocalDate;
  to?: LocalDate;
  cursor?: string;
}

export const rangeOf = ({ from = ALL_TIME.from, to = ALL_TIME.to }: ListQuery): DateRange => ({ from, to });

/** The first date whose items no longer fit in a page. The first day always fits. */
function overflowDate(items: readonly { date: LocalDate }[]): LocalDate | undefined {
  let bytes = 0;
  return items.find((item) => {
    bytes += Buffer.byteLength(JSON.stringify(item)) + 1;
    return bytes > MAX_PAGE_BYTES && item.date !== items[0]?.date;
  })?.date;
}

/** A page of something computed from facts that are keyed by date. Pages hold whole days; the cursor is a date. */
export async function pageByDate<T extends { date: LocalDate }>(
  deps: CoreDeps,
  facts: { family: KeyFamily; athleteId: string },
  query: ListQuery,
  read: (range: DateRange) => Promise<T[]>,
): Promise<Page<T>> {
  if (query.cursor !== undefined && !dateSchema.safeParse(query.cursor).success) {
    throw new Refusal("bad_request", (say) => say.errors.badCursor);
  }
  const { to } = rangeOf(query);
  let from: LocalDate | null = query.cursor ?? rangeOf(query).from;
  while (from !== null) {
    const rest = facts.family.between(facts.athleteId, { from, to });
    const end: LocalDate = (await dateOfNthItem(deps.table, rest, FACTS_PER_PAGE)) ?? to;
    const items = await read({ from, to: end });
    from = end < to ? addDays(end, 1) : null;
    const overflow = overflowDate(items);
    if (overflow) return { items: items.filter((item) => item.date < overflow), next: overflow };
    if (items.length > 0) return { items, next: from };
  }
  return { items: [], next: null };
}
