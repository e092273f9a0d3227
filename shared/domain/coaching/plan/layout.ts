import { WEEKDAYS, type Weekday } from "../../calendar.ts";
import { sortBy } from "../../lists.ts";
import { sum } from "../../numbers.ts";
import { dayWith, isQuality, type PlanDay, type PlanItem, sportOf } from "./days.ts";
import type { Habit } from "./habit.ts";
import { brokenRules, type Limits } from "./rules.ts";

const MAX_WORKOUTS_A_DAY = 2;
/** Weekdays used this often are all equally usual, so that one missed workout does not rearrange the next week. */
const USUAL_DAY_SHARE = 0.5;

/** What makes one lawful week worse than another. Only the order of these weights matters much. */
const COST = {
  offChosenDay: 50,
  legsLeftOut: 20,
  besideLongRun: 8,
  offHabit: 5,
  twoWorkouts: 3,
  hardAfterHard: 3,
  liftingAfterLifting: 2,
  sameSportAgain: 1,
};
/** With nothing else to go by, the long run is at the weekend and Monday is free. */
const LONG_DAY_COSTS = [2, 2, 2, 2, 2, 0.5, 0];
const DAY_COSTS = [0.3, 0, 0.1, 0, 0.2, 0.1, 0.1];

export interface Preferences {
  habit: Habit;
  longRunDay: Weekday | null;
  liftingDays: readonly Weekday[];
  /** Days at the start of the week to leave empty. */
  firstDay: number;
  /** The day on which a new lifter starts. */
  firstLiftingDay: number | undefined;
}

/** Workouts that are placed together, in their order through the week. */
export interface Group {
  items: PlanItem[];
  /** They go where the week's longest workout usually is. */
  long?: boolean;
}

function combinations(choices: readonly number[], size: number): number[][] {
  if (size === 0) return [[]];
  return choices.flatMap((first, index) =>
    combinations(choices.slice(index + 1), size - 1).map((rest) => [first, ...rest]),
  );
}

function dayCostOf(item: PlanItem, index: number, long: boolean, preferences: Preferences): number {
  const { habit, longRunDay, liftingDays } = preferences;
  const weekday = WEEKDAYS[index] ?? "monday";
  const usualShare = (long ? habit.longDayShares : habit.sports.get(sportOf(item))?.weekdayShares)?.[index] ?? 0;
  const chosen = item.kind === "strength" ? liftingDays : item.kind === "long" && longRunDay ? [longRunDay] : [];
  return (
    (chosen.length > 0 && !chosen.includes(weekday) ? COST.offChosenDay : 0) +
    (item.kind === "strength" && index === preferences.firstLiftingDay ? -COST.twoWorkouts : 0) +
    (long && liftingDays.includes(weekday) ? COST.besideLongRun : 0) +
    COST.offHabit * Math.max(0, 1 - usualShare / USUAL_DAY_SHARE) +
    ((long ? LONG_DAY_COSTS : DAY_COSTS)[index] ?? 0)
  );
}

function sharingCostOf({ items }: PlanDay): number {
  if (items.length < 2) return 0;
  if (items.some(({ kind }) => kind === "long")) return COST.besideLongRun;
  // Heavy legs on the quality day keep the easy days easy.
  return items.some(isQuality) && items.some(({ legs }) => legs === "heavy") ? 0 : COST.twoWorkouts;
}

/** Sunday is followed by Monday, for next week will look much like this one. */
function weekCostOf(days: readonly PlanDay[]): number {
  return sum(
    days.map((day, index) => {
      const before = days.at(index - 1) ?? day;
      const repeated = day.items.filter((item) => before.items.some((each) => sportOf(each) === sportOf(item)));
      const repeats = repeated.map(({ kind }) =>
        kind === "strength" ? COST.liftingAfterLifting : COST.sameSportAgain,
      );
      return sharingCostOf(day) + sum(repeats) + (day.hard && before.hard ? COST.hardAfterHard : 0);
    }),
  );
}

const adding = (days: readonly PlanDay[], index: number, item: PlanItem): PlanDay[] =>
  days.map((day, at) => (at === index ? dayWith(day.date, [...day.items, item]) : day));

interface Option {
  days: PlanDay[];
  cost: number;
}

/** A lifting workout whose legs would break a rule is kept without them. */
function optionAt(
  start: PlanDay[],
  group: Group,
  places: number[],
  limits: Limits,
  preferences: Preferences,
): Option[] {
  // Days that are over may have broken a rule already.
  const excused = preferences.firstDay > 0 ? brokenRules(start, limits) : [];
  const isLawful = (week: PlanDay[]): boolean => brokenRules(week, limits).every((rule) => excused.includes(rule));
  let days = start;
  let cost = 0;
  for (const [order, item] of group.items.slice(0, places.length).entries()) {
    const index = places[order] ?? 0;
    const variants: PlanItem[] = item.legs === "heavy" ? [item, { ...item, legs: "left_out" }] : [item];
    const lawful = variants.find((variant) => isLawful(adding(days, index, variant)));
    if (!lawful) return [];
    days = adding(days, index, lawful);
    cost += dayCostOf(item, index, group.long ?? false, preferences) + (lawful === item ? 0 : COST.legsLeftOut);
  }
  return [{ days, cost: cost + weekCostOf(days) }];
}

/** Places as many of the group as the rules allow, in the best way; the last ones are the first to go. */
export function place(days: PlanDay[], group: Group, limits: Limits, preferences: Preferences): PlanDay[] {
  const sports = group.items.map(sportOf);
  const firstDay = Math.max(preferences.firstDay, (sports.includes("strength") && preferences.firstLiftingDay) || 0);
  const open = days.flatMap(({ items }, index) =>
    index >= firstDay && items.length < MAX_WORKOUTS_A_DAY && !items.some((item) => sports.includes(sportOf(item)))
      ? [index]
      : [],
  );
  for (let size = Math.min(group.items.length, open.length); size > 0; size--) {
    const options = combinations(open, size).flatMap((places) => optionAt(days, group, places, limits, preferences));
    const [best] = sortBy(options, ({ cost }) => cost);
    if (best) return best.days;
  }
  return days;
}
