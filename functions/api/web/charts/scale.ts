import {
  addDays,
  type DateRange,
  datesIn,
  daysBetween,
  type LocalDate,
  weekdayOf,
} from "../../../../shared/domain/calendar.ts";
import { round } from "../../../../shared/domain/numbers.ts";

/** Positions are percentages of the plot, so that it fills any width while its text keeps its size. */
export interface ValueScale {
  ticks: number[];
  /** From the top. */
  y(value: number): number;
}

const MAX_INTERVALS = 4;
/** As many dates as fit under a plot on a narrow phone. */
const MAX_DATE_TICKS = 4;

/** Round ticks that enclose the values. */
export function valueScale(values: readonly number[]): ValueScale {
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const rough = (highest - lowest || Math.abs(highest) / 5 || MAX_INTERVALS) / MAX_INTERVALS;
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const step = magnitude * ([1, 2, 5].find((multiple) => multiple * magnitude >= rough) ?? 10);
  const first = Math.floor(lowest / step);
  const last = Math.max(first + 1, Math.ceil(highest / step));
  return {
    ticks: Array.from({ length: last - first + 1 }, (_, index) => round((first + index) * step, 6)),
    y: (value) => round((100 * (last - value / step)) / (last - first), 2),
  };
}

export const widthOfDays = ({ from, to }: DateRange, days: number): number =>
  round((100 * days) / (daysBetween(from, to) + 1), 2);

/** The middle of the `days` that begin on `date`. */
export const xOf = (range: DateRange, date: LocalDate, days = 1): number =>
  widthOfDays(range, daysBetween(range.from, date) + days / 2);

/** Firsts of months, or Mondays in a short range; none so near the end that its label would leave the plot. */
export function dateTicks({ from, to }: DateRange): LocalDate[] {
  const dates = datesIn({ from, to: addDays(to, -Math.ceil(daysBetween(from, to) / 16)) });
  const months = dates.filter((date) => date.endsWith("-01"));
  const candidates = months.length >= MAX_DATE_TICKS ? months : dates.filter((date) => weekdayOf(date) === "monday");
  const every = Math.ceil(candidates.length / MAX_DATE_TICKS);
  return candidates.filter((_, index) => index % every === 0);
}
