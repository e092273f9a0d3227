// What surrounds a dictation's sets: "I also did …", "Lower A: …". The sets themselves are the dictation reader's.

import type { Dictation, DictationContext } from "../dictation/dictation.ts";
import { readDictation } from "../dictation/read.ts";
import { foldName } from "../exercises/folding.ts";
import { sortBy } from "../lists.ts";
import { isA, modalityOf, standsAlone, wordsWithNames } from "./words.ts";

export interface Reading extends Dictation {
  /** The words ask to be added to the day, which answers "add, replace or cancel?" beforehand. */
  adds: boolean;
  /** They are a note that tells of no training, not even a hold. */
  isRemark?: boolean;
  /** The programme's workout that they open with. */
  name?: string;
}

const opening = (...patterns: string[]): RegExp => new RegExp(`^(?:${patterns.join("|")})(?:[\\s,:.!—–]+|$)`, "iu");

const ADDING = opening(
  "(?:(?:oh|and|oops|sorry|i|please),? )*(?:also(?: add)?|add|forgot(?: to (?:add|log|mention|say)|(?=[,:])))(?:,? (?:i )?also)?(?: (?:another|one more) set(?: of)?)?",
  "(?:(?:oh|oops|sorry|wait|hang on),? )+(?:and(?: then)?|then)",
  "(?:(?:ой|стоп|погоди),? )+(?:и|потом|затем)(?: ещ[её]| потом)?",
  "(?:and )?(?:another|one more) set(?: of)?",
  "(?:(?:а|и|ой|да|я),? )*(?:ещ[её](?! (?:раз|не) )|добавь|допиши|забыла?(?: (?:добавить|записать|сказать)|(?=[,:])))(?:,? ещ[её])?(?: (?:один )?подход)?",
);
const NOTING = opening(
  "(?:(?:also|please) )?(?:(?:add|make) an? )?note(?: that|(?=:))",
  "(?:add|make) an? note",
  "(?:(?:запиши|добавь) )?(?:в заметки|заметк[ау])(?:,? что)?",
);
const BEFORE_NAME = opening(
  "(?:today|this|it|that) (?:was|is)|(?:today )?(?:i )?(?:did|finished|skipped)|today",
  "сегодня(?: был[ао]?)?|это(?: был[ао]?)?|(?:я )?(?:сделала?|пропустила?)",
);
const AFTER_NAME = opening("(?: (?:day|today|done|сегодня))?");

function readNamed(words: string, context: DictationContext, programmed: readonly string[]): Omit<Reading, "adds"> {
  const whole = readDictation(words, context);
  const named = words.replace(BEFORE_NAME, "");
  const name = sortBy(programmed, ({ length }) => -length).find(
    (each) => foldName(named.slice(0, each.length)) === foldName(each) && AFTER_NAME.test(named.slice(each.length)),
  );
  const [first] = whole.exercises;
  // With a workout called Pull, "pull ups 8, 8, 8" is still an exercise.
  if (!name || (first && first.naming.kind !== "unknown" && foldName(first.said).startsWith(foldName(name))))
    return whole;
  if (whole.status === "skipped") return { ...whole, name };
  const rest = readDictation(named.slice(name.length).replace(AFTER_NAME, ""), context);
  return rest.status === "done" && rest.unparsed.length <= whole.unparsed.length ? { ...rest, name } : whole;
}

const isOnlyRemark = ({ exercises, cardio }: Dictation, note: string, context: DictationContext): boolean =>
  exercises.length + cardio.length === 0 && !standsAlone(readDictation(note, context));

const WHOLE_WORKOUT = /\b(?:gym|lifting|weights|everything|the rest)\b|(?:^| )(?:зал|силов|вс[её](?!\p{L})|остальн)/iu;

/** How many lifts the words say were skipped: none for "skipped my run". Undefined when it was the workout. */
export function liftsSkipped(text: string, { names }: DictationContext): number | undefined {
  if (WHOLE_WORKOUT.test(text)) return undefined;
  const words = wordsWithNames(text, names).filter((word) => !isA(word, "filler"));
  const at = words.findIndex((word) => isA(word, "skipped"));
  const [part, next] = at < 0 ? [] : at === 1 && words.length === 2 ? words : words.slice(at + 1);
  // "Skipped bench day" is all of it, and "skipped, running late" names no run.
  if (!part || /^(?:day|день|late|out)$/.test(next?.text ?? "")) return undefined;
  return part.lifts ? words.filter(({ lifts }) => lifts).length : modalityOf(part) && 0;
}

/** "Note that my knee hurt": a remark for the day's notes. */
export const opensAsNote = (words: string): boolean => NOTING.test(words);

export function readWorkout(words: string, context: DictationContext, programmed: readonly string[] = []): Reading {
  const note = words.replace(NOTING, "");
  const added = note !== words && note ? `note: ${note}` : words.replace(ADDING, "");
  const reading = added === words && note === words ? undefined : readDictation(added, context);
  return reading?.status === "done"
    ? { ...reading, adds: true, isRemark: note !== words && isOnlyRemark(reading, note, context) }
    : { ...readNamed(words, context, programmed), adds: false };
}
