import type { Language } from "../../athlete/athlete.ts";
import { stem } from "../../exercises/folding.ts";
import { modalitySchema } from "../../lifting/workout.ts";
import { TAGS, type Tag } from "../tags.ts";
import type { Term } from "../term.ts";
import { en } from "./en.ts";
import type { Lexicon, Phrases } from "./lexicon.ts";
import { ru } from "./ru.ts";

export const LEXICONS: Record<Language, Lexicon> = { en, ru };

export type Meaning = Pick<Term, "tags" | "value" | "modality">;

/** A tree of phrases, a word to a level. */
export interface PhraseTree {
  meaning?: Meaning;
  next?: Map<string, PhraseTree>;
}

function choices(phrase: string): string[] {
  const choice = /\(([^()]*)\)/.exec(phrase);
  if (!choice) return [phrase];
  return (choice[1] ?? "").split("|").flatMap((option) => choices(phrase.replace(choice[0], option)));
}

function plant(root: PhraseTree, phrases: Phrases, tag: Tag, extra: Partial<Meaning> = {}): void {
  for (const entry of phrases.split(/[;\n]/)) {
    const [phrase = "", value] = entry.split("=");
    for (const spelling of choices(phrase)) {
      let node = root;
      for (const word of spelling.split(" ").filter(Boolean)) {
        node.next ??= new Map();
        const child = node.next.get(word) ?? {};
        node.next.set(word, child);
        node = child;
      }
      if (node === root) continue;
      const known = node.meaning ?? { tags: [], value: Number.NaN };
      node.meaning = { ...known, ...extra, tags: [...known.tags, tag], value: value ? Number(value) : known.value };
    }
  }
}

function compile(): { phrases: PhraseTree; everyday: ReadonlySet<string> } {
  const phrases: PhraseTree = {};
  const lexicons = Object.values(LEXICONS);
  for (const { words, modalities } of lexicons) {
    for (const tag of TAGS) plant(phrases, words[tag] ?? "", tag);
    for (const modality of modalitySchema.options) plant(phrases, modalities[modality], "modality", { modality });
  }
  return { phrases, everyday: new Set(lexicons.flatMap(({ everyday }) => everyday.split(/\s+/)).map(stem)) };
}

let compiled: ReturnType<typeof compile> | undefined;

/** Every language at once, because people mix them: «присед 100x5 RPE 8». Built on first use. */
export function vocabulary(): ReturnType<typeof compile> {
  compiled ??= compile();
  return compiled;
}

const NOT_NOUNS = Object.values(LEXICONS).map(({ notNouns }) => notNouns);

export const isVerbLike = (word: string): boolean => NOT_NOUNS.some((shape) => shape.test(word));

export const canQualify = (word: string): boolean =>
  !Object.values(LEXICONS).some(({ notModifiers }) => notModifiers?.test(word));

export const isEveryday = (word: string): boolean => vocabulary().everyday.has(stem(word)) || isVerbLike(word);
