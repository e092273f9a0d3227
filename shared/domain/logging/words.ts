import { wordsOf } from "../dictation/answers.ts";
import type { Dictation } from "../dictation/dictation.ts";
import type { Exercise } from "../exercises/exercise.ts";
import { type NameTable, settledByPlan } from "../exercises/name-table.ts";
import type { Modality } from "../lifting/workout.ts";
import { CARDIO_WORDS, ORDINALS, UNDO_PHRASE, WORDS, type WordClass } from "./phrases.ts";

const LONGEST_NAME_WORDS = 9;
/** Answers, corrections and questions are short; anything longer is only ever read as a workout. */
export const MAX_REMARK_CHARS = 400;

export interface Word {
  text: string;
  value?: number;
  start: number;
  end: number;
  /** The exercises that it may name, when it is a name. */
  lifts?: Exercise[];
}

export const wordsIn = (text: string): Word[] =>
  wordsOf(text).filter((word) => word.value !== undefined || /\p{L}|\d:\d/u.test(word.text));

export const isA = (word: Word | undefined, ...classes: WordClass[]): boolean =>
  !!word && word.value === undefined && !word.lifts && classes.some((name) => WORDS[name].test(word.text));

export const hasA = (words: readonly Word[], ...classes: WordClass[]): boolean =>
  words.some((word) => isA(word, ...classes));

export const numbersIn = (words: readonly Word[]): number[] => words.flatMap(({ value }) => value ?? []);

/** From 0; -1 when the word is no ordinal. */
export const placeOf = (word: Word): number => ORDINALS.findIndex((ordinal) => ordinal.test(word.text));

export const modalityOf = ({ text }: Word): Modality | undefined =>
  Object.entries(CARDIO_WORDS).find(([, pattern]) => pattern.test(text))?.[0] as Modality | undefined;

function liftsNamed(said: string, names: NameTable, inPlay: readonly Exercise[]): Exercise[] | undefined {
  const match = names.match(said);
  if (match) return match.kind === "known" ? [match.exercise] : match.candidates;
  const shortened = settledByPlan(said, inPlay);
  return shortened && [shortened];
}

/** The text's words, with each exercise's name joined into one. A name in play may be shortened. */
export function wordsWithNames(text: string, names: NameTable, inPlay: readonly Exercise[] = []): Word[] {
  const words = wordsIn(text);
  const isEdge = (word: Word | undefined): boolean => !isA(word, "filler", "not", "from", "amend", "yes", "sets");
  const nameAt = (at: number): { word: Word; length: number } | undefined => {
    const run = words.slice(at, at + LONGEST_NAME_WORDS);
    const end = run.findIndex((word) => word.value !== undefined || isA(word, "not"));
    for (let length = end < 0 ? run.length : end; length > 0 && isEdge(run[0]); length--) {
      const [first, last] = [run[0], run[length - 1]];
      if (!first || !last || !isEdge(last)) continue;
      const said = text.slice(first.start, last.end);
      const lifts = liftsNamed(said, names, inPlay);
      if (lifts) return { word: { text: said.toLowerCase(), start: first.start, end: last.end, lifts }, length };
    }
    return undefined;
  };
  const joined: Word[] = [];
  for (let at = 0; at < words.length; ) {
    const name = nameAt(at);
    joined.push(...(name ? [name.word] : words.slice(at, at + 1)));
    at += name?.length ?? 1;
  }
  return joined;
}

export const namesLift = (text: string, names: NameTable): boolean =>
  wordsWithNames(text, names).some(({ lifts }) => lifts);

export const isUndo = (text: string): boolean =>
  text.length <= MAX_REMARK_CHARS && UNDO_PHRASE.test((text.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).join(" "));

/** A reading that could be logged as it is. Such words are never taken for an answer. */
export const standsAlone = ({ status, exercises, cardio, notes, unparsed }: Dictation): boolean =>
  status === "done" && (exercises.length + cardio.length > 0 || (notes.length > 0 && unparsed.length === 0));
