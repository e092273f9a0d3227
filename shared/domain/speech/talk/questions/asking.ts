import { after, hasA, isA, lengthsAt, opensWith, without } from "../../words/lookup.ts";
import type { WordClass } from "../../words/utterance.ts";
import type { Clause } from "../clauses.ts";
import { isNumber } from "../clauses.ts";

// Whether words are a question, whatever it is about.

/** With numbers about, a word such as «сколько» asks only this near the start. */
const OPENING_WORDS = 3;

const LEADS: WordClass[] = ["beforeQuestion", "courtesy", "joinsClauses"];

// biome-ignore format: a plain list
const TOPICS: WordClass[] = [
  "ofLoad", "ofRecovery", "ofPatterns", "ofTrend", "ofBest", "ofLongest", "ofFastest", "ofReview", "ofAmount", "ofPlan", "ofNext",
  "hrvName",
];

// biome-ignore format: a plain list
const FAMILIAR: WordClass[] = [
  ...TOPICS, "glue", "courtesy", "beforeQuestion", "questionGlue", "ofTraining", "modality", "runKind", "longRun", "N", "k", "kmWord",
  "mileWord", "ordinalSuffix", "month", "monthName", "season", "whichWeek", "whichMonth", "whichYear", "lately", "km", "anyRun", "comes",
];

/** The words that no question about training would hold, such as "weather". */
export const strangeIn = (words: Clause): Clause =>
  without(words, ...FAMILIAR, "opensQuestion", "asksAnywhere", "went", "howGoes", "restDay").filter(
    ({ day, lifts }) => !day && !lifts,
  );

/** «Напомни, что я делал»: the comma parts the verb from its question. */
export const isRelayed = (words: Clause): boolean =>
  opensWith(words, "asksVerb") && opensWith(after(words, "asksVerb"), "plainlyAsks");

/** "What…", "should I…", «растёт ли…», but not "what a day". */
export function opensAsQuestion(clause: Clause): boolean {
  const words = after(clause, ...LEADS);
  if (hasA(words, "asksToLog")) return false;
  const asksAt = (at: number, wordClass: WordClass): boolean =>
    lengthsAt(words, at, wordClass).length > 0 &&
    (lengthsAt(words, at, "exclaims")[0] ?? 0) < (lengthsAt(words, at, wordClass, "plainlyAsks")[0] ?? 0) &&
    !lengthsAt(words, at - 1, "exclaims").includes(2);
  const reach = words.some(isNumber)
    ? Math.min(OPENING_WORDS, words.findIndex(isNumber))
    : words.length - Number(words.length > 3 && words.at(-1)?.pause === "comma");
  // "Are DLs" is how a recogniser hears "RDLs", so "are" asks only before a number.
  const isInverted =
    words.length > 2 &&
    ((isA(words[0], "isWord") && !isA(words[1], "afterModal")) || (isA(words[0], "areWord") && isA(words[1], "N")));
  return (
    asksAt(0, "opensQuestion") ||
    isInverted ||
    isRelayed(words) ||
    words.slice(0, reach).some((_, at) => asksAt(at, "asksAnywhere"))
  );
}

export const isPlainlyAsked = (clause: Clause): boolean =>
  clause.at(-1)?.pause === "question" || opensWith(after(clause, ...LEADS), "plainlyAsks");

/** Whatever narrows a bare subject to a question: a period, a measure, a choice. */
// biome-ignore format: a plain list
const NARROWING: WordClass[] = [
  "ofLoad", "ofPatterns", "ofTrend", "ofBest", "ofReview", "ofAmount", "whichWeek", "whichMonth", "whichYear", "rolling",
  "restOfWeek", "asksTersely",
];

/** "My squat PR", "recovery status", «план на неделю»: a topic, and nothing said of it. */
export function namesTopic(words: Clause): boolean {
  const ofBar = without(after(words, "ofPlates"), "glue", "for", "kg", "lb");
  if (opensWith(words, "ofPlates") && hasA(words, "for") && ofBar.length === 1 && ofBar.every(isNumber)) return true;
  const isTopic =
    hasA(words, "topicNoun") ||
    (words.length > 1 && hasA(words, ...NARROWING)) ||
    (hasA(words, "workoutWord") && words.some(({ day }) => day && "offset" in day && day.offset >= 0));
  if (!isTopic || hasA(without(words, "asksTersely"), "tells", "cardioVerb", "asPlanned")) return false;
  const isCounted = (at: number): boolean =>
    isA(words[at + 1], "dayUnit", "repWord", "maxWord") ||
    (hasA(words, "ofBest", "ofFastest") && isA(words[at + 1], "k", "kmWord", "mileWord")) ||
    ((isA(words[at - 1], "beforeMonth") || hasA(words, "ofStatistics")) &&
      at === words.length - 1 &&
      (words[at]?.value ?? 0) > 1900);
  const hasFigures = words.some((word, at) => (isNumber(word) && !isCounted(at)) || isA(word, "colonTime"));
  return (
    !hasFigures &&
    without(words, ...FAMILIAR, ...NARROWING, "topicNoun", "dayUnit", "easyDays", "tooMuch", "trainedWord").every(
      ({ day, lifts }) => day || lifts,
    )
  );
}
