import { sum } from "../../numbers.ts";
import { isRpe, USUAL_MAX_SETS } from "../limits.ts";
import { BREAKS, CLAUSE_ENDS, LIFTING, PREPOSITIONS, PROSE, SENTENCE_ENDS, type Tag } from "../tags.ts";
import { around, is, isAny, neighbour, seek, type Term, termAt } from "../term.ts";
import { type Fork, type Group, newGroup, type Slot, saidBefore, sizeOf } from "./group.ts";
import { adjoining, chainRoles, type Filling, numberRole, type Situation, timesRole } from "./roles.ts";
import type { Traits } from "./traits.ts";

/** Words that colour the numbers after them. */
const MARKS: readonly Tag[] = ["more", "same", "attempt", "got", "only", "but", "and", "total", "plannedSets"];

/** Words that say the load changed. With no number to them, the next set's load is not the last one's. */
const LOAD_CHANGES: readonly Tag[] = ["up", "down", "off", "heavier", "lighter", "plateWord", "percent"];

const isEmpty = (group: Group): boolean => group.order.length === 0;
const isComplete = (group: Group): boolean => group.reps.length > 0;

/** Gathers one exercise's numbers into groups, a term at a time. */
export class Grouping implements Situation {
  readonly groups: Group[] = [];
  /** Numbers that fit nowhere. */
  readonly strays: Term[] = [];
  group = newGroup();
  at = 0;
  apart = false;
  latest: Situation["latest"] = {};
  marks = new Set<Tag>();
  missed = false;
  private which: Term | undefined;
  private inWarmup = false;
  /** The slots already replaced by the correction under way. */
  private corrected: Set<Slot> | undefined;

  constructor(
    readonly terms: readonly Term[],
    readonly traits: Traits,
    readonly fork: Fork,
  ) {
    this.groups.push(this.group);
    for (; this.at < terms.length; this.at++) {
      const term = termAt(terms, this.at);
      if (isAny(term, LIFTING) || is(term, "lastLoad")) this.readNumber(term);
      else this.readWord(term);
    }
    this.endWarmup();
  }

  private get previous(): Group {
    return this.groups.at(-2) ?? newGroup();
  }

  private readWord(term: Term): void {
    if (isAny(term, [...SENTENCE_ENDS, "next", ...PROSE])) this.corrected = undefined;
    if (isAny(term, [...SENTENCE_ENDS, "next"])) this.endThought(term);
    if (isAny(term, PROSE) && this.which) this.marks.add("remark");
    if (is(term, "which")) {
      this.which = term;
      this.marks.add("which");
    } else if (isAny(term, ["correction", "hedge", "retract"])) this.readCorrection(term);
    else if (is(term, "miss")) this.readMiss();
    else if (is(term, "repNumber")) this.readFailedRep(term);
    else if (is(term, "warmup")) this.readWarmup();
    else if (is(term, "working")) this.inWarmup = false;
    else if (isAny(term, ["each", "total"]) && !isAny(adjoining(this), ["sets"]))
      this.group.marks.add(is(term, "each") ? "each" : "total");
    else for (const mark of MARKS) if (is(term, mark)) this.marks.add(mark);
    if (isAny(term, LOAD_CHANGES) && !is(term, "more")) this.marks.add("change");
    if (is(term, "same") && this.latest.slot === "load" && !isComplete(this.group)) this.group.marks.add("same");
    if (isAny(term, ["more", "same"])) this.readRepetition(term);
  }

  /** "And did that again", «второй подход такой же»: one more set, with no number said. */
  private readRepetition(term: Term): void {
    const isNextSet = this.apart || this.marks.has("and") || this.which !== undefined;
    const isAll =
      isAny(neighbour(this.terms, this.at, 1, ["setWord"]), [...BREAKS, "which"]) &&
      !isAny(termAt(this.terms, this.at - 1), PROSE);
    if (
      !isNextSet ||
      !isAll ||
      !isComplete(this.group) ||
      (is(termAt(this.terms, this.at + 1), "comma") && !this.which && isAny(termAt(this.terms, this.at + 2), LIFTING))
    )
      return;
    this.open();
    this.fill(["reps", { ...term, value: this.latest.reps ?? 0 }]);
    this.adopt(term);
  }

  private endThought(term: Term): void {
    const keepsWarmup = is(term, "line") && is(termAt(this.terms, this.at - 1), "colon");
    this.inWarmup &&= keepsWarmup;
    if (is(term, "next")) this.which = undefined;
    this.marks = new Set(this.which ? ["which", "remark"] : []);
    this.apart ||= is(term, "next") && !isEmpty(this.group);
  }

  private readCorrection(term: Term): void {
    const next = neighbour(this.terms, this.at, 1, [
      "comma",
      "stop",
      "correction",
      "hedge",
      "name",
      "only",
      "got",
      ...PREPOSITIONS,
    ]);
    if (isAny(next, [...LIFTING, "which"]) && !(this.apart && is(term, "hedge"))) {
      this.corrected = new Set();
      this.apart = false;
    } else if (is(term, "retract")) this.strays.push(term);
  }

  /** Before a load it is about that load ("missed 140"); anywhere else, about the sets just said. */
  private readMiss(): void {
    this.missed = true;
    const next = neighbour(this.terms, this.at, 1, ["attempt", ...PREPOSITIONS]);
    const load = is(next, "chain") ? termAt(next.parts ?? [], 0).value : isAny(next, ["N", "load"]) ? next.value : 0;
    const opensClause = isAny(neighbour(this.terms, this.at, -1, PROSE), [...BREAKS, "name"]);
    const current = this.latest.load?.value ?? 0;
    if (load > USUAL_MAX_SETS * 2 && (load > current || (opensClause && load === current) || this.apart))
      this.marks.add("miss").add("attempt");
    else if (this.which?.value !== undefined && this.which.value >= sum(this.groups.map(sizeOf)))
      this.marks.add("miss");
    else this.group.marks.add("miss");
    if (is(termAt(this.terms, this.at + 1), "colon") && is(termAt(this.terms, this.at - 1), "bracket"))
      this.group.marks.add("written");
  }

  private readFailedRep(term: Term): void {
    if (!around(this.terms, this.at, CLAUSE_ENDS).some((each) => is(each, "miss"))) return;
    if (this.which) this.open();
    this.adopt(term);
    this.group.failedRep = term.value;
  }

  private readWarmup(): void {
    const isAfter = isAny(neighbour(this.terms, this.at, -1, ["bracket", "colon", ...PREPOSITIONS, ...PROSE]), LIFTING);
    const leadsOn = isAny(neighbour(this.terms, this.at, 1, PREPOSITIONS), LIFTING);
    if (isAfter && !(leadsOn && this.apart) && !is(termAt(this.terms, this.at + 1), "colon"))
      this.group.marks.add("warmup");
    else if (this.which && !leadsOn) {
      this.open();
      this.adopt(termAt(this.terms, this.at));
      this.group.marks.add("warmup");
    } else
      this.inWarmup = isAny(
        neighbour(this.terms, this.at, 1, ["colon", "line", "name", "setWord", ...PREPOSITIONS, ...PROSE]),
        LIFTING,
      );
  }

  /** A warm-up that nothing ends takes only the first group, or none when that is all there is. */
  private endWarmup(): void {
    const { groups } = this;
    if (!groups.every(({ marks }) => marks.has("warmup") && marks.has("following"))) return;
    const isOneSet = groups.length === 1 && sizeOf(this.group) <= 2;
    for (const { marks } of groups.slice(groups.length > 1 || isOneSet ? 1 : 0)) marks.delete("warmup");
  }

  private fillings(term: Term): Filling[] {
    if (is(term, "chain")) return chainRoles(this);
    const slot = this.slotOf(term);
    return slot ? [[slot, term]] : [];
  }

  private slotOf(term: Term): Slot | undefined {
    if (is(term, "N"))
      return this.corrected?.size === 0 && !isAny(term, ["byFor", "tied"])
        ? this.correctedSlot(term)
        : numberRole(this);
    if (isAny(term, ["times", "repeat"]))
      return this.corrected && this.latest.slot === "reps" ? "reps" : timesRole(this);
    if (is(term, "sets")) return "count";
    if (is(term, "reps")) return "reps";
    return is(term, "rpe") || this.isRating(term) ? "rpe" : "load";
  }

  /** "At 8" is an effort once the load is known. */
  private isRating(term: Term): boolean {
    if (!is(term, "byAt") || !isRpe(term.value)) return false;
    const load = this.latest.load?.value;
    if (this.traits.bodyweight || this.group.loads.length > 0) return isComplete(this.group) || !this.traits.light;
    if (this.traits.light) return load !== undefined && load > term.value * 1.5;
    return true;
  }

  /** "No wait, 85" replaces the number that it is most like. */
  private correctedSlot({ value }: Term): Slot | undefined {
    const distance = (other: number | undefined): number =>
      other ? Math.abs(Math.log(value / other)) : Number.POSITIVE_INFINITY;
    const toLoad = distance(this.latest.load?.value);
    const small = this.group.order.findLast((slot) => slot !== "load");
    const values = { reps: this.latest.reps, count: this.group.count, rpe: this.group.rpes.at(-1) };
    if (!small || toLoad < Math.min(...Object.values(values).map(distance))) return this.latest.load ? "load" : small;
    const other = small === "reps" ? "count" : "reps";
    return distance(values[other]) < distance(values[small]) && (distance(values[small]) > Math.LN2 || this.fork())
      ? other
      : small;
  }

  private readNumber(term: Term): void {
    if (is(term, "change") && around(this.terms, this.at, [...CLAUSE_ENDS, "and"]).some((each) => is(each, "each"))) {
      // "Then added 10 each set for two more sets" leaves the sets already said as they are.
      if (isComplete(this.group) && around(this.terms, this.at, CLAUSE_ENDS).some((each) => is(each, "more"))) {
        this.open();
        this.fill(["load", term]);
        this.apart = false;
      }
      this.group.step = term.value;
      this.group.terms.push(term);
      return;
    }
    if (is(term, "reps") && is(termAt(this.terms, this.at + 1), "each")) this.recount();
    const fillings = this.fillings(term);
    if (fillings.length === 0) this.strays.push(term);
    else if (!this.correct(fillings, term) && !this.fallShort(fillings, term)) {
      if (this.opens(fillings, term)) this.open();
      for (const filling of fillings) this.fill(filling);
      this.adopt(term);
    }
  }

  /** In "only had time for three, six reps each" the first number turns out to count sets. */
  private recount(): void {
    const { group } = this;
    if (group.count !== undefined || group.reps.length !== 1 || group.loads.length > 0 || this.apart || this.which)
      return;
    group.count = group.reps.pop();
    group.order = ["count"];
  }

  private correct(fillings: readonly Filling[], term: Term): boolean {
    const { corrected } = this;
    if (!corrected || this.which || fillings.some(([slot]) => corrected.has(slot))) {
      if (corrected && this.which) this.marks.add("correction");
      this.corrected = undefined;
      return false;
    }
    for (const [slot, part] of fillings) {
      const group = this.groups.findLast(({ order }) => order.includes(slot) && slot === "load") ?? this.group;
      if (slot !== "count") ({ load: group.loads, reps: group.reps, rpe: group.rpes })[slot].pop();
      this.fill([slot, part], group);
      corrected.add(slot);
    }
    this.group.terms.push(term);
    return true;
  }

  /** "Went for 110 for 3 but only got 2". */
  private fallShort(fillings: readonly Filling[], term: Term): boolean {
    const { group, marks } = this;
    const [slot, got] = fillings.at(-1) ?? [];
    const aimed = group.reps.at(-1) ?? 0;
    const isResult = (marks.has("got") || marks.has("only")) && !this.apart && !this.which && !marks.has("more");
    if (!isResult || fillings.length > 1 || slot !== "reps" || !got || got.value > aimed || group.marks.has("got"))
      return false;
    const isSure = group.marks.has("attempt") || group.marks.has("miss") || marks.has("but");
    if (!isSure && (group.reps.length > 1 || marks.has("and") || !marks.has("only") || this.fork())) return false;
    if (got.value < aimed && group.marks.has("attempt")) group.marks.add("miss");
    if (group.count) {
      this.which = { ...term, tags: ["which"], value: -1, count: 1 };
      return false;
    }
    group.reps.splice(-1, 1, got.value);
    this.adopt(term);
    return true;
  }

  private opens(fillings: readonly Filling[], term: Term): boolean {
    const { group, marks } = this;
    const slots = fillings.map(([slot]) => slot);
    if (this.which && marks.has("remark") && slots.includes("load")) this.which = undefined;
    if (isEmpty(group)) return false;
    if (this.which) return true;
    if (slots[0] === "rpe") return false;
    if (isAny(term, ["more"]) && isComplete(group)) return true;
    if (
      isComplete(group) &&
      (marks.has("more") ||
        marks.has("attempt") ||
        (marks.has("same") && slots[0] === "reps") ||
        (this.inWarmup !== group.marks.has("warmup") && slots.includes("load")))
    )
      return true;
    if (slots.length > 1) return this.apart || slots.some((slot) => group.order.includes(slot));
    if (
      slots[0] === "load" &&
      isComplete(group) &&
      !is(term, "tied") &&
      (is(term, "change") || group.marks.has("same"))
    )
      return true;
    if (slots[0] === "load")
      return group.loads.length > 0
        ? !this.continuesLoads(term)
        : this.apart ||
            (isComplete(group) &&
              this.bringsOwnReps() &&
              this.groups.length > 1 &&
              !saidBefore(this.previous, "reps", "load"));
    if (slots[0] === "count")
      return group.count !== undefined || (isComplete(group) && (this.apart || this.leadsNext()));
    if (!isComplete(group)) return this.apart && group.loads.length === 0;
    const next = adjoining(this);
    const leadsToLoad =
      is(next, "load") &&
      group.loads.length > 0 &&
      !(is(next, "byAt") && isRpe(next.value)) &&
      (is(next, "tied") || saidBefore(group, "reps", "load"));
    return (
      this.apart ||
      this.latest.slot === "rpe" ||
      leadsToLoad ||
      (this.latest.slot === "count" && !saidBefore(group, "count", "reps")) ||
      (this.latest.slot === "load" && group.count === undefined)
    );
  }

  private bringsOwnReps(): boolean {
    const next = termAt(
      this.terms,
      seek(this.terms, this.at, 1, (term) => isAny(term, [...BREAKS, ...LIFTING])),
    );
    return isAny(next, ["reps", "repeat", "byFor", "chain", "sets"]) && !is(next, "load");
  }

  /** "Three sets of ten at 60, 70 and 80". */
  private continuesLoads(term: Term): boolean {
    const { group } = this;
    const hasRoom =
      group.loads.length < (group.count ?? (group.reps.length > 1 ? group.reps.length : Number.POSITIVE_INFINITY));
    return (
      this.latest.slot === "load" &&
      saidBefore(group, "reps", "load") &&
      hasRoom &&
      !this.bringsOwnReps() &&
      !is(term, "change")
    );
  }

  /** Whether a count goes with the numbers after it, and not with those before. */
  private leadsNext(): boolean {
    const next = adjoining(this);
    const isRating = is(next, "byAt") && isRpe(next.value) && this.group.loads.length > 0;
    if (is(next, "tied")) return !isRating && !(is(next, "load") && this.group.loads.length === 0);
    const afterBreak = isAny(neighbour(this.terms, this.at, -1, ["more", "warmup", "working", ...PROSE]), BREAKS);
    return (
      (isAny(next, ["chain", "reps", "byFor"]) && (afterBreak || !is(next, "chain"))) ||
      (this.groups.length > 1 && is(next, "chain") && saidBefore(this.previous, "count", "reps"))
    );
  }

  private open(): void {
    if (isEmpty(this.group) && !this.group.which) return;
    this.group = newGroup();
    this.groups.push(this.group);
  }

  private fill([slot, term]: Filling, group = this.group): void {
    const isList =
      term.split !== undefined && !is(term, "spoken") && !Number.isInteger(term.value * (slot === "rpe" ? 2 : 1));
    const base = slot === "reps" && is(term, "signed") ? (this.latest.reps ?? Number.NaN) : 0;
    const values = isList && term.split ? term.split : [base + term.value];
    if (slot === "load") group.loads.push(term);
    else if (slot === "count") group.count = term.value;
    else group[slot === "reps" ? "reps" : "rpes"].push(...values);
    if (!group.order.includes(slot)) group.order.push(slot);
    this.latest = {
      ...this.latest,
      slot,
      ...(slot === "load" && !is(term, "change") && { load: term }),
      ...(slot === "reps" && { reps: values.at(-1) ?? 0 }),
    };
    const said = termAt(this.terms, this.at);
    if (slot === "reps")
      for (const manner of ["times", "byX", "tied"] as const)
        if (is(said, manner) || (manner === "byX" && is(said, "repeat"))) group.marks.add(manner);
    if (slot === "count" && isAny(termAt(this.terms, this.at + 1), ["comma", "stop", "line"])) group.marks.add("colon");
    if (is(said, "tied") && slot === "load" && group.order[0] === "count" && is(said, "chain")) group.marks.add("tied");
  }

  /** The group takes the term, and the words that were waiting for a number. */
  private adopt(term: Term): void {
    const { group } = this;
    group.terms.push(term);
    if (this.which) group.which = this.which;
    if (this.which && this.apart) group.marks.add("next");
    if (this.inWarmup) group.marks.add("warmup").add("following");
    if (is(term, "more")) group.marks.add("more");
    for (const mark of this.marks) group.marks.add(mark);
    this.marks = new Set();
    this.which = undefined;
    this.apart = false;
  }
}

/** Moves "on the last set" before the number that it follows, so that a choice of sets always comes first. */
export function choicesFirst(terms: readonly Term[]): Term[] {
  const result = [...terms];
  terms.forEach((term, at) => {
    if (!is(term, "which")) return;
    const clause = terms.slice(
      at,
      seek(terms, at, 1, (each) => isAny(each, CLAUSE_ENDS)),
    );
    const rest = clause.slice(clause.findLastIndex((each) => is(each, "which")) + 1);
    const closes = rest.length === 0 || (is(termAt(rest, 0), "and") && !rest.some((each) => is(each, "which")));
    const numberAt = seek(terms, at, -1, (each) => !isAny(each, [...PREPOSITIONS, "only", "each", "name"]));
    const isLinked = numberAt < at - 1 || is(term, "all");
    if (!closes || !isLinked || !isAny(termAt(terms, numberAt), [...LIFTING, "repNumber"])) return;
    result.copyWithin(numberAt + 1, numberAt, at)[numberAt] = term;
  });
  return result;
}
