import { isWhole, MAX_MINUTES } from "../../lifting/limits.ts";
import { PROSE } from "../lexicon/tags.ts";
import { hasA, isA, without } from "../words/lookup.ts";
import { namesLift } from "../words/names.ts";
import type { Term } from "../words/term.ts";
import { is, isAny, termAt } from "../words/term.ts";
import type { Utterance, Word, WordClass } from "../words/utterance.ts";
import type { Details, DictationContext } from "../workout/dictation.ts";
import { readSpeech } from "../workout/lenient/read.ts";
import { termsOf } from "../workout/lenient/terms.ts";
import { TOP_FEEL } from "../workout/strict/quantities.ts";

const LOWEST_DURATION_MIN = 6;
const MOST_HOURS = 3;

// biome-ignore format: a plain list
const PLAIN: WordClass[] = [
  "glue", "yes", "N", "colonTime", "minuteWord", "hourWord", "minutes", "tookTime", "feelWord", "mood", "pass", "weighWord",
  "weightWord", "kg", "lb", "startWord", "am", "pm", "outOf", "fraction",
];

/** "1:15" is a length, while "7:30" and "45:00" may be a time of day, or minutes. */
function minutesIn({ parts = [] }: Term): number | undefined {
  const [hours, minutes, seconds] = parts;
  return hours && minutes && !seconds && hours.value <= MOST_HOURS ? hours.value * 60 + minutes.value : undefined;
}

/** A number on its own is the feel up to 5, and minutes above; "approve 2" is neither. */
export function readDetails({ terms: heard, text }: Utterance, context: DictationContext): Details {
  const { details } = readSpeech(heard, text, context);
  const terms = termsOf(heard, text, context);
  const isOfOther = (term: Term): boolean => isAny(term, [...PROSE, "retract"]) && !is(term, "verdict");
  const bare = terms.filter(
    (term, at) => is(term, "N") && !isOfOther(termAt(terms, at - 1)) && !isOfOther(termAt(terms, at + 1)),
  );
  const feel = bare.find(({ value }) => isWhole(value, 1, TOP_FEEL))?.value;
  const clock = details.time || details.durationMin ? undefined : terms.find((term) => is(term, "colonTime"));
  const durationMin = clock
    ? minutesIn(clock)
    : bare.find(({ value }) => isWhole(value, LOWEST_DURATION_MIN, MAX_MINUTES))?.value;
  if (clock && !durationMin) return {};
  return { ...(feel && { feel }), ...(durationMin && { durationMin }), ...details };
}

/**
 * Duration, feel, start and bodyweight, in words about nothing else: "approve 2" is no feel of 2, and "call me in ten
 * minutes" no duration. `isAnswer` words were sent as the answer to that question, and may wander.
 */
export function detailsIn(utterance: Utterance, context: DictationContext, isAnswer = false): Details | undefined {
  const words = utterance.words();
  // "Not bad" describes; "not 45" corrects.
  const described = words.filter((word, at) => !(isA(word, "denial") && isA(words[at + 1], "mood")));
  const deniesNumber = words.some((word, at) => isA(word, "denial") && isA(words[at + 1], "N"));
  // "The weight was 65" is more likely the bar's.
  const isOfBar = hasA(words, "weightWord") && !hasA(words, "weighWord");
  const isWorkout = namesLift(utterance) || hasA(words, "asPlanned");
  if (isOfBar || deniesNumber || isWorkout || !(isAnswer || without(described, ...PLAIN).length === 0))
    return undefined;
  const stated = Object.entries(readDetails(utterance, context)).filter(([, value]) => value !== undefined);
  return stated.length > 0 ? Object.fromEntries(stated) : undefined;
}

/** Unasked, "it was 80" could be anything; "it took 80 minutes" says what it measures. */
export const statesDetail = (words: readonly Word[]): boolean =>
  hasA(words, "minuteWord", "hourWord", "minutes", "tookTime", "feelWord", "weighWord", "startWord", "am", "pm");
