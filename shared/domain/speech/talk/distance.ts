import { round } from "../../numbers.ts";
import { RECORD_KMS } from "../../running/distances.ts";
import { toKm } from "../../units.ts";
import { isA, phraseAt } from "../words/lookup.ts";
import { type Clause, isNumber } from "./clauses.ts";

/** 13.1 miles and 21 km are both the half marathon. */
const asUsuallyCalled = (km: number): number =>
  RECORD_KMS.find((each) => Math.abs(km / each - 1) < 0.006) ?? round(km, 3);

/** The distance of "my best 5k" or "a half marathon", and the words that give it. */
export function distanceIn(words: Clause): { km: number; words: Clause } | undefined {
  const at = words.findIndex(
    (word, index) => isNumber(word) && isA(words[index + 1], "k", "kmWord", "mileWord", "m", "metreWord"),
  );
  const [count, unit] = [words[at]?.value, words[at + 1]];
  if (count !== undefined) {
    const km = isA(unit, "mileWord") ? toKm(count, "mi") : isA(unit, "m", "metreWord") ? count / 1000 : count;
    return { km: asUsuallyCalled(km), words: words.slice(at, at + 2) };
  }
  return words
    .flatMap((_, index) => {
      const named = phraseAt(words, index, "km") ?? phraseAt(words, index, "raceName");
      return named ? { km: named.value, words: words.slice(index, index + named.length) } : [];
    })
    .at(0);
}
