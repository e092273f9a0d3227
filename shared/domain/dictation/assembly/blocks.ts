import { HIGH_MAX_SETS, isUsualReps } from "../limits.ts";
import { BREAKS, CARDIO, HEADS, LIFTING, PROSE, QUANTITIES, SENTENCE_ENDS, type Tag } from "../tags.ts";
import { EDGE, is, isAny, REACH, type Term, termAt } from "../term.ts";

/** An exercise or a cardio entry with the terms that are about it, in the order said and the head among them. */
export interface Block {
  /** EDGE for the words before the first head. */
  head: Term;
  terms: Term[];
}

export const isHold = ({ match }: Term): boolean => match?.kind === "known" && match.exercise.timed;

type Slot = "load" | "reps" | "sets" | "rpe" | "minutes" | "km" | "zone";

function slotsOf(term: Term): Slot[] {
  if (is(term, "chain")) {
    const [first = EDGE, , third] = term.parts ?? [];
    if (third) return ["load", "reps", "sets"];
    return is(first, "N") && first.value <= HIGH_MAX_SETS / 2 ? ["sets", "reps"] : ["load", "reps"];
  }
  if (is(term, "written")) return ["load", "reps", "sets", "rpe", "minutes", "km", "zone"];
  if (is(term, "N")) return [isUsualReps(term.value) || isAny(term, ["tied", "byFor"]) ? "reps" : "load"];
  if (isAny(term, ["times", "repeat"])) return ["reps"];
  if (isAny(term, ["colonTime", "intervals"])) return ["minutes"];
  return (["load", "reps", "sets", "rpe", "minutes", "km", "zone"] as const).filter((slot) => is(term, slot));
}

const MEASURED: readonly Tag[] = [...QUANTITIES, "intervals"];

function domainOf(head: Term): readonly Tag[] {
  if (is(head, "modality")) return [...CARDIO, "intervals", "clock"];
  return isHold(head) ? ["minutes", "intervals", "sets", "colonTime", "plural"] : LIFTING;
}

/** What is said straight after a head. */
function ownSlots(after: readonly Term[]): Set<Slot> {
  const begin = after.findIndex((term) => isAny(term, [...MEASURED, "next", "and"]));
  const own = after.slice(Math.max(0, begin), begin + REACH);
  const end = own.findIndex((term) => isAny(term, [...SENTENCE_ENDS, "next", "and", "but"]));
  return new Set(own.slice(0, end < 0 ? undefined : end).flatMap(slotsOf));
}

/** How many of the terms before a head are about it: "3 sets of 10 pull-ups", "a 50 minute walk". */
function leadLength(before: readonly Term[], head: Term, after: readonly Term[], previous: Term): number {
  const taken = ownSlots(after);
  const isCardio = is(head, "modality") || isHold(head);
  const isWanting = isCardio ? !taken.has("minutes") && !taken.has("km") : !taken.has("reps");
  const isFirst = previous === EDGE;
  let length = 0;
  for (let count = 1; count <= Math.min(before.length, REACH); count++) {
    const term = termAt(before, before.length - count);
    const joinsList =
      isFirst ||
      (length > 0 &&
        is(termAt(before, before.length - count - 1), "N") &&
        is(termAt(before, before.length - count + 1), "N") &&
        !is(termAt(before, before.length - count - 1), "byFor"));
    if (isAny(term, SENTENCE_ENDS)) return count - 1;
    if (
      isAny(term, BREAKS) &&
      !joinsList &&
      !(is(term, "comma") && length === 0 && isWanting && count === 1 && isPrefix(before, count))
    )
      return count - 1;
    if (!isAny(term, MEASURED) || is(term, "rounds")) continue;
    const slots = slotsOf(term);
    const fits =
      isAny(term, domainOf(head)) &&
      (isFirst || !slots.some((slot) => taken.has(slot)) || (length > 0 && isBare(term) && isListed(before, count)));
    if (!fits) return keeps(before, head, previous, isWanting, length) ? length : 0;
    for (const slot of slots) taken.add(slot);
    length = count;
  }
  // Nothing parts these numbers from the head before, which needs them more.
  return isFirst ||
    (length > 0 && is(previous, "modality") !== is(head, "modality")) ||
    (isWanting && is(previous, "mentioned")) ||
    (isWanting && isAny(head, HEADS) && isLed(before))
    ? before.length
    : 0;
}

const isBare = (term: Term): boolean => term.tags.every((tag) => tag === "N" || tag === "spoken");
const isListed = (before: readonly Term[], count: number): boolean =>
  isAny(before.slice(0, before.length - count).findLast((term) => !isBare(term) && !is(term, "comma")) ?? EDGE, [
    "next",
    "line",
  ]);
/** Whether the clause before a comma stands alone, as in "then 3 sets of 10, pull-ups". */
const isPrefix = (before: readonly Term[], count: number): boolean =>
  before.slice(0, before.length - count).some((term) => isAny(term, [...SENTENCE_ENDS, "next"]));
/** "10 pull-ups 20 push-ups": no number here is tied to the earlier head by a preposition. */
const isLed = (before: readonly Term[]): boolean => !before.some((term) => is(term, "byFor"));

/** With no break between two heads' numbers, the later one takes some only for a reason. */
function keeps(before: readonly Term[], head: Term, previous: Term, isWanting: boolean, length: number): boolean {
  const isLinked =
    isAny(termAt(before, before.length - 1), ["of", "on"]) && !is(termAt(before, before.length - 1), "for");
  const changesKind = is(previous, "modality") !== is(head, "modality");
  const opensWithNumber = !isAny(termAt(before, before.length - length), ["byFor", "byIn"]);
  return opensWithNumber && (isWanting || isLinked || changesKind || is(head, "modality"));
}

/** From the last head to the first, so that each knows what its own numbers are before it reaches for more. */
export function splitBlocks(terms: readonly Term[]): Block[] {
  const heads = terms.flatMap((term, at) => (isAny(term, HEADS) ? [at] : []));
  const blocks: Block[] = [];
  let end = terms.length;
  for (let index = heads.length - 1; index >= 0; index--) {
    const [previousAt, at] = [heads[index - 1] ?? -1, heads[index] ?? 0];
    const head = termAt(terms, at);
    const after = terms.slice(at + 1, end);
    const isTalkedOf =
      isAny(termAt(after, 0), PROSE) &&
      is(head, "name") &&
      previousAt >= 0 &&
      !isAny(termAt(terms, at - 1), ["of", "on", "tied"]);
    const lead =
      is(head, "mentioned") || isTalkedOf
        ? 0
        : leadLength(terms.slice(previousAt + 1, at), head, after, termAt(terms, previousAt));
    blocks.push({ head, terms: terms.slice(at - lead, end) });
    end = at - lead;
  }
  blocks.push({ head: EDGE, terms: terms.slice(0, end) });
  return blocks.reverse();
}
