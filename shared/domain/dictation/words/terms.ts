import { foldName } from "../../exercises/folding.ts";
import type { DictationContext } from "../dictation.ts";
import { chains } from "../phrases/chains.ts";
import { circumstances } from "../phrases/circumstances.ts";
import { fractions, grades, mishearings } from "../phrases/hearing.ts";
import { positions } from "../phrases/positions.ts";
import { quantities } from "../phrases/quantities.ts";
import { relations } from "../phrases/relations.ts";
import { roles } from "../phrases/roles.ts";
import { HEADS, type Tag } from "../tags.ts";
import { altered, is, isAny, newTerm, retag, type Term, termAt } from "../term.ts";
import { writtenLine } from "../written.ts";
import { liftAsides } from "./asides.ts";
import { joinNumbers } from "./spoken-numbers.ts";
import { tagWords } from "./tagging.ts";
import { tokenize } from "./tokens.ts";

const PASSES = [fractions, mishearings, quantities, positions, circumstances, relations, ...chains, roles];

function without(terms: readonly Term[], tags: readonly Tag[]): Term[] {
  const kept: Term[] = [];
  let lead: number | undefined;
  for (const term of terms) {
    if (isAny(term, tags)) lead ??= term.lead ?? term.start;
    else {
      kept.push(lead === undefined ? term : altered(term, { lead }));
      lead = undefined;
    }
  }
  return kept;
}

function wordsByLine(text: string, context: DictationContext): Term[] {
  const terms: Term[] = [];
  let start = 0;
  for (const line of text.split("\n")) {
    const end = start + line.length;
    const words = writtenLine(line, start, context) ?? joinNumbers(tagWords(tokenize(line, start), context.names));
    for (const word of words) terms.push(word);
    terms.push(newTerm(["line"], "\n", end, end));
    start = end + 1;
  }
  return terms;
}

function withHousemates(terms: Term[], { housemates = [] }: DictationContext): Term[] {
  const names = housemates.map(foldName);
  const acts = (at: number): boolean =>
    isAny(termAt(terms, at + 1), [...HEADS, "did", "got"]) && !is(termAt(terms, at - 1), "with");
  return terms.map((term, at) =>
    is(term, "unknown") && names.includes(term.text) && acts(at) ? retag(term, "other") : term,
  );
}

/** Every stage that needs no knowledge of the exercise: from text to quantities, names and remarks. */
export function termsOf(text: string, context: DictationContext): Term[] {
  const words = withHousemates(without(grades(wordsByLine(text, context)), ["filler"]), context);
  const spoken = without(liftAsides(words, text), ["did", "was", "self", "request"]);
  return PASSES.reduce((terms, rewrite) => rewrite(terms), spoken);
}
