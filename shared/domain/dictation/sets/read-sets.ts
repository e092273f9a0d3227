import type { LiftSet } from "../../lifting/workout.ts";
import { BODYWEIGHT_RANGE } from "../limits.ts";
import { is, type Term } from "../term.ts";
import { audit } from "./expansion/audit.ts";
import { checkedSets } from "./expansion/checks.ts";
import type { Doubt } from "./expansion/drafts.ts";
import { expand } from "./expansion/expand.ts";
import { type Fork, type Group, newGroup } from "./group.ts";
import { gather } from "./grouping/gather.ts";
import { choicesFirst, ordinalsAsReps } from "./grouping/ordinals.ts";
import { loadOf } from "./loads.ts";
import { looseClauses } from "./loose-words.ts";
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
function isNoSet({ loads: [load], reps, order, marks, which }: Group, index: number): boolean {
  const isWeighIn =
    index > 0 &&
    load !== undefined &&
    is(load, "labelled") &&
    !is(load, "tied") &&
    !which &&
    load.value >= BODYWEIGHT_RANGE[0] &&
    order.length === 1;
  return isWeighIn || (marks.has("warmup") && reps.length === 0 && order.length > 0);
}

function readOnce(terms: readonly Term[], traits: Traits, fork: Fork): SetsRead {
  const grouping = gather(terms, traits, fork);
  const groups = grouping.groups.filter((group, index) => group.terms.length > 0 && !isNoSet(group, index));
  const [asPlanned, plannedLoad] = [
    terms.find((term) => is(term, "asPlanned")),
    terms.find((term) => is(term, "plannedLoad") && term.start < (groups[0]?.terms[0]?.start ?? 0)),
  ];
  const followsPlan = asPlanned && (traits.planned.length > 0 || groups.length === 0);
  const expansion = expand(groups, traits, fork, {
    ...(followsPlan && { asPlanned: { ...newGroup(), terms: [asPlanned] } }),
    load: plannedLoad && loadOf(plannedLoad, undefined, traits),
    reps: terms.find((term) => is(term, "plannedReps"))?.value,
  });
  audit(expansion);
  const sets = checkedSets(expansion);
  const doubts = [
    ...expansion.doubts,
    ...grouping.strays.map((stray) => ({ terms: [stray], reason: "unclear" as const })),
    ...(sets.length > 0 ? looseClauses(grouping) : []).map((clause) => ({ terms: clause, reason: "unclear" as const })),
  ];
  if (followsPlan && traits.planned.length === 0) doubts.push({ terms: [asPlanned], reason: "no_plan" });
  const missed = grouping.missed || groups.some(({ marks, reps }) => marks.has("miss") || reps.includes(0));
  return { sets, missed, used: groups.flatMap((group) => group.terms), doubts };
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
