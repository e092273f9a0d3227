import * as z from "zod";
import {
  ALL_TIME,
  addDays,
  type DateRange,
  dateSchema,
  daysBetween,
  earlierOf,
  isWithin,
  type LocalDate,
} from "../calendar.ts";
import { sortBy } from "../lists.ts";

/** `warning_sign` is chest pain or the like, which stops all training until it has been checked. */
export const breakKindSchema = z.enum(["sick", "injured", "away", "warning_sign"]);
export type BreakKind = z.infer<typeof breakKindSchema>;

/** `to` is the last day off, and null until the athlete is back. */
export const breakSchema = z.object({
  id: z.string(),
  kind: breakKindSchema,
  from: dateSchema,
  to: dateSchema.nullable(),
});
export type Break = z.infer<typeof breakSchema>;

const LONG_BREAK_DAYS = 7;
const daysOff = ({ from, to }: Pick<Break, "from" | "to">): DateRange => ({ from, to: to ?? ALL_TIME.to });

export const hasBreakIn = (breaks: readonly Break[], range: DateRange): boolean =>
  breaks.map(daysOff).some(({ from, to }) => from <= range.to && range.from <= to);

/** Where breaks overlap, a warning sign outranks sickness and injury, and those outrank being away. */
export function breakOn(breaks: readonly Break[], date: LocalDate): Break | undefined {
  const current = breaks.filter((each) => isWithin(date, daysOff(each)));
  return sortBy(current, ({ kind }) => (kind === "warning_sign" ? 0 : kind === "away" ? 2 : 1))[0];
}

/** Breaks that touch are one spell off: four days sick and then five away need the same return as nine of either. */
export function spellsOff(breaks: readonly Break[]): DateRange[] {
  const spells: DateRange[] = [];
  for (const next of sortBy(breaks.map(daysOff), ({ from }) => from)) {
    const last = spells.at(-1);
    if (!last || addDays(next.from, -1) > last.to) spells.push(next);
    else if (next.to > last.to) last.to = next.to;
  }
  return spells;
}

export const isLong = ({ from, to }: DateRange): boolean => daysBetween(from, to) + 1 >= LONG_BREAK_DAYS;

/** A break told of twice is one break: it joins those of its kind that it overlaps, and can close an open one. */
export function withBreak(breaks: readonly Break[], declared: Break): { breaks: Break[]; joined: Break } {
  const same = breaks.filter((each) => each.kind === declared.kind && hasBreakIn([each], daysOff(declared)));
  const from = same.reduce((earliest, each) => earlierOf(each.from, earliest), declared.from);
  const to = same.reduce((latest, each) => (latest && each.to && each.to > latest ? each.to : latest), declared.to);
  const joined = { id: same[0]?.id ?? declared.id, kind: declared.kind, from, to };
  const others = breaks.filter((each) => !same.includes(each));
  return { breaks: sortBy([...others, joined], (each) => each.from), joined };
}
