import { sortBy, unique } from "../lists.ts";
import type { Exercise } from "./exercise.ts";
import type { Spelling } from "./name-index.ts";

const MAX_OFFERED = 3;
const MIN_LIKENESS = 0.45;

function letterPairs(words: readonly string[]): Set<string> {
  const text = ` ${words.join(" ")} `;
  return new Set(Array.from({ length: text.length - 1 }, (_, at) => text.slice(at, at + 2)));
}

/** Exercises to offer in a question, by Dice's coefficient over letter pairs. Never taken without the answer. */
export function nearExercises(words: readonly string[], spellings: readonly Spelling[]): Exercise[] {
  const said = letterPairs(words);
  const scored = spellings.map(({ words: spelled, exercises }) => {
    const pairs = letterPairs(spelled);
    const shared = [...pairs].filter((pair) => said.has(pair)).length;
    return { exercises, likeness: (2 * shared) / (pairs.size + said.size) };
  });
  const near = scored.filter(({ likeness }) => likeness >= MIN_LIKENESS);
  return unique(sortBy(near, ({ likeness }) => -likeness).flatMap(({ exercises }) => exercises)).slice(0, MAX_OFFERED);
}
