import { readDetails } from "../dictation/answers.ts";
import type { Details, DictationContext } from "../dictation/dictation.ts";
import type { WordClass } from "./phrases.ts";
import { hasA, isA, namesLift, wordsIn } from "./words.ts";

const PLAIN: WordClass[] = [
  "filler",
  "yes",
  "minutes",
  "hours",
  "feel",
  "mood",
  "pass",
  "bodyweight",
  "load",
  "kg",
  "lb",
  "clock",
  "time",
];

/** "Not bad" describes; "not 45" corrects. */
const DENIED_NUMBER = /(?:^|\s)(?:not|не) \d/iu;

/**
 * Duration, feel, start and bodyweight, in words about nothing else: "approve 2" is no feel of 2, and "call me in ten
 * minutes" no duration. `isAnswer` words were sent as the answer to that question, and may wander.
 */
export function detailsIn(text: string, context: DictationContext, isAnswer = false): Details | undefined {
  const words = wordsIn(text);
  const isPlain = words.every(
    (word, at) => word.value !== undefined || isA(word, ...PLAIN) || (isA(word, "not") && isA(words[at + 1], "mood")),
  );
  // "The weight was 65" is more likely the bar's.
  if (hasA(words, "load") && !hasA(words, "bodyweight")) return undefined;
  if (!(isPlain || isAnswer) || namesLift(text, context.names) || DENIED_NUMBER.test(text)) return undefined;
  const stated = Object.entries(readDetails(text, context)).filter(([, value]) => value !== undefined);
  return stated.length > 0 ? Object.fromEntries(stated) : undefined;
}

/** Unasked, "it was 80" could be anything; "it took 80 minutes" says what it measures. */
export const statesDetail = (text: string): boolean =>
  hasA(wordsIn(text), "minutes", "hours", "feel", "bodyweight", "clock");
