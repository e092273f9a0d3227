// Cardio that could be logged as it stands, and is still about an entry in the log. Both tests are narrow, because a
// second run taken for a correction loses the first.

import type { Dictation } from "../dictation/dictation.ts";
import type { CardioEntry } from "../lifting/workout.ts";
import type { Correction } from "./correction.ts";
import type { Subject } from "./subject.ts";
import { hasA, isA, modalityOf, wordsIn } from "./words.ts";

const isOnlyCardio = ({ exercises, cardio, unparsed }: Dictation): boolean =>
  exercises.length + unparsed.length === 0 && cardio.length === 1;

/** "The run was 7k", "yesterday's ride was 40k", «пробежка была 7 км». */
export function restatesCardio({ rest, date }: Subject, reading: Dictation): boolean {
  const words = wordsIn(rest);
  const isDefinite = /^(?:the|that)$/.test(words[0]?.text ?? "");
  const [sport, verb] = isDefinite ? words.slice(1) : words;
  const needsNoArticle = date !== undefined || /[а-я]/.test(sport?.text ?? "");
  return isOnlyCardio(reading) && (isDefinite || needsNoArticle) && !!sport && !!modalityOf(sport) && isA(verb, "was");
}

const DENIAL = /^(?:no|nope|нет),? (?:i|it|that|я|это|был\p{L}?|про(?:беж|плы|ех|ш)\p{L}+) /iu;

/** "No, I walked 5k", said straight after a workout's only cardio, takes its place whatever its sport was. */
export function cardioInstead(
  text: string,
  reading: Dictation,
  logged: readonly CardioEntry[],
): Correction | undefined {
  const isInstead =
    logged.length === 1 &&
    isOnlyCardio(reading) &&
    DENIAL.test(text) &&
    !hasA(wordsIn(text), "not", "didnt", "further");
  return isInstead ? { cardioAt: 0, restateCardio: () => reading.cardio[0] } : undefined;
}
