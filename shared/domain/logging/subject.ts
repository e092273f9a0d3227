// Which workout a correction is about, when it says so itself: "yesterday's run", "my bench", "Vera's squat".

import type { LocalDate } from "../calendar.ts";
import { isCalled } from "./addressee.ts";
import { dayAmong, type Place } from "./place.ts";
import type { Named } from "./questions.ts";
import { isA, type Word, wordsIn } from "./words.ts";

export interface Subject extends Place {
  /** The text, with spaces where the day and the name stood. */
  rest: string;
}

/** "My bench" and "I benched" are the speaker's; "I meant" and «моя ошибка» are not about anyone's workout. */
function isOwn(word: Word, at: number, words: readonly Word[]): boolean {
  if (isA(word, "own")) return !isA(words[at + 1], "amend");
  const verb = words.slice(at + 1).find((each) => !isA(each, "filler") && !/^(?:actually|самом)$/.test(each.text));
  return /^(?:i|я)$/.test(word.text) && !isA(verb, "amend", "logging");
}

/** `people` begins with the speaker. */
export function readSubject(text: string, today: LocalDate, people: readonly Named[]): Subject {
  const words = wordsIn(text);
  const day = dayAmong(
    words.map((word) => word.text),
    today,
  );
  // "Max" is also a word of the gym.
  const isName = ({ name }: Named, word: Word): boolean =>
    isCalled(name, word.text) && (!isA(word, "best") || /\p{Lu}/u.test(text.charAt(word.start)));
  const at = words.findIndex((word) => people.some((person) => isName(person, word)));
  const isCompany = /^(?:with|со?)$/.test(words[at - 1]?.text ?? "");
  const named = isCompany ? undefined : people.find((person) => words.some((word) => isName(person, word)));
  const athleteId = (named ?? (words.some(isOwn) ? people[0] : undefined))?.id;
  const taken = [
    ...(day ? words.slice(day.from, day.to) : []),
    ...(at < 0 ? [] : words.slice(isCompany ? at - 1 : at, at + 1)),
  ];
  const rest = taken.reduce((left, { start, end }) => left.slice(0, start).padEnd(end) + left.slice(end), text);
  return { date: day?.date, athleteId, rest };
}
