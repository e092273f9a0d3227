import { addDays, type LocalDate, mondayOf, weekOf } from "../../calendar.ts";
import { dayIn, type Search, whole } from "./days.ts";

/** `begun` ("I got sick") and `leaving` ("I am going away") tell of a start and no end. A bare noun has no tense. */
export type Tense = "past" | "begun" | "present" | "future" | "leaving" | "none";

export interface Period {
  from: LocalDate;
  to: LocalDate | null;
}

const NUMBER_WORDS = [
  "an?|one|один|одну",
  "two|a couple of|два|две|пару",
  "three|три",
  "four|четыре",
  "five|пять",
  "six|шесть",
  "seven|семь",
  "eight|восемь",
  "nine|девять",
  "ten|десять",
].map(whole);

const UNIT_DAYS: [RegExp, number][] = [
  [whole("days?|день|дня|дней"), 1],
  [whole("weeks?|недел[юиь]"), 7],
  [whole("fortnight"), 14],
  [whole("months?|месяц(?:а|ев)?"), 30],
];

/** "3 days", "a week", "две недели". */
function daysIn(words: string): number | null {
  const [unit = "", ...rest] = words.split(" ").reverse();
  const amount = rest.reverse().join(" ") || "1";
  const count = /^\d{1,3}$/.test(amount) ? Number(amount) : 1 + NUMBER_WORDS.findIndex((word) => word.test(amount));
  return count * (UNIT_DAYS.find(([pattern]) => pattern.test(unit))?.[1] ?? 0) || null;
}

const DIRECTIONS: Record<Tense, Search["direction"]> = {
  past: -1,
  begun: -1,
  present: 1,
  future: 1,
  leaving: 1,
  none: 0,
};

interface Said {
  first: string;
  second: string;
  tense: Tense;
  today: LocalDate;
}

const dayOf = (words: string, { tense, today }: Said, direction = DIRECTIONS[tense]): LocalDate | null =>
  dayIn(words, { today, near: today, direction });

/** What is over ended yesterday at the latest; anything else lasts until the athlete says so. */
const onwards = (from: LocalDate | null, { tense, today }: Said): Period | null =>
  from === null ? null : { from, to: tense === "past" ? (from < today ? addDays(today, -1) : from) : null };

function between(said: Said): Period | null {
  const { first, second, today, tense } = said;
  const to = dayOf(second, said, tense === "begun" ? 0 : DIRECTIONS[tense]);
  if (!to) return null;
  const from = dayIn(first, { today, near: addDays(to, -1), direction: -1 });
  if (from && from <= to) return { from, to };
  // "From next Friday to Monday": the start is the fixed one.
  const later = from && dayIn(second, { today, near: from, direction: 1 });
  return later ? { from, to: later } : null;
}

function lasting(said: Said): Period | null {
  const { first, second, tense, today } = said;
  const days = daysIn(first);
  if (!days) return null;
  if (!second && (tense === "past" || tense === "begun")) return onwards(addDays(today, -days), said);
  const from = second ? dayOf(second, said) : today;
  return from ? { from, to: addDays(from, days - 1) } : null;
}

function daysBack(said: Said): Period | null {
  const days = daysIn(said.first);
  return days ? onwards(addDays(said.today, -days), said) : null;
}

function week(offset: number, firstDay = 0): (said: Said) => Period {
  return ({ tense, today }) => {
    const { from: monday, to } = weekOf(addDays(today, 7 * offset));
    const from = addDays(monday, firstDay);
    if (tense === "begun") return { from, to: null };
    if (tense === "past") return { from, to: to < today ? to : today };
    return { from: monday === mondayOf(today) && from < today ? today : from, to };
  };
}

function oneDay(said: Said): Period | null {
  const { first, tense, today } = said;
  const day = /^\d+$/.test(first) ? null : dayOf(first, said);
  if (!day) return null;
  return {
    from: day,
    to: tense === "begun" || tense === "leaving" || (tense === "present" && day === today) ? null : day,
  };
}

function until(said: Said): Period | null {
  const to = said.tense === "past" ? null : dayOf(said.first, said, 1);
  return to ? { from: said.today, to } : null;
}

const SATURDAY = 5;
const UNTIL = "to|until|till|through|and|по|до";
const WEEK = (english: string, russian: string): string =>
  `(?:for |all |all of |the whole of )?${english} week|(?:на |всю )?${russian}\\p{L}+ недел[еюи]`;

/** The first form that both matches and makes sense gives the period. */
const FORMS: [RegExp, (said: Said) => Period | null][] = [
  [whole(WEEK("last", "прошл")), week(-1)],
  [whole(WEEK("this", "эт")), week(0)],
  [whole(WEEK("next", "следующ")), week(1)],
  [whole("last weekend|(?:на|в) прошлы[хе] выходны[хе]"), week(-1, SATURDAY)],
  [
    whole("(?:this|over the|at the|for the) weekend|(?:на|в) (?:эти |этих )?выходны[хе]"),
    (said) =>
      week(said.tense === "past" && addDays(mondayOf(said.today), SATURDAY) > said.today ? -1 : 0, SATURDAY)(said),
  ],
  [whole(`(?:from |between |со? )?(.+?) (?:${UNTIL}) (.+)`), between],
  [whole("(?:for |over )?the (?:last|past) (.+)|(?:последн\\p{L}+|уже) (.+)"), daysBack],
  [whole("(.+) (?:ago|назад)"), (said) => (said.tense === "past" ? null : daysBack(said))],
  [whole("(?:for (?:the next )?|на )?(.+?)(?: (?:from|starting|с) (.+))?(?: now)?"), lasting],
  [whole("(?:since|с) (?:last week|прошлой недели)"), (said) => onwards(addDays(mondayOf(said.today), -7), said)],
  [whole("since (.+)"), (said) => onwards(dayOf(said.first, said, -1), said)],
  [
    whole("(?:from|starting|со?) (.+)"),
    (said) => onwards(dayOf(said.first, said, said.tense === "none" ? -1 : undefined), said),
  ],
  [whole("(?:until|till|through|до|по) (.+)"), until],
  [whole("(?:on |во? )?(.+)"), oneDay],
];

/** The days that all of `words` name. */
export function periodIn(words: string, tense: Tense, today: LocalDate): Period | null {
  for (const [pattern, read] of FORMS) {
    const match = pattern.exec(words);
    const [first = "", second = ""] = match?.slice(1).filter(Boolean) ?? [];
    const period = match && read({ first, second, tense, today });
    if (period && (period.to === null || period.from <= period.to)) return period;
  }
  return null;
}
