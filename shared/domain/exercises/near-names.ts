import { distance } from "fastest-levenshtein";
import { sortBy, unique } from "../lists.ts";
import type { Exercise } from "./exercise.ts";
import { foldName } from "./folding.ts";
import type { NameIndex } from "./name-index.ts";

const MAX_OFFERED = 3;
const MIN_LIKENESS = 0.45;

function letterPairs(words: readonly string[]): Set<string> {
  const text = ` ${words.join(" ")} `;
  return new Set(Array.from({ length: text.length - 1 }, (_, at) => text.slice(at, at + 2)));
}

/** By position among an index's spellings: how many letter pairs each has, and which hold each pair. */
interface PairIndex {
  sizes: number[];
  holders: Map<string, number[]>;
}

const pairIndexes = new WeakMap<NameIndex, PairIndex>();

function pairIndexOf(index: NameIndex): PairIndex {
  const known = pairIndexes.get(index);
  if (known) return known;
  const holders: PairIndex["holders"] = new Map();
  const sizes = index.spellings.map(({ words }, at) => {
    const pairs = letterPairs(words);
    for (const pair of pairs) (holders.get(pair) ?? holders.set(pair, []).get(pair))?.push(at);
    return pairs.size;
  });
  pairIndexes.set(index, { sizes, holders });
  return { sizes, holders };
}

function alike(said: ReadonlySet<string>, index: NameIndex): { exercises: readonly Exercise[]; likeness: number }[] {
  const { sizes, holders } = pairIndexOf(index);
  const shared = new Map<number, number>();
  for (const pair of said) for (const at of holders.get(pair) ?? []) shared.set(at, (shared.get(at) ?? 0) + 1);
  const near = [];
  for (const [at, count] of shared) {
    const likeness = (2 * count) / ((sizes[at] ?? 0) + said.size);
    if (likeness >= MIN_LIKENESS) near.push({ at, exercises: index.spellings[at]?.exercises ?? [], likeness });
  }
  return sortBy(near, ({ at }) => at);
}

/** Exercises to offer in a question, by Dice's coefficient over letter pairs. Never taken without the answer. */
export function nearExercises(words: readonly string[], indexes: readonly NameIndex[]): Exercise[] {
  const said = letterPairs(words);
  const near = indexes.flatMap((index) => alike(said, index));
  return unique(sortBy(near, ({ likeness }) => -likeness).flatMap(({ exercises }) => exercises)).slice(0, MAX_OFFERED);
}

const MOST_WRONG_LETTERS = 2;
const LETTERS_PER_WRONG_ONE = 4;

/** Whether a name is within a letter or two of the exercise's, as a typo or a mishearing is. */
export function isMisspelt(said: string, exercise: Exercise): boolean {
  const heard = foldName(said).replace(/s$/, "");
  const allowed = Math.min(MOST_WRONG_LETTERS, Math.floor(heard.length / LETTERS_PER_WRONG_ONE));
  // Two letters that have changed places are one slip.
  const swapped = [...heard]
    .slice(1)
    .map((letter, at) => heard.slice(0, at) + letter + heard[at] + heard.slice(at + 2));
  return [...Object.values(exercise.names), ...exercise.aliases]
    .map((name) => foldName(name).replace(/s$/, ""))
    .some((name) => distance(heard, name) <= allowed || (allowed > 0 && swapped.includes(name)));
}
