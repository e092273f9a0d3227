// Remarks hold numbers too: "checked my phone twice", "one shoulder is sore", «на улице минус 10».

import { USUAL_MAX_REPS } from "../../limits.ts";
import { CLAUSE_ENDS, LIFTING, PREPOSITIONS, PROSE, type Tag } from "../../tags.ts";
import { is, isAny, neighbour, seekAny, type Term, termAt } from "../../term.ts";

const TALK: readonly Tag[] = [...PROSE, "painWord", "thingWord", "sessionWord", "skip"];
const UNMISTAKABLE: readonly Tag[] = ["chain", "rpe", "written", "bw", "change"];
const LIMITS: readonly Tag[] = [...CLAUSE_ENDS, ...LIFTING];
/** Each shows that the words are about the sets. */
// biome-ignore format: a plain list
const OF_SETS: readonly Tag[] = [
  "name", "which", "setWord", "miss", "attempt", "got", "only", "correction", "up", "down", "each", "total", "warmup",
  "working",
];

export const isTalk = (term: Term): boolean => isAny(term, TALK) && !is(term, "verdict");

const isUnmistakable = (term: Term): boolean =>
  isAny(term, UNMISTAKABLE) || !!term.unit || (is(term, "load") && !is(term, "signed") && term.value > USUAL_MAX_REPS);

const isOneWord = ({ start, end, text }: Term): boolean => end - start === text.length;

/** "One", "zero", "double" and "one more" often begin a remark, where "for 5 twice" and "ten eight six" end the sets. */
const leadsRemarks = (term: Term): boolean =>
  (isAny(term, ["spoken", "more"]) && term.value <= 1) || (is(term, "reps") && isOneWord(term));

/** "Twice", "at 7" and "minus 10" often end one. */
const endsRemarks = (term: Term): boolean => isAny(term, ["byAt", "signed"]) || (is(term, "sets") && isOneWord(term));

/** The talk around a number, when the number may belong to that and not to the sets. */
export function remarkAround(terms: readonly Term[], at: number): Term[] | undefined {
  const term = termAt(terms, at);
  if (isUnmistakable(term)) return undefined;
  const [from, to] = [seekAny(terms, at, -1, LIMITS), seekAny(terms, at, 1, LIMITS)];
  const [opening, closing] = [termAt(terms, from), termAt(terms, to)];
  const stretch = terms.slice(from + 1, to);
  const isOfSets = is(opening, "next") || stretch.some((each) => each !== term && isAny(each, OF_SETS));
  const hasOthers = ([-1, 1] as const).some((step) => isAny(termAt(terms, seekAny(terms, at, step, LIFTING)), LIFTING));
  if (isOfSets || !hasOthers || isAny(closing, LIFTING)) return undefined;
  const [before, after] = ([-1, 1] as const).map((step) => neighbour(terms, at, step, [...PREPOSITIONS, "today"]));
  const follows = !!before && isTalk(before);
  const leads = !!after && (isTalk(after) || (term.value === 0 && is(after, "feelWord")));
  // With no pause before it, only the likeliest words are in doubt.
  const isPassing = isAny(opening, LIFTING)
    ? (leads && leadsRemarks(term)) || (follows && endsRemarks(term))
    : leads || (follows && (!is(term, "N") || is(term, "byFor")));
  return isPassing ? stretch : undefined;
}
