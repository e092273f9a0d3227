import { wordsOf } from "../../dictation/answers.ts";
import { has, pattern, without } from "../lexicon/match.ts";
import type { Clause } from "./context.ts";

const SENTENCE_END = /[;!?\n]+|\.(?!\d)/;

export const tidy = (text: string): string =>
  text
    .replace(/[’‘`]/g, "'")
    .replace(/[^\S\n]+/g, " ")
    .trim();

export const numbersIn = (text: string): number[] => wordsOf(text).flatMap(({ value }) => value ?? []);

/** Without the politeness and the punctuation at either end. */
export function bare(text: string): string {
  const edge = "[\\s,:.!?—–-]";
  return text.replace(pattern(`^(?:${edge}|<filler>)+`), "").replace(pattern(`(?<!${edge})(?:${edge}|<filler>)+$`), "");
}

export const unquoted = (text: string): string => text.replace(/^["'«“„\s]+|["'»”,\s]+$/g, "");

export const opensWithCue = (text: string): boolean => pattern("^(?:<cue>|<standing>)").test(bare(tidy(text)));

function clausesOfSentence(sentence: string): Clause[] {
  const standing = has(sentence, "standing");
  return sentence.split(pattern("<cue>")).flatMap((part, index) =>
    part
      // A comma before "remind me" may only end "before bench,".
      .split(pattern("(?:<joiner> |, (?!<remind>))(?=(?:<filler> )*(?:<opener>|<standing> ))"))
      .map((text) => bare(without(text, "standing")))
      .filter(Boolean)
      .map((text) => ({ text, cued: standing || index > 0, numbers: numbersIn(text) })),
  );
}

/** The text cut wherever a new request may begin. */
export const clausesOf = (text: string): Clause[] => tidy(text).split(SENTENCE_END).flatMap(clausesOfSentence);
