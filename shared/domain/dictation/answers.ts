import type { Exercise } from "../exercises/exercise.ts";
import { createNameTable } from "../exercises/name-table.ts";
import type { CardioEntry, LiftSet, Modality } from "../lifting/workout.ts";
import { type Details, type DictationContext, MAX_DICTATION_CHARS } from "./dictation.ts";
import { isWhole, MAX_MINUTES } from "./limits.ts";
import { fractions } from "./phrases/hearing.ts";
import { readDictation } from "./read.ts";
import { BREAKS, PROSE } from "./tags.ts";
import { is, isAny, type Span, type Term, termAt } from "./term.ts";
import { joinNumbers } from "./words/spoken-numbers.ts";
import { tagWords } from "./words/tagging.ts";
import { termsOf } from "./words/terms.ts";
import { tokenize } from "./words/tokens.ts";

export interface Word extends Span {
  /** Lowercase, with «ё» as «е» and no apostrophe. */
  text: string;
  /** Of a number, in digits or in words. */
  value?: number;
}

const NAMES = createNameTable();
const LOWEST_DURATION_MIN = 6;
const MOST_HOURS = 3;

/** "1:15" is a length, while "7:30" and "45:00" may be a time of day, or minutes. */
function minutesIn({ parts = [] }: Term): number | undefined {
  const [hours, minutes, seconds] = parts;
  return hours && minutes && !seconds && hours.value <= MOST_HOURS ? hours.value * 60 + minutes.value : undefined;
}

/** The words, signs and numbers of a short text. A number said in several words is one. */
export function wordsOf(text: string): Word[] {
  const tokens = tokenize(text.slice(0, MAX_DICTATION_CHARS));
  const numbers = fractions(joinNumbers(tagWords(tokens, NAMES))).filter((term) => is(term, "N"));
  const numberAt = new Map(numbers.map((number) => [number.start, number]));
  let covered = 0;
  return tokens.flatMap(({ text: word, start, end }) => {
    const number = numberAt.get(start);
    if (start < covered) return [];
    if (!number) return [{ text: word, start, end }];
    covered = number.end;
    return [{ text: text.slice(start, number.end).toLowerCase(), value: number.value, start, end: number.end }];
  });
}

export const readNumbers = (text: string): number[] => wordsOf(text).flatMap(({ value }) => value ?? []);

/** An answer about duration and feel. A number on its own is the feel up to 5, and minutes above; "approve 2" is neither. */
export function readDetails(text: string, context: DictationContext): Details {
  const { status, details } = readDictation(text, context);
  if (status === "too_long") return {};
  const terms = termsOf(text, context);
  const isOfOther = (term: Term): boolean => isAny(term, [...PROSE, "retract"]) && !is(term, "verdict");
  const bare = terms.filter(
    (term, at) => is(term, "N") && !isOfOther(termAt(terms, at - 1)) && !isOfOther(termAt(terms, at + 1)),
  );
  const feel = bare.find(({ value }) => isWhole(value, 1, 5))?.value;
  const clock = details.time || details.durationMin ? undefined : terms.find((term) => is(term, "colonTime"));
  const durationMin = clock
    ? minutesIn(clock)
    : bare.find(({ value }) => isWhole(value, LOWEST_DURATION_MIN, MAX_MINUTES))?.value;
  if (clock && !durationMin) return {};
  return { ...(feel && { feel }), ...(durationMin && { durationMin }), ...details };
}

/** A cardio entry's numbers, said without its sport: "7k in 38 minutes". Undefined unless they read without a doubt. */
export function readCardioAs(text: string, modality: Modality, context: DictationContext): CardioEntry | undefined {
  const { cardio, exercises, unparsed } = readDictation(`${modality} ${text}`, context);
  return cardio.length === 1 && exercises.length + unparsed.length === 0 ? cardio[0] : undefined;
}

/** Efforts with nothing else said: "two in the tank", «на восьмёрку». */
export function readEfforts(text: string, context: DictationContext): number[] {
  const terms = termsOf(text, context).filter((term) => !isAny(term, BREAKS));
  return terms.every((term) => is(term, "rpe")) ? terms.map(({ value }) => value) : [];
}

/** Sets said without their exercise: "80 for 5, three sets". Undefined unless they read without a doubt. */
export function readSets(text: string, exercise: Exercise, context: DictationContext): LiftSet[] | undefined {
  const { exercises, unparsed } = readDictation(`${exercise.names[context.language]}: ${text}`, context);
  const [entry, other] = exercises;
  return entry && !other && !entry.alternatives && unparsed.length === 0 ? entry.sets : undefined;
}
