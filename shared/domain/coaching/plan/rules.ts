import { addDays, type LocalDate } from "../../calendar.ts";
import { HARD_EFFORT } from "../../running/fitness.ts";
import { cancelledOn, entriesIn, type History, sentPlanOf } from "../history.ts";
import { runKmOf, weekUpTo } from "../review/weeks.ts";
import { type Ban, bansIn, isBanned } from "./bans.ts";
import { isHard, type PlanDay, sportOf } from "./days.ts";
import { hasLongRun } from "./habit.ts";
import { trainedLegsOn } from "./lifting.ts";
import { withMoves } from "./moves.ts";
import type { BrokenRule, PlanMode } from "./schema.ts";

const MAX_HARD_DAYS_IN_A_ROW = 2;
/** What a week's days must respect. */
export interface Limits {
  restDays: number;
  bans: Ban[];
  /** Whether the Saturday and the Sunday before were hard. */
  hardBefore: boolean[];
  legsOnSundayBefore: boolean;
}

export const restDaysFor = (mode: PlanMode): number => (mode === "cut_back" || mode === "after_race" ? 2 : 1);

/** The log tells only so much, so a planned hard workout also counts if anything of its sport was done that day. */
function wasHard(history: History, date: LocalDate, sunday: LocalDate): boolean {
  const week = weekUpTo(history, sunday);
  const entries = entriesIn(history, { from: date, to: date });
  const days = withMoves(sentPlanOf(history, week.weekStart)?.plan.days ?? [], history);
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
  const sunday = addDays(weekStart, -1);
  return {
    restDays: restDaysFor(mode),
    bans: bansIn(history, weekStart),
    hardBefore: [addDays(sunday, -1), sunday].map((date) => wasHard(history, date, sunday)),
    legsOnSundayBefore: trainedLegsOn(history, sunday),
  };
}

/** One for each place where the week breaks a rule. `days` is one week, Monday first. */
export function breachesIn(days: readonly PlanDay[], limits: Limits): BrokenRule[] {
  const breaches: BrokenRule[] = [];
  let [hardDays, restDays] = [0, 0];
  for (const hard of limits.hardBefore) hardDays = hard ? hardDays + 1 : 0;
  for (const [index, { date, hard, items }] of days.entries()) {
    hardDays = hard ? hardDays + 1 : 0;
    if (items.length === 0) restDays++;
    if (hardDays > MAX_HARD_DAYS_IN_A_ROW) breaches.push("three_hard_days");
    const followsLegs = days[index - 1]?.items.some(({ legs }) => legs === "heavy") ?? limits.legsOnSundayBefore;
    for (const item of items) {
      if (item.kind === "long" && followsLegs) breaches.push("legs_before_long_run");
      for (const ban of limits.bans) if (ban.date === date && isBanned(item, ban)) breaches.push(ban.rule);
    }
  }
  for (; restDays < limits.restDays; restDays++) breaches.push("too_few_rest_days");
  return breaches;
}
