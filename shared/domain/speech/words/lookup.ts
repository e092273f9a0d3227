import type { Weekday } from "../../calendar.ts";
import type { Modality } from "../../lifting/workout.ts";
import type { Word, WordClass } from "./utterance.ts";

// Questions about words and the lexicon's classes.

/** Whether the word by itself is of one of the classes. A name is of none. */
export const isA = (word: Word | undefined, ...classes: WordClass[]): boolean =>
  !!word &&
  !word.lifts &&
  word.phrases.some(({ tags, end }) => end === word.end && tags.some((tag) => classes.includes(tag)));

/** The lengths in words of the phrases of these classes that begin at a word, the longest first. */
export function lengthsAt(words: readonly Word[], at: number, ...classes: WordClass[]): number[] {
  const word = words[at];
  if (!word || word.lifts) return [];
  const lengths: number[] = [];
  for (const { tags, end } of word.phrases) {
    if (!tags.some((tag) => classes.includes(tag))) continue;
    let last = at;
    while ((words[last]?.end ?? end) < end) last++;
    if (words[last]?.end === end) lengths.push(last - at + 1);
  }
  return lengths.sort((a, b) => b - a);
}

export const hasA = (words: readonly Word[], ...classes: WordClass[]): boolean =>
  words.some((_, at) => lengthsAt(words, at, ...classes).length > 0);

export const opensWith = (words: readonly Word[], ...classes: WordClass[]): boolean =>
  lengthsAt(words, 0, ...classes).length > 0;

/** Whether all of the words are one phrase of the classes. */
export const isPhrase = (words: readonly Word[], ...classes: WordClass[]): boolean =>
  lengthsAt(words, 0, ...classes).includes(words.length);

/** The value that the lexicon gives all of the words as one phrase: 7 for "week". */
export function valueGiven(words: readonly Word[], wordClass: WordClass): number | undefined {
  const last = words.at(-1);
  return words[0]?.phrases.find(({ tags, end }) => end === last?.end && tags.includes(wordClass))?.value;
}

/** The longest phrase of a class that begins at a word: its length in words, and its value. */
export function phraseAt(
  words: readonly Word[],
  at: number,
  wordClass: WordClass,
): { length: number; value: number } | undefined {
  const [length] = lengthsAt(words, at, wordClass);
  return length ? { length, value: valueGiven(words.slice(at, at + length), wordClass) ?? Number.NaN } : undefined;
}

export function without(words: readonly Word[], ...classes: WordClass[]): Word[] {
  const kept: Word[] = [];
  for (let at = 0; at < words.length; ) {
    const [length] = lengthsAt(words, at, ...classes);
    if (!length) kept.push(...words.slice(at, at + 1));
    at += length ?? 1;
  }
  return kept;
}

/** Without any number of these phrases at the start. */
export function after(words: readonly Word[], ...classes: WordClass[]): readonly Word[] {
  let at = 0;
  for (let [length] = lengthsAt(words, 0, ...classes); length; [length] = lengthsAt(words, at, ...classes))
    at += length;
  return words.slice(at);
}

/** Without courtesies at either end: "Okay, I'm back, thanks!" is "I'm back". */
export function trimmed(words: readonly Word[], ...classes: WordClass[]): readonly Word[] {
  const rest = after(words, "courtesy", ...classes);
  const end = rest.findIndex((_, at) => after(rest.slice(at), "courtesy", ...classes).length === 0);
  return end < 0 ? rest : rest.slice(0, end);
}

export const numbersIn = (words: readonly Word[]): number[] => words.flatMap(({ value }) => value ?? []);

/** From 0; -1 when the word is no ordinal. */
export const placeOf = (word: Word): number => (valueGiven([word], "ordinal") ?? 0) - 1;

export const modalityOf = (word: Word): Modality | undefined =>
  word.lifts ? undefined : word.phrases.find(({ end, modality }) => end === word.end && modality)?.modality;

export const weekdayIn = ({ day }: Word): Weekday | undefined =>
  day && "weekday" in day && day.week === undefined ? day.weekday : undefined;

/** The items of a list, which pauses or words of these classes part. */
export function listedIn(words: readonly Word[], ...classes: WordClass[]): Word[][] {
  const items: Word[][] = [[]];
  for (const word of words) {
    const joins = isA(word, ...classes);
    if (!joins) items.at(-1)?.push(word);
    if (joins || word.pause) items.push([]);
  }
  return items.filter(({ length }) => length > 0);
}
