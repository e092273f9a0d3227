import type { LiftSet } from "../../lifting/workout.ts";
import { BODYWEIGHT_RANGE } from "../limits.ts";
import { CLAUSE_ENDS, LIFTING } from "../tags.ts";
import { around, is, isAny, retag, type Term, termAt } from "../term.ts";
import { type Doubt, Expansion } from "./expansion.ts";
import { type Fork, type Group, newGroup } from "./group.ts";
import { choicesFirst, Grouping } from "./grouping.ts";
import { loadOf } from "./loads.ts";
import type { Traits } from "./traits.ts";

export interface SetsRead {
  sets: LiftSet[];
  alternative?: LiftSet[];
  missed: boolean;
  /** The terms whose numbers are in the sets. */
  used: Term[];
  doubts: Doubt[];
}

/** «Вес 82» on its own after the sets is the athlete's, and a warm-up with no reps is a remark. */
function isNoSet({ loads: [load], reps, order, marks }: Group, index: number): boolean {
  const isWeighIn =
    index > 0 && load !== undefined && is(load, "labelled") && load.value >= BODYWEIGHT_RANGE[0] && order.length === 1;
  return isWeighIn || (marks.has("warmup") && reps.length === 0 && order.length > 0);
}

function readOnce(terms: readonly Term[], traits: Traits, fork: Fork): SetsRead {
  const grouping = new Grouping(terms, traits, fork);
  const groups = grouping.groups.filter((group, index) => group.terms.length > 0 && !isNoSet(group, index));
  const [asPlanned, plannedLoad] = [
    terms.find((term) => is(term, "asPlanned")),
    terms.find((term) => is(term, "plannedLoad")),
  ];
  const followsPlan = asPlanned && (traits.planned.length > 0 || groups.length === 0);
  const expansion = new Expansion(groups, traits, fork, {
    ...(followsPlan && { asPlanned: { ...newGroup(), terms: [asPlanned] } }),
    load: plannedLoad && loadOf(plannedLoad, undefined, traits),
  });
  const sets = expansion.sets();
  const doubts = [
    ...expansion.doubts,
    ...grouping.strays.map((stray) => ({ terms: [stray], reason: "unclear" as const })),
  ];
  if (followsPlan && traits.planned.length === 0) doubts.push({ terms: [asPlanned], reason: "no_plan" });
  const missed = grouping.missed || groups.some(({ marks, reps }) => marks.has("miss") || reps.includes(0));
  return { sets, missed, used: groups.flatMap((group) => group.terms), doubts };
}

/** Beside a miss, a bare ordinal is the rep: "90 for 4, failed the fifth". */
function ordinalsAsReps(terms: readonly Term[]): Term[] {
  let [reps, count] = [0, 1];
  return terms.map((term, at) => {
    const said = term.parts?.at(1)?.value ?? term.value;
    if (is(term, "sets") || is(term, "times")) count = term.value;
    else if (is(term, "chain") || is(term, "reps") || is(term, "N")) reps = said;
    if (!is(term, "which") || is(term, "setWord") || term.count !== 1 || term.value < 1) return term;
    const rep = term.value + 1;
    const clause = around(terms, at, CLAUSE_ENDS);
    const isRep =
      (rep === reps + 1 || (rep <= reps && rep > (count === 1 ? 1 : count + 1)) || reps > BODYWEIGHT_RANGE[0]) &&
      clause.some((each) => is(each, "miss"));
    return isRep &&
      !isAny(termAt(terms, at + 1), LIFTING) &&
      !clause.some((each) => each.start > term.start && (is(each, "chain") || is(each, "got")))
      ? { ...retag(term, "repNumber"), value: rep }
      : term;
  });
}

/** The sets of one exercise, from the terms that are about it. */
export function readSetsOf(said: readonly Term[], traits: Traits): SetsRead {
  const terms = choicesFirst(ordinalsAsReps(said));
  let forked = false;
  const likeliest = readOnce(terms, traits, () => {
    forked = true;
    return false;
  });
  if (!forked) return likeliest;
  const other = readOnce(terms, traits, () => true);
  const differs = other.doubts.length === 0 && JSON.stringify(other.sets) !== JSON.stringify(likeliest.sets);
  return differs ? { ...likeliest, alternative: other.sets } : likeliest;
}
