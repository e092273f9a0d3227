import { SPORTS, type Sport } from "../../activity/recording.ts";
import { datesIn, WEEKDAYS, weekOf } from "../../calendar.ts";
import type { LoadEntry } from "../../load/training.ts";
import { mean, median, sum } from "../../numbers.ts";
import { cancelledOn, daysIn, type History, sentPlanOf } from "../history.ts";
import { runKmOf, type Week } from "../review/weeks.ts";
import { itemsOf, type PlanItem, sportOf } from "./days.ts";

const HABIT_WEEKS = 6;
/** A week's longest run is a long run from this distance, and this far above the mean of its other runs. */
const LONG_RUN = { minKm: 8, timesOthers: 1.25 };

export interface SportHabit {
  /** Days a week; at least 1. */
  days: number;
  /** Of a usual day, and of the week's longest. */
  minutes: number;
  longestMinutes: number;
  /** For each weekday, Monday first, the share of weeks with this sport on it. */
  weekdayShares: number[];
}

export interface Habit {
  /** The weeks it is drawn from. */
  weeks: Week[];
  /** Only sports of at least every other week. */
  sports: Map<Sport, SportHabit>;
  /** Null for an athlete whose runs are all much alike. */
  longRunKm: number | null;
  /** For each weekday, the share of weeks whose longest workout fell on it. */
  longDayShares: number[];
}

export function hasLongRun({ entries, runKm, longestKm }: Week): boolean {
  const others = entries.filter(({ sport }) => sport === "run").length - 1;
  return (
    others > 0 && longestKm >= LONG_RUN.minKm && longestKm >= (LONG_RUN.timesOthers * (runKm - longestKm)) / others
  );
}

/** Seven totals of one sport, Monday first. */
function byWeekday(
  history: History,
  { weekStart }: Week,
  sport: Sport,
  figure: (entry: LoadEntry) => number,
): number[] {
  const days = daysIn(history, weekOf(weekStart));
  return datesIn(weekOf(weekStart)).map((date) => {
    const entries = days.find((day) => day.date === date)?.entries ?? [];
    return sum(entries.filter((entry) => entry.sport === sport).map(figure));
  });
}

/** One workout missed from a plan, and any that advice cancelled, are no change of habit; else plans would wither. */
function daysMeant(history: History, { weekStart }: Week, sport: Sport, done: number): number {
  const count = (items: PlanItem[]): number => items.filter((item) => sportOf(item) === sport).length;
  const planned = count(itemsOf(sentPlanOf(history, weekStart)?.plan.days ?? []));
  if (planned <= done) return done;
  const cancelled = count(datesIn(weekOf(weekStart)).flatMap((date) => cancelledOn(history, date)));
  return Math.min(planned, done + cancelled + 1);
}

const sharesOf = (weeks: readonly number[][], counts: (value: number, week: number[]) => boolean): number[] =>
  WEEKDAYS.map((_, index) => mean(weeks.map((week) => Number(counts(week[index] ?? 0, week)))) || 0);

function sportHabitOf(history: History, weeks: readonly Week[], sport: Sport): SportHabit | null {
  if (!weeks.some(({ entries }) => entries.some((entry) => entry.sport === sport))) return null;
  const minutes = weeks.map((week) => byWeekday(history, week, sport, (entry) => entry.minutes));
  const done = minutes.map((week) => week.filter(Boolean).length);
  const meant = weeks.map((week, index) => daysMeant(history, week, sport, done[index] ?? 0));
  const days = Math.min(Math.max(...done), Math.ceil(median(meant)));
  if (days === 0) return null;
  return {
    days,
    minutes: median(minutes.flat().filter(Boolean)),
    longestMinutes: median(minutes.map((week) => Math.max(...week)).filter(Boolean)),
    weekdayShares: sharesOf(minutes, (value) => value > 0),
  };
}

/** From the last six ordinary weeks with training among `past`, or failing those from any with training. */
export function habitOf(history: History, past: readonly Week[]): Habit {
  const trained = past.filter(({ load }) => load > 0);
  const ordinary = trained.filter(({ unusual }) => unusual === null);
  const weeks = (ordinary.length > 0 ? ordinary : trained).slice(-HABIT_WEEKS);
  const sports = new Map<Sport, SportHabit>();
  for (const sport of SPORTS) {
    const habit = sportHabitOf(history, weeks, sport);
    if (habit) sports.set(sport, habit);
  }
  const withLongRun = weeks.filter(hasLongRun);
  const isLongRunner = withLongRun.length > 0 && withLongRun.length >= weeks.length / 3;
  const lengths = weeks.map((week) =>
    sports.has("run")
      ? byWeekday(history, week, "run", runKmOf)
      : byWeekday(history, week, "ride", (ride) => ride.minutes),
  );
  return {
    weeks,
    sports,
    longRunKm: isLongRunner ? median(withLongRun.map(({ longestKm }) => longestKm)) : null,
    longDayShares: sharesOf(lengths, (value, week) => value > 0 && value === Math.max(...week)),
  };
}
