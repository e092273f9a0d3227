import { round, sum } from "../../numbers.ts";
import { PREPOSITIONS } from "../tags.ts";
import { is, isAny, neighbour, type Term } from "../term.ts";

type Field = "km" | "minutes";

/** A jog between repeats, where it is not measured as they are. */
const LONGEST_RECOVERY: Record<Field, number> = { km: 0.8, minutes: 5 };

/** "2k warm-up, 6x800m with 400m jog, 2k cool-down" */
export interface Intervals {
  field: Field;
  /** Of the repeats alone. */
  work: number;
  /** With the warm-up and cool-down that are measured the same way. */
  total: number;
  summed: Term[];
  /** Recoveries, whose number is not said, split times, and the other warm-ups and cool-downs. */
  asides: Term[];
}

const fieldOf = (term: Term): Field => (is(term, "km") ? "km" : "minutes");

export function intervalsIn(terms: readonly Term[]): Intervals | undefined {
  const repeats = terms.find((term) => is(term, "intervals"));
  const piece = repeats?.parts?.[0];
  if (!repeats || !piece) return undefined;
  const field = fieldOf(piece);
  const measured = terms.filter((term) => isAny(term, ["km", "minutes"]) && !is(term, "modality"));
  const isEasy = (term: Term): boolean =>
    ([-1, 1] as const).some((step) =>
      isAny(neighbour(terms, terms.indexOf(term), step, [...PREPOSITIONS, "colon"]), ["warmup", "cooldown"]),
    );
  const isRecovery = (term: Term): boolean =>
    term.start > repeats.start &&
    term.value <= (fieldOf(term) === field ? piece.value : LONGEST_RECOVERY[fieldOf(term)]);
  const summed = measured.filter((term) => isEasy(term) && fieldOf(term) === field);
  const asides = measured.filter((term) => !summed.includes(term) && (isEasy(term) || isRecovery(term)));
  // The 4:00 of "5x1k in 4:00" is each repeat's.
  const splits = terms.filter(
    (term) => is(term, "colonTime") && term.start > repeats.start && /^\d:\d\d$/.test(term.text),
  );
  const sets = terms.filter((term) => is(term, "intervals") && term.parts?.[0] && fieldOf(term.parts[0]) === field);
  const work = sum(sets.map(({ value, parts }) => value * (parts?.[0]?.value ?? 0)));
  return {
    field,
    work: round(work, 3),
    total: round(work + sum(summed.map(({ value }) => value)), 3),
    summed,
    asides: [...asides, ...splits],
  };
}
