import { type ReadOptions, UnreadableFile } from "../format.ts";
import type { DateOrder, WrittenDate } from "./dates.ts";

const ORDERS = ["day-first", "month-first"] as const;

/** In 26-04-13, 26-04-14, 26-04-15 the part that would be the year changes fastest, so it may well be the day. */
function mayStartWithShortYear(cells: readonly string[]): boolean {
  const parts = cells.map((cell) => /^(\d\d)[-/.](\d\d)[-/.](\d\d)(?!\d)/.exec(cell)).filter((match) => match !== null);
  const variety = (position: number): number => new Set(parts.map((match) => match[position])).size;
  return variety(3) > Math.max(variety(1), variety(2));
}

/**
 * Day or month first, for a whole file. A date such as 13/04/2026 settles it; when none does, or they contradict
 * each other, the upload must say.
 */
export function dateOrderOf(dates: ReadonlyMap<string, WrittenDate>, { dateOrder, say }: ReadOptions): DateOrder {
  if (mayStartWithShortYear([...dates.keys()])) throw new UnreadableFile(say.tables.unclearYear);
  const written = [...dates];
  const [proven, contradiction] = ORDERS.filter((order) =>
    written.some(([, date]) => date[order] && ORDERS.some((other) => !date[other])),
  );
  if (proven && !contradiction) return proven;
  if (dateOrder) return dateOrder;
  for (const [cell, { "day-first": dayFirst, "month-first": monthFirst }] of written) {
    if (dayFirst && monthFirst && dayFirst !== monthFirst) {
      throw new UnreadableFile(say.tables.ambiguousDates(cell, dayFirst, monthFirst));
    }
  }
  return "day-first";
}
