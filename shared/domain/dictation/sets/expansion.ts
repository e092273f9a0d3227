import type { LiftSet } from "../../lifting/workout.ts";
import { sum } from "../../numbers.ts";
import type { Unparsed } from "../dictation.ts";
import { isRpe, isWhole, MAX_REPS, MAX_SETS } from "../limits.ts";
import { is, type Term } from "../term.ts";
import { type Fork, type Group, saidBefore, sizeOf } from "./group.ts";
import { bodyAlone, isPlausible, type Load, loadOf, shifted } from "./loads.ts";
import type { Traits } from "./traits.ts";

/** A set while it is being put together. */
interface Draft {
  load?: Load | undefined;
  reps?: number | undefined;
  rpe?: number | undefined;
  warmup: boolean;
  /** It comes from a count or the plan, so later words may describe it. */
  declared: boolean;
  group: Group;
}

export interface Doubt {
  terms: readonly Term[];
  reason: Unparsed["reason"];
}

const MOST_LOADED_REPS = 60;

/** "Three sets: 60 for 10, 70 for 8, 80 for 6" counts the sets of several groups. So does "three sets in total". */
function dropTotals(groups: Group[], fork: Fork): void {
  groups.forEach((group, index) => {
    const { count, marks } = group;
    if (count === undefined) return;
    const own = sizeOf({ ...group, count: undefined });
    const isTotal = marks.has("total") && groups.length > 1;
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
    if (isTotal || marks.has("colon") || (count > 2 && (!isOneBreath || fork()))) group.count = undefined;
  });
}

/** Turns groups into sets: counts are spelt out, and what a group leaves unsaid comes from the set before or the plan. */
export class Expansion {
  readonly doubts: Doubt[] = [];
  private drafts: Draft[] = [];
  private carried: Load | undefined;

  constructor(
    private readonly groups: Group[],
    private readonly traits: Traits,
    private readonly fork: Fork,
    start: { asPlanned?: Group; load?: Load | undefined },
  ) {
    dropTotals(groups, fork);
    this.carried = start.load;
    const { asPlanned } = start;
    if (asPlanned) this.drafts = traits.planned.map((set) => this.plannedDraft(set, asPlanned));
    groups.forEach((group, index) => {
      const loads = this.loadsOf(group);
      const targets = this.targetsOf(group, asPlanned !== undefined);
      if (!loads) this.doubt(group, "unclear");
      else if (targets) this.patch(targets, group, loads);
      else this.append(group, loads, index);
    });
  }

  private plannedDraft(
    { load, unit, bw, reps, repsTo, warmup = false }: Traits["planned"][number],
    group: Group,
  ): Draft {
    return {
      load: load === null ? undefined : { load, unit, bw },
      reps: repsTo ? undefined : reps,
      warmup,
      declared: true,
      group,
    };
  }

  private doubt({ terms }: Group, reason: Doubt["reason"]): void {
    this.doubts.push({ terms, reason });
  }

  private loadsOf(group: Group): Load[] | undefined {
    const loads: Load[] = [];
    for (const term of group.loads) {
      const load = loadOf(term, loads.at(-1) ?? this.carried ?? this.drafts.at(-1)?.load, this.traits);
      if (!load) return undefined;
      loads.push(load);
    }
    return loads;
  }

  /** The sets already said that a group describes; undefined when it adds sets. */
  private targetsOf(group: Group, asPlanned: boolean): Draft[] | undefined {
    const { which, marks } = group;
    const working = this.drafts.filter((draft) => !draft.warmup || marks.has("warmup"));
    const last = working.at(-1);
    if (!last || marks.has("more")) return undefined;
    const describes = group.loads.length === 0 && group.reps.length === 0 && group.count === undefined;
    if (!which)
      return asPlanned && group === this.groups[0] && !marks.has("and") ? this.resized(working, group) : undefined;
    if (is(which, "others"))
      return working.filter((draft) => (describes ? draft.rpe === undefined : !draft.group.which));
    if (is(which, "all")) {
      const latest = working.filter((draft) => draft.group === last.group);
      return latest.length > 1 && describes
        ? latest
        : working.length === 1 && which.count
          ? this.resized(working, { ...group, count: which.count })
          : working;
    }
    if (group.step && which.value === 0 && last.declared) return working;
    const from = is(which, "following")
      ? working.findLastIndex((draft) => draft.group.which) + 1 || working.length
      : which.value;
    const count = Math.max(which.count ?? 1, which.value < 0 ? 0 : group.rpes.length);
    const targets = working.slice(from, from < 0 ? undefined : from + count);
    if (targets.length < count) return undefined;
    if (
      describes ||
      marks.has("correction") ||
      targets.some((draft) => draft.reps === undefined || (draft.load === undefined && group.loads.length > 0))
    )
      return targets;
    if (!targets.every((draft) => draft.declared)) return undefined;
    if (which.value >= 0 || marks.has("only") || marks.has("got") || marks.has("but") || marks.has("remark"))
      return targets;
    // "Two sets of 8 and the last set 6" is three sets.
    const adds = marks.has("next") || (last.group.count === 2 && !asPlanned) || (marks.has("and") && !this.fork());
    return adds ? undefined : targets;
  }

  private resized(drafts: Draft[], group: Group): Draft[] {
    const size = group.count ?? (group.reps.length > 1 ? group.reps.length : drafts.length);
    const sized = Array.from({ length: Math.min(size, MAX_SETS) }, (_, at) => drafts[at] ?? drafts.at(-1)).flatMap(
      (draft) => (draft ? [{ ...draft }] : []),
    );
    this.drafts = [...this.drafts.filter((draft) => !drafts.includes(draft)), ...sized];
    return sized;
  }

  private patch(targets: Draft[], group: Group, loads: readonly Load[]): void {
    if (targets.length === 0 || [loads, group.reps].some(({ length }) => length > 1 && length !== targets.length)) {
      this.doubt(group, "unclear");
    }
    targets.forEach((draft, at) => {
      const load = loads[at] ?? loads[0] ?? draft.load ?? this.carried;
      draft.load = load && shifted(load, (group.step ?? 0) * at);
      draft.reps = group.reps[at] ?? group.reps[0] ?? draft.reps;
      draft.warmup ||= group.marks.has("warmup");
      if (group.reps.length + loads.length > 0) draft.group = group;
      this.carried = draft.load;
    });
    this.rate(targets, group);
    this.cutShort(targets, group);
  }

  private repsOf(group: Group, index: number): number[] {
    const { marks, reps } = group;
    const [previous, next] = [
      this.drafts.at(-1),
      this.groups.slice(index + 1, index + MAX_SETS).find((each) => each.reps.length > 0),
    ];
    if (reps.length > 0) return reps;
    if (marks.has("miss")) return (group.failedRep ?? 0) > 1 ? [(group.failedRep ?? 0) - 1] : [];
    const wasHeading = previous && saidBefore(previous.group, "reps", "load") && previous.group.count === undefined;
    if (previous?.reps && (marks.has("more") || marks.has("same") || wasHeading)) return [previous.reps];
    const isShared = next?.marks.has("each") || next?.terms.some((term) => is(term, "byOf"));
    return next && isShared && next.count === undefined && next.reps.length === 1 ? next.reps : [];
  }

  /** A count after a list of another length repeats its last member: "for 10, then 8 twice". */
  private spelled(group: Group, reps: number[]): (number | undefined)[] | undefined {
    const size =
      group.count ??
      (this.groups.length === 1 && reps.length <= 1 ? this.traits.rounds : undefined) ??
      Math.max(sizeOf(group), reps.length);
    if (!isWhole(size, 1, MAX_SETS * 2)) return undefined;
    if (reps.length <= 1) return Array.from({ length: size }, () => reps[0]);
    if (reps.length === size) return reps;
    return saidBefore(group, "reps", "count")
      ? [...reps, ...Array.from({ length: size - 1 }, () => reps.at(-1))]
      : undefined;
  }

  private append(group: Group, loads: readonly Load[], index: number): void {
    const { marks, which } = group;
    const reps = this.repsOf(group, index);
    const next = this.groups[index + 1];
    const onlySetsLoad = reps.length === 0 && group.count === undefined && next?.loads.length === 0;
    const isTried = reps.length === 0 && (marks.has("miss") || (marks.has("attempt") && next !== undefined));
    const inherited = loads.at(-1) ?? this.carried;
    if (marks.has("change") && loads.length === 0 && this.drafts.length > 0 && reps.length > 0) {
      this.doubt(group, "no_load");
      return;
    }
    this.carried = inherited;
    if (onlySetsLoad || isTried) return;
    const spelled = this.spelled(group, reps);
    const skipsSets = which !== undefined && which.value > this.drafts.length;
    if (
      !spelled ||
      skipsSets ||
      (loads.length > 1 && loads.length !== spelled.length) ||
      (group.step && spelled.length === 1)
    ) {
      this.doubt(group, "unclear");
      return;
    }
    const added = spelled.map((each, at): Draft => {
      const load = loads[at] ?? inherited;
      return {
        load: load && shifted(load, (group.step ?? 0) * at),
        reps: each,
        warmup: marks.has("warmup"),
        declared: group.count !== undefined && !which,
        group,
      };
    });
    this.drafts.push(...added);
    this.carried = added.at(-1)?.load;
    this.rate(added, group);
    this.cutShort(added, group);
  }

  private rate(drafts: readonly Draft[], group: Group): void {
    const { rpes } = group;
    if (rpes.length === 0) return;
    const rated =
      rpes.length === 1 || rpes.length === drafts.length
        ? drafts
        : this.drafts.filter((draft) => draft.rpe === undefined && !draft.warmup);
    if (!rpes.every(isRpe) || (rpes.length > 1 && rpes.length !== rated.length)) this.doubt(group, "unclear");
    else for (const [at, draft] of rated.entries()) draft.rpe = rpes[at] ?? rpes[0];
  }

  /** A missed set records the reps that were completed. */
  private cutShort(drafts: readonly Draft[], group: Group): void {
    const { marks, failedRep, reps } = group;
    const last = drafts.at(-1);
    if (!last?.reps || marks.has("got") || marks.has("only") || marks.has("written")) return;
    const before = this.drafts[this.drafts.indexOf(last) - 1];
    const fellShort = (before?.reps ?? 0) > last.reps && before?.load?.load === last.load?.load;
    if (failedRep === -1) last.reps -= fellShort || (!last.declared && !marks.has("attempt") && this.fork()) ? 0 : 1;
    else if (failedRep !== undefined) last.reps = Math.min(last.reps, failedRep - 1);
    else if (marks.has("miss") && reps.length === 1 && drafts.length === 1) {
      if (last.reps === 1 && (marks.has("attempt") || !this.fork())) last.reps = 0;
      else if (marks.has("attempt")) this.doubt(group, "no_reps");
    }
  }

  private loadFor(draft: Draft, at: number): Load | undefined {
    const { planned, bodyweight, loadOptional, last } = this.traits;
    const { load = null, unit = this.traits.unit, bw = false } = planned[at] ?? planned.at(-1) ?? {};
    if (draft.load) return draft.load;
    if (bodyweight && !this.traits.assisted && !load) return bodyAlone(this.traits);
    if (load !== null) return { load, unit, bw };
    return loadOptional && !this.traits.assisted && (last?.bw ?? true) ? bodyAlone(this.traits) : undefined;
  }

  /** The sets that are whole and plausible. The others become doubts. */
  sets(): LiftSet[] {
    return this.drafts.flatMap((draft, at) => {
      const { reps, rpe, warmup, group } = draft;
      const load = this.loadFor(draft, at);
      if (reps === 0) return [];
      if (reps === undefined) this.doubt(group, "no_reps");
      else if (!load) this.doubt(group, "no_load");
      else if (
        !isWhole(reps, 1, load.bw ? MAX_REPS : MOST_LOADED_REPS) ||
        !isPlausible(load, this.drafts[at - 1]?.load, this.traits)
      )
        this.doubt(group, "implausible");
      else return [{ ...load, reps, ...(rpe && { rpe }), ...(warmup && { warmup }) }];
      return [];
    });
  }
}
