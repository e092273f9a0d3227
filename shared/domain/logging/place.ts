// Words that say where a workout belongs: on which day, or in whose log.

import type { LocalDate } from "../calendar.ts";
import { dayIn, plainWords } from "../coaching/words/days.ts";
import { isCalled } from "./addressee.ts";
import type { Choices, Named } from "./questions.ts";
import { hasA, isA, MAX_REMARK_CHARS, wordsIn } from "./words.ts";

export type Place = Pick<Choices, "date" | "athleteId">;

const LONGEST_DAY_WORDS = 4;
/** "The 20" and "the 2nd" are more often a load and a set than a date. */
const BARE_NUMBER = /^(?:the )?\d{1,2}(?:-?\p{L}+)?$/u;

/** The day that some of the words name, the latest that fits. `to` is the index after the last of them. */
export function dayAmong(
  words: readonly string[],
  today: LocalDate,
): { date: LocalDate; from: number; to: number } | undefined {
  for (let length = LONGEST_DAY_WORDS; length > 0; length--) {
    for (let from = 0; from + length <= words.length; from++) {
      const said = words.slice(from, from + length).join(" ");
      const date = BARE_NUMBER.test(said) ? null : dayIn(said, { today, near: today, direction: -1 });
      if (date) return { date, from, to: from + length };
    }
  }
  return undefined;
}

/** The day that the text names, and its plain words without it. */
export function dayNamed(text: string, today: LocalDate): { date?: LocalDate; rest: string } {
  const words = plainWords(text).split(" ");
  const day = dayAmong(words, today);
  return day
    ? { date: day.date, rest: words.toSpliced(day.from, day.to - day.from).join(" ") }
    : { rest: words.join(" ") };
}

/** "That was yesterday", «нет, это Верина». `people` begins with the speaker. Null when anything more is said. */
export function readPlace(text: string, today: LocalDate, people: readonly Named[]): Place | null {
  if (text.length > MAX_REMARK_CHARS) return null;
  // "Yesterday, not today" and «не сегодня, а вчера» both mean the half that is not denied.
  const affirmed = text.replace(/(?:^|[\s,]+)(?:not|не) \p{L}+(?:['’]s)?(?=,|\s+а\s|[.!]?$)/iu, " ");
  const { date, rest } = dayNamed(affirmed, today);
  const words = wordsIn(rest);
  const named = people.filter(({ name }) => words.some((word) => isCalled(name, word.text)));
  const isPlain = words.every(
    (word) =>
      isA(word, "filler", "amend", "yes", "logging", "mine", "move") ||
      named.some(({ name }) => isCalled(name, word.text)),
  );
  const [person, another] = named.length === 0 && !date && hasA(words, "mine") ? people.slice(0, 1) : named;
  if (!isPlain || another || !(date ?? person) || (date ?? today) > today) return null;
  return { ...(date && { date }), ...(person && { athleteId: person.id }) };
}
