import { sum } from "../../../numbers.ts";
import { MAX_SETS } from "../../limits.ts";
import { is, isAny } from "../../term.ts";
import { type Fork, type Group, isBareTotal, saidBefore, sizeOf } from "../group.ts";
import { type Load, loadOf } from "../loads.ts";
import type { Traits } from "../traits.ts";
import { append } from "./append.ts";
import { type Draft, doubt, type Expansion } from "./drafts.ts";
import { patch, targetsOf } from "./patch.ts";

/** "Three sets: 60 for 10, 70 for 8, 80 for 6" counts the sets of several groups. So does "three sets in total". */
function dropTotals(groups: Group[], fork: Fork): void {
  groups.forEach((group, index) => {
    const { count, marks } = group;
    if (count === undefined || isBareTotal(group)) return;
    const own = sizeOf({ ...group, count: undefined });
    // "100 for 5, 100 for 5, 100 for 4, three sets"
    const sumsUp =
      index > 1 &&
      index === groups.length - 1 &&
      groups.every((each) => (each === group || !each.count) && each.loads[0]?.value === group.loads[0]?.value);
    const isTotal = (marks.has("total") || sumsUp) && groups.length > 1;
    const others = isTotal ? groups.filter((each) => each !== group) : groups.slice(index + 1, index + 1 + MAX_SETS);
    const fits = others.length > 0 && own + sum(others.map(sizeOf)) === count;
    if (
      !fits ||
      (!isTotal &&
        (!saidBefore(group, "count", "reps") ||
          others.some((each) => each.which || each.count || each.marks.has("more"))))
    )
      return;
    const isOneBreath = marks.has("tied") || marks.has("byX") || group.terms.some((term) => is(term, "byOf"));
    const changesManner = saidBefore(group, "reps", "load") && others.every((each) => saidBefore(each, "load", "reps"));
    if (isTotal || marks.has("colon") || (count > 2 && !changesManner && (!isOneBreath || fork())))
      group.count = undefined;
  });
}

/** "70 for 8 and 80 for 5, two sets each". */
function shareCount(groups: readonly Group[]): void {
  const [last, ...others] = groups.toReversed();
  const countsEach = last?.marks.has("each") && last.order.at(-1) === "count";
  if (
    !countsEach ||
    others.some(({ count, which, reps, loads }) => count || which || reps.length !== 1 || loads.length !== 1)
  )
    return;
  for (const group of others) group.count = last?.count;
}

const plannedDraft = (
  { load, unit, bw, reps, repsTo, warmup = false }: Traits["planned"][number],
  group: Group,
): Draft => ({
  load: load === null ? undefined : { load, unit, bw },
  reps: repsTo ? undefined : reps,
  warmup,
  declared: true,
  group,
});

function loadsOf(e: Expansion, group: Group): Load[] | undefined {
  const loads: Load[] = [];
  for (const term of group.loads) {
    const load = loadOf(term, loads.at(-1) ?? e.carried ?? e.drafts.at(-1)?.load, e.traits);
    if (!load) return undefined;
    loads.push(load);
  }
  return loads;
}

/** "Added 2.5 to my press, so 47.5 for 5": a comparison with an earlier day, before the load itself. */
const isPreamble = ({ order, loads }: Group, next: Group | undefined, { bodyweight }: Traits): boolean =>
  !bodyweight &&
  order.join() === "load" &&
  loads.every((load) => isAny(load, ["change", "lastLoad"])) &&
  !!next?.loads.some((load) => !is(load, "change"));

/** "Four sets: two at 80 for 6 and two at 70 for 10". */
const isHeading = ([first, ...others]: readonly Group[]): boolean =>
  first?.order.join() === "count" &&
  others.every((each) => !each.which && each.reps.length > 0) &&
  first.count === sum(others.map(sizeOf));

/** What the athlete says they set out to do. */
interface Intention {
  asPlanned?: Group;
  load?: Load | undefined;
  reps?: number | undefined;
}

/** Turns groups into sets: counts are spelt out, and what a group leaves unsaid comes from the set before or the plan. */
export function expand(groups: Group[], traits: Traits, fork: Fork, { asPlanned, load, reps }: Intention): Expansion {
  dropTotals(groups, fork);
  shareCount(groups);
  const drafts = asPlanned ? traits.planned.map((set) => plannedDraft(set, asPlanned)) : [];
  const e: Expansion = { groups, traits, fork, drafts, doubts: [], carried: load, aimedReps: reps };
  groups.forEach((group, index) => {
    if (index === 0 && (isPreamble(group, groups[1], traits) || isHeading(groups))) return;
    const loads = loadsOf(e, group);
    const targets = targetsOf(e, group, asPlanned !== undefined);
    if (!loads) doubt(e, group, "unclear");
    else if (targets) patch(e, targets, group, loads);
    else append(e, group, loads, index);
  });
  return e;
}
