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

/** In «моя ошибка» the speaker owns only the mistake. */
const isOwn = (word: Word, at: number, words: readonly Word[]): boolean =>
  isA(word, "own") && !isA(words[at + 1], "amend");

/** `people` begins with the speaker. */
export function readSubject(text: string, today: LocalDate, people: readonly Named[]): Subject {
  const words = wordsIn(text);
  const day = dayAmong(
    words.map((word) => word.text),
    today,
  );
  // "Max" is also a word of the gym.
  const isName = ({ name }: Named, word: Word): boolean =>
    isCalled(name, word.text) && /\p{Lu}/u.test(text.charAt(word.start));
  const named = people.find((person) => words.some((word) => isName(person, word)));
  const athleteId = (named ?? (words.some(isOwn) ? people[0] : undefined))?.id;
  const taken = [
    ...(day ? words.slice(day.from, day.to) : []),
    ...words.filter((word) => named && isName(named, word)),
  ];
  const rest = taken.reduce((left, { start, end }) => left.slice(0, start).padEnd(end) + left.slice(end), text);
  return { date: day?.date, athleteId, rest };
}
