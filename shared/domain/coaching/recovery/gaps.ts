import { addDays, type DateRange, datesIn, daysEnding, type LocalDate } from "../../calendar.ts";
import { breakOn } from "../breaks.ts";
import { type History, isUnknown } from "../history.ts";
import { CHRONIC_DAYS } from "./workload.ts";

const GAP_DAYS = 7;

/** Days off in a row that end on `date`. An unknown day ends the count, for it may have held a workout. */
export function restDaysUpTo(history: History, date: LocalDate): number {
  const lastTrained = history.training.days.findLast((day) => day.date <= date)?.date;
  if (lastTrained === undefined) return 0;
  return datesIn({ from: addDays(lastTrained, 1), to: date })
    .reverse()
    .reduce((count, day, index) => (count === index && !isUnknown(history, day) ? count + 1 : count), 0);
}

/** The latest run of seven or more empty days that still weighs on chronic load and that nothing explains. */
export function unexplainedGap(history: History, date: LocalDate): DateRange | null {
  const trained = history.training.days.map((day) => day.date).filter((day) => day <= date);
  const windowStart = daysEnding(date, CHRONIC_DAYS).from;
  const isUnexplained = (day: LocalDate): boolean => !breakOn(history.breaks, day) && !isUnknown(history, day);
  const gaps = trained.map((day, index) => {
    const next = trained[index + 1];
    return { from: addDays(day, 1), to: next === undefined ? date : addDays(next, -1) };
  });
  return gaps.findLast((gap) => gap.to >= windowStart && datesIn(gap).filter(isUnexplained).length >= GAP_DAYS) ?? null;
}
