import {
  HIGH_MAX_SETS,
  isRpe,
  isUsualReps,
  isWhole,
  LOWEST_USUAL_RPE,
  MAX_REPS,
  MAX_SETS,
  USUAL_MAX_REPS,
  USUAL_MAX_SETS,
} from "../limits.ts";
import { BREAKS, LIFTING, OTHER_TOPICS, PREPOSITIONS, SENTENCE_ENDS, type Tag } from "../tags.ts";
import { EDGE, is, isAny, neighbour, seek, type Term, termAt } from "../term.ts";
import { type Fork, type Group, type Slot, saidBefore, sizeOf } from "./group.ts";
import type { Traits } from "./traits.ts";

/** A number's place among the words of one exercise. */
export interface Situation {
  terms: readonly Term[];
  at: number;
  group: Group;
  /** "Then" was said since the group's last number. */
  apart: boolean;
  /** The slot that the last number went to, and the last load and reps in any group. */
  latest: { slot?: Slot; load?: Term; reps?: number };
  marks: ReadonlySet<Tag>;
  traits: Traits;
  fork: Fork;
}

export type Filling = readonly [Slot, Term];

const LIGHTEST_BAR = 15;
/** Loads within this ratio of each other are the same kind of number. */
const NEAR = 1.35;

const isNear = (a: number, b: number | undefined): boolean => !!b && a / b < NEAR && b / a < NEAR;
const isCount = (term: Term, highest: number): boolean => is(term, "N") && isWhole(term.value, 1, highest);
const isScheme = (term: Term): boolean =>
  is(term, "chain") &&
  term.parts?.length === 2 &&
  isCount(termAt(term.parts, 0), HIGH_MAX_SETS) &&
  is(termAt(term.parts, 1), "N");
const expectedLoad = ({ latest, traits }: Situation): number | undefined =>
  latest.load?.value ?? traits.planned[0]?.load ?? traits.last?.load;

/** The index of the next number in the sentence, unless "then" comes first. */
const nextNumberAt = ({ terms }: Situation, from: number): number =>
  seek(terms, from, 1, (term) => isAny(term, [...LIFTING, ...SENTENCE_ENDS, "next", "which", "correction"]));
const following = (s: Situation, from = s.at): Term => termAt(s.terms, nextNumberAt(s, from));
/** The next term with no break before it. */
export const adjoining = ({ terms, at }: Pick<Situation, "terms" | "at">): Term =>
  neighbour(terms, at, 1, ["name", "qualifier", "perSide", "addedWord", "each", "only", "got", "working"]);

const givesReps = (term: Term): boolean =>
  isAny(term, ["reps", "repeat", "times"]) || (is(term, "N") && isAny(term, ["byFor", "byOf"]));

/** Whether a load with no reps of its own comes next: the "at 80" of "3x5 at 80". */
function loadFollows(s: Situation, from = s.at): boolean {
  const at = nextNumberAt(s, from);
  const next = termAt(s.terms, at);
  const isRating =
    is(next, "byAt") &&
    isRpe(next.value) &&
    (!s.traits.light || !isCount(termAt(termAt(s.terms, s.at).parts ?? [], 0), USUAL_MAX_SETS));
  const isLoad = (is(next, "load") && !isRating) || (is(next, "N") && !isUsualReps(next.value));
  return isLoad && !givesReps(adjoining({ terms: s.terms, at }));
}

function isSchemeHere(s: Situation, chain: Term, a: Term): boolean {
  const { group, traits } = s;
  if (!isCount(a, HIGH_MAX_SETS)) return false;
  const next = following(s);
  const countedElsewhere =
    (group.count !== undefined && group.reps.length === 0 && !s.apart) ||
    (isAny(next, ["sets", "times", "repeat"]) && !is(following(s, nextNumberAt(s, s.at)), "tied"));
  const loadWaits = group.loads.length > 0 && group.reps.length === 0 && !s.apart;
  if (loadWaits || (loadFollows(s) && !countedElsewhere)) return true;
  if (countedElsewhere || is(chain, "tied")) return false;
  if (traits.bodyweight)
    return is(chain, "byFor")
      ? a.value <= USUAL_MAX_SETS && !traits.assisted && !s.latest.load
      : !traits.assisted || a.value <= USUAL_MAX_SETS;
  if (is(chain, "byOf") || !traits.light) return true;
  if (isNear(a.value, expectedLoad(s))) return false;
  return a.value <= USUAL_MAX_SETS && !(is(chain, "byFor") && !traits.loadOptional && !s.latest.load);
}

function pair(s: Situation, chain: Term, a: Term, b: Term): Filling[] {
  if (is(a, "load"))
    return is(b, "load")
      ? []
      : [
          ["load", a],
          ["reps", b],
        ];
  const isHeavy = !isUsualReps(b.value) && !b.split && !s.traits.bodyweight && isUsualReps(a.value);
  // "2x30kg 3x10" is a pair of dumbbells.
  if (a.value === 2 && is(b, "load") && s.traits.light && (isScheme(following(s)) || is(following(s), "sets")))
    return [["load", b]];
  if (is(b, "load") || (isHeavy && !(s.traits.loadOptional && a.value <= USUAL_MAX_SETS))) {
    const hasReps =
      (s.group.reps.length > 0 && s.group.loads.length === 0) ||
      (is(following(s), "reps") && s.group.reps.length === 0);
    return [
      [hasReps ? "count" : "reps", a],
      ["load", b],
    ];
  }
  return [
    [isSchemeHere(s, chain, a) ? "count" : "load", a],
    ["reps", b],
  ];
}

function triple(s: Situation, a: Term, b: Term, c: Term): Filling[] {
  const loadFirst: Filling[] = [
    ["load", a],
    ["reps", b],
    ["count", c],
  ];
  const loadLast: Filling[] = [
    ["count", a],
    ["reps", b],
    ["load", c],
  ];
  if (is(c, "load") || (isCount(a, HIGH_MAX_SETS) && !isCount(c, HIGH_MAX_SETS) && !is(b, "load"))) return loadLast;
  if (is(b, "load") || (isCount(a, USUAL_MAX_SETS) && !isUsualReps(b.value)))
    return [
      ["count", a],
      ["load", b],
      ["reps", c],
    ];
  if (isCount(a, USUAL_MAX_SETS) && c.value > USUAL_MAX_SETS)
    return isNear(c.value, expectedLoad(s)) || !s.fork() ? loadLast : loadFirst;
  // 100x3x10 is ten triples by the grammar, and three tens in most gyms.
  const looksSwapped = c.value > USUAL_MAX_SETS + 1 && b.value <= USUAL_MAX_SETS - 1;
  return looksSwapped && (c.value > HIGH_MAX_SETS || s.fork())
    ? [
        ["load", a],
        ["count", b],
        ["reps", c],
      ]
    : loadFirst;
}

/** Which number of a chain is which. Empty when it cannot be told. */
export function chainRoles(s: Situation): Filling[] {
  const chain = termAt(s.terms, s.at);
  const [a = EDGE, b = EDGE, c, d] = chain.parts ?? [];
  // "65 x10 x8" and «65 на 10 на 8» list reps, where "65x10x8" counts sets.
  const mayList = c !== undefined && c.value > USUAL_MAX_SETS && c.value <= b.value && is(c, "N");
  const isList = d !== undefined || (mayList && (is(chain, "byFor") || c.start - b.end > 1 || s.fork()));
  if (isList && !isCount(a, USUAL_MAX_SETS))
    return (chain.parts ?? []).map((part, at) => [at === 0 ? "load" : "reps", part]);
  if (d) return [];
  return c ? triple(s, a, b, c) : pair(s, chain, a, b);
}

function continuesRatings(s: Situation, value: number): boolean {
  const isRating = s.latest.slot === "rpe" && isRpe(value) && value >= LOWEST_USUAL_RPE;
  const next = adjoining(s);
  const unrated =
    s.group.which !== undefined ||
    s.marks.has("which") ||
    s.group.rpes.length < sizeOf(s.group) ||
    !Number.isInteger(value);
  return (
    isRating &&
    unrated &&
    !isAny(next, ["rpe", "load"]) &&
    !s.marks.has("got") &&
    !(s.marks.has("which") && s.group.reps.length > 0 && s.group.which)
  );
}

/** Whether a run of small numbers ends in the load that they were done with: "10, 8, 6 at 60". */
function leadsToLoad(s: Situation): boolean {
  let at = s.at;
  while (isCount(following(s, at), USUAL_MAX_REPS) && at - s.at < MAX_SETS * 2) at = nextNumberAt(s, at);
  return loadFollows(s, at);
}

function weightedRole(s: Situation, term: Term): Slot | undefined {
  const { group, latest, traits } = s;
  const { value } = term;
  const load = expectedLoad(s);
  const awaitsReps = group.loads.length > 0 && group.reps.length === 0 && !s.apart;
  const isTied = isAny(term, ["byFor", "tied"]);
  if (awaitsReps && (isTied || is(term, "byOf")) && (term.split || value <= MAX_REPS / 2)) return "reps";
  if (!isUsualReps(value))
    return (is(term, "tied") && traits.loadOptional && !awaitsReps) ||
      (term.split && !is(term, "spoken") && (isTied || latest.slot === "reps") && value < LIGHTEST_BAR)
      ? "reps"
      : "load";
  const next = adjoining(s);
  if (!isTied && !awaitsReps && (givesReps(next) || isScheme(next) || (is(next, "sets") && !latest.load))) {
    if (!(latest.slot === "reps" && !s.apart && isAny(next, ["times", "repeat"]))) return "load";
  }
  if (
    group.reps.length > 0 &&
    group.loads.length === 0 &&
    !latest.load &&
    !s.apart &&
    (is(term, "byOf") || is(term, "byFor"))
  )
    return "load";
  if (isTied || leadsToLoad(s) || s.marks.has("got")) return "reps";
  if (awaitsReps) return isNear(value, load) && is(following(s), "chain") ? "load" : "reps";
  if (!latest.load) {
    if (load !== undefined) return isNear(value, load) ? "load" : "reps";
    if (value < LIGHTEST_BAR && !traits.light)
      return isAny(next, ["N", "chain"]) && !isUsualReps(next.parts?.[0]?.value ?? next.value) ? undefined : "reps";
    if (group.reps.length > 0) return latest.slot === "reps" && isNear(value, latest.reps) ? "reps" : "load";
    if (traits.loadOptional && !isAny(following(s), ["chain", "reps", "tied", "byFor"])) return "reps";
    return isCount(following(s), USUAL_MAX_REPS) && isNear(value, following(s).value) && !is(following(s), "byFor")
      ? undefined
      : "load";
  }
  // In «80 на 10, три» and "80 5 3" the last number may count sets.
  const [reps = 0, more] = group.reps;
  const mayCount =
    value < USUAL_MAX_SETS &&
    value > 1 &&
    (value * 2 < reps ||
      (group.terms.length === 2 && !group.terms.some((each) => isAny(each, ["chain", "byFor", "reps"])))) &&
    more === undefined;
  if (
    mayCount &&
    group.count === undefined &&
    !s.apart &&
    s.marks.size === 0 &&
    latest.slot === "reps" &&
    !isAny(following(s), [...LIFTING]) &&
    !s.terms.some((each) => is(each, "miss"))
  )
    return s.fork() ? "count" : "reps";
  if (latest.slot === "load" && saidBefore(group, "reps", "load") && isNear(value, load)) return "load";
  return isNear(value, load) && value > (latest.reps ?? 0) + 1 ? "load" : "reps";
}

/** A count with its noun left out: "was to do five sets but did three", «три, по четыре», «тоже три». */
function countsSets(s: Situation, value: number): boolean {
  const { group, traits, marks } = s;
  const next = following(s);
  if (group.reps.length === 0)
    return (
      marks.has("plannedSets") ||
      (value <= USUAL_MAX_SETS &&
        is(next, "byOf") &&
        !is(next, "chain") &&
        (is(next, "reps") || isUsualReps(next.value)))
    );
  if (group.reps.length > 1 || s.apart || traits.countBefore === undefined || isAny(next, LIFTING)) return false;
  return marks.has("same")
    ? value === traits.countBefore
    : !traits.bodyweight && marks.size === 0 && value * 3 <= (s.latest.reps ?? 0);
}

/** What a number said on its own is. Undefined when it cannot be told. */
export function numberRole(s: Situation): Slot | undefined {
  const term = termAt(s.terms, s.at);
  const [before, after] = [neighbour(s.terms, s.at, -1, PREPOSITIONS), termAt(s.terms, s.at + 1)];
  const isBare = !isAny(term, ["byFor", "tied", "byOf"]);
  const ratesInTurn = s.marks.has("which") && s.group.which !== undefined && s.group.order.join() === "rpe";
  if ((isBare || ratesInTurn) && continuesRatings(s, term.value)) return "rpe";
  if (is(term, "byIn") || (isBare && is(after, "unknown"))) return undefined;
  if (isBare && isCount(term, HIGH_MAX_SETS) && s.group.count === undefined && countsSets(s, term.value))
    return "count";
  if (
    isBare &&
    isAny(before, OTHER_TOPICS) &&
    !(term.value > USUAL_MAX_REPS && isNear(term.value, s.latest.load?.value)) &&
    s.latest.reps !== undefined &&
    !s.marks.has("which") &&
    !givesReps(adjoining(s)) &&
    !isScheme(adjoining(s))
  )
    return undefined;
  const onBody = s.traits.bodyweight || (s.latest.load !== undefined && is(s.latest.load, "bw"));
  if (!onBody) return weightedRole(s, term);
  const next = adjoining(s);
  const isWeight =
    (!Number.isInteger(term.value) && !term.split) ||
    (isBare && !isAny(next, BREAKS) && (is(next, "reps") || isScheme(next)) && s.latest.slot !== "reps");
  return isWeight ? "load" : "reps";
}

/** «Пять раз» is reps until the reps are known, and then it is sets. So is "x3". */
export function timesRole(s: Situation): Slot | undefined {
  const term = termAt(s.terms, s.at);
  const { group } = s;
  const next = adjoining(s);
  if (
    is(term, "times") &&
    ((is(next, "chain") && (s.apart || group.reps.length === 0)) ||
      (is(next, "tied") &&
        !is(next, "load") &&
        term.value <= HIGH_MAX_SETS &&
        (s.traits.bodyweight || isUsualReps(next.value))))
  )
    return "count";
  if (
    term.value <= USUAL_MAX_SETS &&
    isAny(next, ["comma"]) &&
    group.order.length === 0 &&
    following(s).value > term.value &&
    is(following(s), "N") &&
    isUsualReps(following(s).value)
  )
    return "count";
  if (s.marks.has("same") && s.marks.has("more") && term.value <= USUAL_MAX_SETS) return "count";
  if (group.reps.length === 0 || s.marks.has("got") || s.marks.has("which")) return "reps";
  const repsSaidAlike = group.marks.has(is(term, "times") ? "times" : "byX");
  const before = termAt(s.terms, s.at - 1);
  if (is(term, "repeat"))
    return repsSaidAlike &&
      group.count === undefined &&
      !is(before, "bracket") &&
      !is(before, "rpe") &&
      (is(before, "comma") || term.value > USUAL_MAX_SETS || group.reps.length > 1 || is(next, "repeat"))
      ? "reps"
      : "count";
  if (
    repsSaidAlike &&
    (s.apart ||
      s.marks.has("more") ||
      term.value > USUAL_MAX_SETS - 1 ||
      group.reps.length > 1 ||
      isNear(term.value, s.latest.reps))
  )
    return "reps";
  const endsList =
    group.reps.length > 1 || (group.loads.length === 0 && s.latest.slot === "reps" && !group.marks.has("byX"));
  if (
    endsList &&
    group.count === undefined &&
    (term.value > USUAL_MAX_SETS || s.marks.has("and") || isNear(term.value, s.latest.reps))
  )
    return "reps";
  if (s.marks.has("more")) return term.value <= USUAL_MAX_SETS / 2 && !s.fork() ? "count" : "reps";
  return s.apart || group.count !== undefined || term.value > HIGH_MAX_SETS - 2 ? "reps" : "count";
}
