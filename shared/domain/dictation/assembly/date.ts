import { addDays, dateSchema, type LocalDate, WEEKDAYS, weekdayOf } from "../../calendar.ts";
import { isWhole } from "../limits.ts";
import { BREAKS, HEADS, PREPOSITIONS, PROSE, QUANTITIES, SENTENCE_ENDS, type Tag, TIME_OFF } from "../tags.ts";
import { around, is, isAny, neighbour, type Term, termAt } from "../term.ts";
import type { Reading } from "./reading.ts";

const LONGEST_AGO = 366;
const TWO_MONTHS = 62;
const TOPICS: readonly Tag[] = ["skip", "measure", "sleepWord", ...TIME_OFF];
const SAID: readonly Tag[] = [...HEADS, ...QUANTITIES];

const twoDigits = ({ value }: Term): string => String(value).padStart(2, "0");

/** The latest day that fits the words, up to today. */
function dayOf(term: Term, today: LocalDate): LocalDate | undefined {
  if (is(term, "daysAgo")) return isWhole(term.value, 0, LONGEST_AGO) ? addDays(today, -term.value) : undefined;
  if (is(term, "weekday")) {
    const ago = (WEEKDAYS.indexOf(weekdayOf(today)) - term.value + 7) % 7;
    const isLastWeeks = term.end - term.start > term.text.length + 1;
    return addDays(today, ago === 0 && isLastWeeks ? -7 : -ago);
  }
  const ending = term.parts?.map(twoDigits).join("-");
  if (term.parts?.length === 1) {
    for (let ago = 0; ago < TWO_MONTHS; ago++)
      if (addDays(today, -ago).endsWith(`-${ending}`)) return addDays(today, -ago);
    return undefined;
  }
  const year = Number(today.slice(0, 4));
  const dates = ending ? [`${year}-${ending}`, `${year - 1}-${ending}`] : [term.text];
  return dates.find((date) => dateSchema.safeParse(date).success && date <= today);
}

/** Whether a day is the workout's, and not a remark's: "slept badly yesterday", "better than Monday". */
function datesWorkout({ terms, ledger }: Reading, at: number, hasEntries: boolean): boolean {
  const isStored = (term: Term): boolean => isAny(term, SAID) && ledger.isClaimed(term);
  if (is(termAt(terms, at - 1), "than")) return false;
  const sides = ([-1, 1] as const).map((step) =>
    neighbour(terms, at, step, [...PREPOSITIONS, "am", "pm", "sessionWord", "setting"]),
  );
  if (sides.some(isStored)) return true;
  const clause = around(terms, at, BREAKS);
  if (clause.some((term) => isAny(term, TOPICS))) return !hasEntries && clause.some((term) => is(term, "skip"));
  const isOfWorkout =
    clause.some((term) => is(term, "sessionWord")) ||
    (isAny(termAt(terms, at - 1), SENTENCE_ENDS) && clause.some(isStored));
  return (
    isOfWorkout || !clause.some((term) => isAny(term, [...PROSE, ...HEADS]) && !isAny(term, ["setting", "verdict"]))
  );
}

export function readDate(reading: Reading): LocalDate | undefined {
  const { terms, context, ledger } = reading;
  const hasEntries = terms.some((term) => isAny(term, HEADS) && ledger.isClaimed(term));
  let date: LocalDate | undefined;
  terms.forEach((term, at) => {
    if (!isAny(term, ["daysAgo", "weekday", "date"])) return;
    if (!datesWorkout(reading, at, hasEntries)) {
      ledger.note(term);
      return;
    }
    const day = dayOf(term, context.today);
    if (day === undefined || (date !== undefined && day !== date)) ledger.doubt([term], "unclear");
    else ledger.claim(term);
    date ??= day;
  });
  return date;
}
