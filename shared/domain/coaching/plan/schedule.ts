import { datesIn, daysBetween, WEEKDAYS, type Weekday, weekOf } from "../../calendar.ts";
import { unique } from "../../lists.ts";
import { crossTrainingFor, gentleWeek } from "./cross-training.ts";
import { CROSS_SPORTS, dayWith, isQuality, itemsOf, type PlanDay, type PlanItem, sportOf } from "./days.ts";
import { type Group, type Preferences, place } from "./layout.ts";
import { liftingFor, startDayOf } from "./lifting.ts";
import { dayChoicesOf } from "./moves.ts";
import type { Outlook } from "./outlook.ts";
import { RACE, raceDayIn } from "./race.ts";
import { limitsFor } from "./rules.ts";
import { runsFor } from "./runs.ts";
import type { PlanMode, PlanNote } from "./schema.ts";
import type { Volume } from "./volume.ts";

/** Lifting and other sports are never cut further than this, or they would not be worth starting. */
const MIN_OTHER_SHARE = 0.5;

const ITEM_ORDER = ["long", "tempo", "intervals", "strength", "easy", ...CROSS_SPORTS];

function firstDayOf({ history, weekStart, last, habit }: Outlook): number {
  const raceDay = raceDayIn(history, last.week, habit.weeks);
  return raceDay ? Math.max(0, RACE.daysOff + 1 - daysBetween(raceDay, weekStart)) : 0;
}

function preferencesOf(outlook: Outlook): Preferences {
  const { athlete } = outlook.history;
  return {
    habit: outlook.habit,
    longRunDay: dayChoicesOf(athlete).longRunDay,
    liftingDays: athlete.liftingDays,
    firstDay: firstDayOf(outlook),
    firstLiftingDay: startDayOf(outlook),
  };
}

/** Lifting, then a list for each other sport. A runner's spike is one of running, and leaves these as they are. */
function otherWorkoutsOf(outlook: Outlook, { mode, share, targetKm }: Volume): PlanItem[][] {
  const { history, habit, last } = outlook;
  const otherShare = mode === "cut_back" && last.measure === "km" ? 1 : Math.max(share, MIN_OTHER_SHARE);
  // A programme's usual week is already well under the spike.
  const lifting = liftingFor(outlook, mode === "cut_back" && history.programme ? 1 : otherShare);
  const others = crossTrainingFor(habit, otherShare);
  if (targetKm === 0 && lifting.length === 0 && others.length === 0) return [[], gentleWeek()];
  const spared = lifting.map((item): PlanItem => (mode === "after_race" ? { ...item, legs: "left_out" } : item));
  return [spared, ...others];
}

const groupsOf = ([first, ...rest]: PlanItem[]): Group[] => {
  if (!first) return [];
  const isLong = (first.minutes ?? 0) > (rest[0]?.minutes ?? Infinity);
  return isLong ? [{ items: [first], long: true }, { items: rest }] : [{ items: [first, ...rest] }];
};

function droppedFrom(wanted: readonly PlanItem[], placed: readonly PlanItem[]): PlanNote[] {
  return unique(wanted.map(({ kind }) => kind)).flatMap((workout) => {
    const countIn = (items: readonly PlanItem[]): number => items.filter(({ kind }) => kind === workout).length;
    const count = countIn(wanted) - countIn(placed);
    return count > 0 ? [{ kind: "workout_dropped", workout, count }] : [];
  });
}

const runsFirst = ({ date, items }: PlanDay): PlanDay =>
  dayWith(
    date,
    items.toSorted((a, b) => Number(sportOf(b) === "run") - Number(sportOf(a) === "run")),
  );

/** Gives each workout a day, the most important first. Runs come out without their distances. */
export function scheduleFor(outlook: Outlook, volume: Volume): { days: PlanDay[]; notes: PlanNote[] } {
  const limits = limitsFor(outlook.history, outlook.weekStart, volume.mode);
  const preferences = preferencesOf(outlook);
  const placeAll = (start: PlanDay[], groups: Group[]): PlanDay[] =>
    groups.reduce((days, group) => place(days, group, limits, preferences), start);
  const runs = runsFor(outlook, volume);
  const [lifting = [], ...others] = otherWorkoutsOf(outlook, volume);
  const withHardDays = placeAll(
    datesIn(weekOf(outlook.weekStart)).map((date) => dayWith(date, [])),
    [{ items: runs.filter(({ kind }) => kind === "long"), long: true }, { items: runs.filter(isQuality) }],
  );
  // A key run that found no day is still run, as an easy one.
  const easy = runs.slice(itemsOf(withHardDays).length).map((): PlanItem => ({ kind: "easy" }));
  const days = placeAll(withHardDays, [{ items: lifting }, { items: easy }, ...others.flatMap(groupsOf)]);
  return { days: days.map(runsFirst), notes: droppedFrom([...runs, ...lifting, ...others.flat()], itemsOf(days)) };
}

/** The same for workouts that have their distances, on the days that follow `past`. */
export function scheduleRest(
  outlook: Outlook,
  mode: PlanMode,
  past: readonly PlanDay[],
  items: readonly PlanItem[],
): { days: PlanDay[]; notes: PlanNote[] } {
  const all = limitsFor(outlook.history, outlook.weekStart, mode);
  const isAhead = (weekday: Weekday): boolean => WEEKDAYS.indexOf(weekday) >= past.length;
  const limits = {
    ...all,
    unavailable: new Set([...all.unavailable].filter(isAhead)),
    forbidden: all.forbidden.filter(({ weekday }) => isAhead(weekday)),
  };
  const usual = preferencesOf(outlook);
  const preferences = { ...usual, firstDay: Math.max(usual.firstDay, past.length) };
  const groups = ITEM_ORDER.map((kind) => ({
    items: items.filter((item) => item.kind === kind),
    long: kind === "long",
  }));
  const start = datesIn(weekOf(outlook.weekStart)).map((date, at) => past[at] ?? dayWith(date, []));
  const days = groups.reduce((placed, group) => place(placed, group, limits, preferences), start);
  return { days: days.map(runsFirst), notes: droppedFrom(items, itemsOf(days.slice(past.length))) };
}
