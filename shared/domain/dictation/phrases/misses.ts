import { isAdverb } from "../lexicon/index.ts";
import { USUAL_MAX_REPS, USUAL_MAX_SETS } from "../limits.ts";
import { BREAKS, CLAUSE_ENDS, PROSE, SENTENCE_ENDS } from "../tags.ts";
import { retag } from "../term.ts";
import { type Phrase, type Rule, rule } from "./rule.ts";

const followsLoad = (p: Phrase): boolean => p.follows("N", "load") && p.before().value > USUAL_MAX_REPS;

/** Words that tell of a missed lift only in some company. */
export const misses: Rule[] = [
  // "The spotter helped on 2" counts reps of the set before, or names one.
  rule("miss on|with N", (p) => p.first.text === "spotter" && p.a <= USUAL_MAX_SETS && p.as("unclear")),
  rule("down at|on? place", (p) => [retag(p.first, "miss"), p.last]),
  rule(
    "almost|not miss",
    (p) =>
      !(p.has("hedge", "correction") && p.follows("comma") && !p.precedes(...PROSE, "repWord")) &&
      p.as("remark", Number.NaN),
  ),
  // "Lost my headphones", «сорвал мозоль»
  rule(
    "mishap remark|unknown",
    (p) =>
      p.follows(...BREAKS, ...PROSE) &&
      p.precedes(...BREAKS) &&
      !p.has("verdict") &&
      !isAdverb(p.last.text) &&
      p.as("remark"),
  ),
  // "The fourth didn't go" is a miss, and "I nearly didn't go" is none.
  rule("skip", (p) => p.has("miss") && p.follows(...PROSE) && retag(p.first, "skip")),
  // "107.5 didn't."
  rule(
    "not",
    (p) =>
      followsLoad(p) &&
      p.precedes(...CLAUSE_ENDS, "which") &&
      !p.has("hedge") &&
      p.first.end - p.first.start > 3 &&
      retag(p.first, "miss"),
  ),
  // «105 мимо», «четвёртый нет», «на четвёртый не хватило»
  rule(
    "noGood",
    (p) =>
      (p.follows("which", "repNumber") || followsLoad(p)) && p.precedes(...SENTENCE_ENDS) && retag(p.first, "miss"),
  ),
  // «Одного повтора не хватило» counts the reps that were not done.
  rule("reps noGood", (p) => p.has("remark") && p.as("unclear")),
  rule("letFall", (p) => p.precedes(...SENTENCE_ENDS) && retag(p.first, "miss")),
];
