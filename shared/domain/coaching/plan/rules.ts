import { addDays, type LocalDate, WEEKDAYS, type Weekday } from "../../calendar.ts";
import { type ActionOf, learnedActions } from "../../learning/actions.ts";
import { cancelledOn, entriesIn, type History, sentPlanOf } from "../history.ts";
import { runKmOf, weekUpTo } from "../review/weeks.ts";
import { isHard, isQuality, type PlanDay, type PlanItem, sportOf } from "./days.ts";
import { hasLongRun } from "./habit.ts";
import { trainedLegsOn } from "./lifting.ts";
import { dayChoicesOf, withMoves } from "./moves.ts";
import type { BrokenRule, PlanMode } from "./schema.ts";

const MAX_HARD_DAYS_IN_A_ROW = 2;
/** A run at this effort or above was a quality run, whatever the plan called it. */
const HARD_EFFORT = 7;

/** What a week's days must respect. */
export interface Limits {
  restDays: number;
  unavailable: ReadonlySet<Weekday>;
  forbidden: ActionOf<"no_workout">[];
  /** Whether the Saturday and the Sunday before were hard. */
  hardBefore: boolean[];
  legsOnSundayBefore: boolean;
}

export const restDaysFor = (mode: PlanMode): number => (mode === "cut_back" || mode === "after_race" ? 2 : 1);

/** The log tells only so much, so a planned hard workout also counts if anything of its sport was done that day. */
function wasHard(history: History, date: LocalDate, sunday: LocalDate): boolean {
  const week = weekUpTo(history, sunday);
  const entries = entriesIn(history, { from: date, to: date });
  const { days } = withMoves(sentPlanOf(history, week.weekStart)?.plan.days ?? [], history.moves);
  const planned = cancelledOn(history, date).length > 0 ? [] : (days.find((day) => day.date === date)?.items ?? []);
  return (
    trainedLegsOn(history, date) ||
    planned.some((item) => isHard(item) && entries.some(({ sport }) => sport === sportOf(item))) ||
    history.training.activities.some((activity) => activity.date === date && activity.analysis?.kind === "interval") ||
    entries.some(({ sport, effort }) => sport === "run" && effort >= HARD_EFFORT) ||
    (hasLongRun(week) && entries.some((entry) => runKmOf(entry) === week.longestKm))
  );
}

export function limitsFor(history: History, weekStart: LocalDate, mode: PlanMode): Limits {
  const { athlete } = history;
  const sunday = addDays(weekStart, -1);
  return {
    restDays: restDaysFor(mode),
    unavailable: new Set(dayChoicesOf(athlete).unavailable),
    forbidden: learnedActions(athlete, "no_workout"),
    hardBefore: [addDays(sunday, -1), sunday].map((date) => wasHard(history, date, sunday)),
    legsOnSundayBefore: trainedLegsOn(history, sunday),
  };
}

function isOfKind(item: PlanItem, workout: ActionOf<"no_workout">["workout"]): boolean {
  if (workout === "quality") return isQuality(item);
  if (workout === "legs") return item.legs === "heavy";
  return workout === item.kind || workout === sportOf(item);
}

type Check = (days: readonly PlanDay[], limits: Limits) => boolean;

const IS_BROKEN: [BrokenRule, Check][] = [
  [
    "three_hard_days",
    (days, { hardBefore }) => {
      const hard = [...hardBefore, ...days.map((day) => day.hard)];
      const isTooMany = (first: number): boolean =>
        hard.slice(first, first + MAX_HARD_DAYS_IN_A_ROW + 1).every(Boolean);
      return days.some((_, index) => isTooMany(index));
    },
  ],
  ["too_few_rest_days", (days, { restDays }) => days.filter(({ items }) => items.length === 0).length < restDays],
  [
    "legs_before_long_run",
    (days, { legsOnSundayBefore }) =>
      days.some(
        ({ items }, index) =>
          items.some(({ kind }) => kind === "long") &&
          (days[index - 1]?.items.some(({ legs }) => legs === "heavy") ?? legsOnSundayBefore),
      ),
  ],
  [
    "unavailable_day",
    (days, { unavailable }) => WEEKDAYS.some((weekday, index) => unavailable.has(weekday) && days[index]?.items.length),
  ],
  [
    "forbidden_workout",
    (days, { forbidden }) =>
      forbidden.some(({ workout, weekday }) =>
        days[WEEKDAYS.indexOf(weekday)]?.items.some((item) => isOfKind(item, workout)),
      ),
  ],
];

/** `days` is one week, Monday first. */
export const brokenRules = (days: readonly PlanDay[], limits: Limits): BrokenRule[] =>
  IS_BROKEN.filter(([, isBroken]) => isBroken(days, limits)).map(([rule]) => rule);
