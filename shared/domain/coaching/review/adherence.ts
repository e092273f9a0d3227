import { type LocalDate, mondayOf } from "../../calendar.ts";
import { round, sum } from "../../numbers.ts";
import { breakOn } from "../breaks.ts";
import { cancelledOn, daysIn, type History, isUnknown, sentPlanOf } from "../history.ts";
import { itemsOf, kmOf, sportOf } from "../plan/days.ts";
import { afterEvents } from "../plan/easing.ts";
import { withMoves } from "../plan/moves.ts";
import type { Assessment } from "./assessment.ts";
import type { Adherence } from "./schema.ts";

const KEPT_TO_PLAN_SHARE = 1.1;

/** Of the plan that was sent for the week: in km, or in minutes for an athlete who does not run. NaN with no plan. */
export function shareOfPlan(history: History, { week, measure }: Assessment): number {
  const plan = sentPlanOf(history, week.weekStart)?.plan;
  if (!plan) return NaN;
  const minutesOf = (parts: readonly { minutes?: number }[]): number => sum(parts.map(({ minutes }) => minutes ?? 0));
  const [done, planned] =
    measure === "km" ? [week.runKm, plan.totalKm] : [minutesOf(week.entries), minutesOf(itemsOf(plan.days))];
  return round(done / planned, 6);
}

export const keptToPlan = (history: History, assessment: Assessment): boolean =>
  shareOfPlan(history, assessment) <= KEPT_TO_PLAN_SHARE;

/** The week up to `date` against the plan that was sent for it. A workout done on another day counts as done. */
export function adherenceOn(history: History, date: LocalDate): Adherence | null {
  const sent = sentPlanOf(history, mondayOf(date));
  if (!sent) return null;
  const days = withMoves(afterEvents(history, sent.plan).days, history.moves).days.filter((day) => day.date <= date);
  const planned = days.flatMap((day) => day.items.map(({ kind }) => ({ date: day.date, kind })));
  const unmatched = daysIn(history, { from: sent.plan.weekStart, to: date }).flatMap((day) =>
    day.entries.map(({ sport }) => ({ date: day.date, sport })),
  );
  const claim = (workout: (typeof planned)[number], sameDay: boolean): boolean => {
    const index = unmatched.findIndex(
      (done) => done.sport === sportOf(workout) && (!sameDay || done.date === workout.date),
    );
    return index >= 0 && unmatched.splice(index, 1).length > 0;
  };
  const undone = planned.filter((workout) => !claim(workout, true)).filter((workout) => !claim(workout, false));
  const isCancelled = (day: LocalDate): boolean =>
    cancelledOn(history, day).length > 0 || breakOn(history.breaks, day) !== undefined;
  return {
    plannedKm: kmOf(itemsOf(days)),
    planned: planned.length,
    done: planned.length - undone.length,
    missed: undone.filter((workout) => !isCancelled(workout.date) && !isUnknown(history, workout.date)),
    cancelled: undone.filter((workout) => isCancelled(workout.date)),
  };
}
