import { addDays, type LocalDate } from "../domain/calendar.ts";
import type { ReadOptions } from "./format.ts";

/** Earlier dates come from a clock that was never set, or from a slip of the hand. */
const EARLIEST_DATE = "1980-01-01";

/** Why nothing can have been recorded on this date; undefined when it can. */
export function dateFault(date: LocalDate, { today, say }: ReadOptions): string | undefined {
  // A file from a journey east can be a day ahead of home.
  if (date > today && date > addDays(today, 1)) return say.tables.futureDate(date);
  return date < EARLIEST_DATE ? say.tables.ancientDate(date) : undefined;
}
