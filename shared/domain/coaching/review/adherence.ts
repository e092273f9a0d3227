import { type LocalDate, mondayOf } from "../../calendar.ts";
import { breakOn } from "../breaks.ts";
import { cancelledOn, daysIn, type History, isUnknown, sentPlanOf } from "../history.ts";
import { itemsOf, kmOf, sportOf } from "../plan/days.ts";
import { withMoves } from "../plan/moves.ts";
import type { Adherence } from "./schema.ts";

/** The week up to `date` against the plan that was sent for it. A workout done on another day counts as done. */
export function adherenceOn(history: History, date: LocalDate): Adherence | null {
  const sent = sentPlanOf(history, mondayOf(date));
  if (!sent) return null;
  const days = withMoves(sent.plan.days, history.moves).days.filter((day) => day.date <= date);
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
