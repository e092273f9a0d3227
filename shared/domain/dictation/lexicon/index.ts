import type { Language } from "../../athlete/athlete.ts";
import { stem } from "../../exercises/folding.ts";
import { modalitySchema } from "../../lifting/workout.ts";
import { TAGS, type Tag } from "../tags.ts";
import { en } from "./en.ts";
import type { Lexicon } from "./lexicon.ts";
import { type Definition, type PhraseTree, phraseFinder } from "./phrase-tree.ts";
import { ru } from "./ru.ts";

export const LEXICONS: Record<Language, Lexicon> = { en, ru };

const definitionsOf = ({ words, modalities }: Lexicon): Definition[] => [
  ...TAGS.map((tag) => ({ tag, phrases: words[tag] ?? "" })),
  ...modalitySchema.options.map((modality) => ({ tag: "modality" as const, modality, phrases: modalities[modality] })),
];

let findPhrases: ReturnType<typeof phraseFinder> | undefined;

/** The phrases that begin with a word, in every language at once, because people mix them: «присед 100x5 RPE 8». */
export function phrasesFrom(word: string): PhraseTree | undefined {
  findPhrases ??= phraseFinder(Object.values(LEXICONS).flatMap(definitionsOf));
  return findPhrases(word);
}

/** A token has no meaning yet, so it is looked up as a word on its own. */
export const means = ({ text }: { text: string }, tags: readonly Tag[]): boolean =>
  phrasesFrom(text)?.meaning?.tags.some((tag) => tags.includes(tag)) ?? false;

let everydayStems: ReadonlySet<string> | undefined;

export function isEverydayStem(wordStem: string): boolean {
  everydayStems ??= new Set(Object.values(LEXICONS).flatMap(({ everyday }) => everyday.split(/\s+/).map(stem)));
  return everydayStems.has(wordStem);
}

const NOT_NOUNS = Object.values(LEXICONS).map(({ notNouns }) => notNouns);

export const isVerbLike = (word: string): boolean => NOT_NOUNS.some((shape) => shape.test(word));

export const isAdverb = (word: string): boolean => Object.values(LEXICONS).some(({ adverbs }) => adverbs.test(word));

export const canQualify = (word: string): boolean =>
  !Object.values(LEXICONS).some(({ notModifiers }) => notModifiers?.test(word));

export const isEveryday = (word: string): boolean => isEverydayStem(stem(word)) || isVerbLike(word);
