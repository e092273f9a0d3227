import type { Tag } from "../tags.ts";
import type { Term } from "../term.ts";
import type { Phrases } from "./lexicon.ts";

export type Meaning = Pick<Term, "tags" | "value" | "modality">;

/** A tree of phrases, a word to a level. */
export interface PhraseTree {
  meaning?: Meaning;
  next?: Map<string, PhraseTree>;
}

export interface Definition extends Pick<Meaning, "modality"> {
  tag: Tag;
  phrases: Phrases;
}

interface Entry {
  phrase: string;
  definition: Definition;
}

const OPENING_LETTERS = 2;
const INNERMOST_CHOICE = /\(([^()]*)\)/;

const openingOf = (text: string): string => text.slice(0, OPENING_LETTERS).trimEnd();

/** Makes a phrase's choices, until its first `letters` are settled. */
function spellings(phrase: string, letters = Number.POSITIVE_INFINITY): string[] {
  const choice = phrase.indexOf("(") < letters && INNERMOST_CHOICE.exec(phrase);
  if (!choice) return [phrase];
  return (choice[1] ?? "")
    .split("|")
    .flatMap((option) => spellings(phrase.replace(choice[0], option).trimStart(), letters));
}

function plant(root: PhraseTree, { phrase, definition: { tag, modality } }: Entry): void {
  const [pattern = "", value] = phrase.split("=");
  for (const spelling of spellings(pattern)) {
    let node = root;
    for (const word of spelling.split(" ").filter(Boolean)) {
      node.next ??= new Map();
      const child = node.next.get(word) ?? {};
      node.next.set(word, child);
      node = child;
    }
    const known = node.meaning ?? { tags: [], value: Number.NaN };
    node.meaning = {
      tags: known.tags.includes(tag) ? known.tags : [...known.tags, tag],
      value: value ? Number(value) : known.value,
      modality: modality ?? known.modality,
    };
  }
}

/**
 * Finds the phrases that begin with a word. Spelling out every choice would slow each cold start, so entries wait under
 * their opening letters until a word with those letters is looked up.
 */
export function phraseFinder(definitions: readonly Definition[]): (word: string) => PhraseTree | undefined {
  const root: PhraseTree = {};
  const waiting = new Map<string, Entry[]>();
  for (const definition of definitions) {
    for (const entry of definition.phrases.split(/[;\n]/)) {
      for (const phrase of spellings(entry.trim(), OPENING_LETTERS)) {
        const opening = openingOf(phrase);
        const entries = waiting.get(opening) ?? [];
        entries.push({ phrase, definition });
        waiting.set(opening, entries);
      }
    }
  }
  return (word) => {
    const planted = root.next?.get(word);
    if (planted) return planted;
    const opening = openingOf(word);
    const entries = waiting.get(opening);
    if (!entries) return undefined;
    for (const entry of entries) plant(root, entry);
    waiting.delete(opening);
    return root.next?.get(word);
  };
}
