import { addDays, type LocalDate, weekOf } from "../../calendar.ts";
import { median } from "../../numbers.ts";
import { daysIn, type History } from "../history.ts";
import { runKmOf, type Week, weeksBefore, weekUpTo } from "../review/weeks.ts";

export const RACE = { minKm: 40, timesUsualLongest: 1.3, daysOff: 3, share: 0.3, secondWeekShare: 0.75 };
const USUAL_WEEKS = 6;

/** The day of a week's run that was far beyond the longest runs of the `usual` weeks before it. */
export function raceDayIn(history: History, week: Week | undefined, usual: readonly Week[]): LocalDate | undefined {
  if (!week || week.longestKm < RACE.minKm) return undefined;
  const earlier = usual.filter(({ weekStart }) => weekStart < week.weekStart).map(({ longestKm }) => longestKm);
  if (week.longestKm < RACE.timesUsualLongest * (median(earlier) || 0)) return undefined;
  const days = daysIn(history, weekOf(week.weekStart));
  return days.findLast(({ entries }) => entries.some((entry) => runKmOf(entry) === week.longestKm))?.date;
}

/** The same for a week under way. It does without the habit, which itself depends on how plans were kept. */
export function raceDayDuring(history: History, weekStart: LocalDate): LocalDate | undefined {
  const week = weekUpTo(history, addDays(weekStart, 6));
  if (week.longestKm < RACE.minKm) return undefined;
  return raceDayIn(
    history,
    week,
    weeksBefore(history, weekStart, USUAL_WEEKS).filter(({ runKm }) => runKm > 0),
  );
}

export const isDayOffAfter = (raceDay: LocalDate, date: LocalDate): boolean =>
  date > raceDay && date <= addDays(raceDay, RACE.daysOff);
