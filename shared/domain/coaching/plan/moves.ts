import type { Athlete } from "../../athlete/athlete.ts";
import type { History } from "../history.ts";
import { dayWith, type PlanDay, type PlanItem, sportOf } from "./days.ts";
import type { Move } from "./schema.ts";

/** A day holds one workout of a sport, so the one already there changes places, or gives way to one from another week. */
function withMove(days: readonly PlanDay[], { item, from, to }: Move): PlanDay[] | null {
  const source = days.find(({ date }) => date === from);
  const target = days.find(({ date }) => date === to);
  const moving = source ? source.items.find(({ kind }) => kind === item.kind) : target && item;
  if (!moving) return null;
  const isOtherSport = (each: PlanItem): boolean => sportOf(each) !== sportOf(moving);
  const displaced = target?.items.filter((each) => !isOtherSport(each)) ?? [];
  return days.map((day) => {
    if (day === source) return dayWith(day.date, [...day.items.filter(isOtherSport), ...displaced]);
    return day === target ? dayWith(day.date, [...day.items.filter(isOtherSport), moving]) : day;
  });
}

/** A move whose workout is no longer in the plan is passed over. */
export function withMoves(planned: PlanDay[], moves: readonly Move[]): { days: PlanDay[]; applied: Move[] } {
  let days = planned;
  const applied: Move[] = [];
  for (const move of moves) {
    const moved = withMove(days, move);
    if (moved) applied.push(move);
    days = moved ?? days;
  }
  return { days, applied };
}

const DAY_ACTIONS = new Set(["unavailable_day", "long_run_day", "no_workout"]);

/** The settings and approved rules that say which workout goes on which day, as one text. */
export function dayChoicesOf({ longRunDay, liftingDays, unavailableDays, learned }: Athlete): string {
  const rules = learned
    .filter(({ action }) => DAY_ACTIONS.has(action.kind))
    .map(({ action }) => Object.values(action).sort());
  return JSON.stringify([longRunDay, liftingDays, unavailableDays, rules]);
}

/** A later choice of days outranks a move, which was made to another layout. */
export function standingMoves({ athlete, moves }: History): Move[] {
  const choices = dayChoicesOf(athlete);
  return moves.filter(({ under = choices }) => under === choices);
}
