import { addDays, dateSchema, type LocalDate } from "../../domain/calendar.ts";

const APPLE_TIME = /^(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d) ?(Z|[+-]\d\d:?\d\d)$/;

export interface AppleTime {
  /** As written, so by the phone's own offset. */
  date: LocalDate;
  epochMs: number;
}

/** Reads "2016-11-14 07:25:41 -0700". */
export function parseAppleTime(text = ""): AppleTime | undefined {
  const [, date = "", time, offset] = APPLE_TIME.exec(text) ?? [];
  const epochMs = Date.parse(`${date}T${time}${offset}`);
  if (Number.isNaN(epochMs) || !dateSchema.safeParse(date).success) return undefined;
  // Built anew: a slice of the parser's text would keep its whole chunk in memory.
  return { date: addDays(date, 0), epochMs };
}
