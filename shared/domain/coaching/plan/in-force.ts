import { addDays, daysBetween, earlierOf, type LocalDate, mondayOf } from "../../calendar.ts";
import { groupBy } from "../../lists.ts";
import { breakOn } from "../breaks.ts";
import { type History, sentPlanOf } from "../history.ts";
import { dayWith, itemsOf, kmOf, type PlanDay } from "./days.ts";
import { draftFor } from "./draft.ts";
import { afterEvents } from "./easing.ts";
import { hasLifting, inTurn, isLiftingToCome } from "./in-turn.ts";
import { standingMoves, withMoves } from "./moves.ts";
import { isDayOffAfter, raceDayDuring } from "./race.ts";
import { replacing } from "./replacing.ts";
import { brokenRules, limitsFor } from "./rules.ts";
import type { Draft, Plan, PlanNote } from "./schema.ts";

/** The lifting that is planned between the first open day and a later week. */
function liftsBefore(history: History, weekStart: LocalDate): number {
  const { openFrom, programme } = history;
  const weeks = daysBetween(mondayOf(openFrom), weekStart) / 7;
  if (!programme || weeks <= 0) return 0;
  const { days } = planAsTold(history, openFrom);
  const toCome = days.filter((day) => isLiftingToCome(history, day, openFrom)).length;
  return (toCome + (weeks - 1) * days.filter(hasLifting).length) % programme.rotation.length;
}

/**
 * The days as they were sent, so that a late upload does not reshuffle a week in progress. Once the settings or
 * the kind of week have changed, the fresh plan replaces them.
 */
export function draftInForce(
  history: History,
  weekStart: LocalDate,
  liftsToCome = liftsBefore(history, weekStart),
): { draft: Draft; replacesSent: boolean } {
  const fresh = draftFor(history, weekStart, liftsToCome);
  const sent = sentPlanOf(history, weekStart)?.plan;
  if (!sent) return { draft: fresh, replacesSent: false };
  if (sentPlanOf(history, weekStart)?.premise !== fresh.premise)
    return { draft: { ...fresh, plan: replacing(history, sent, fresh.plan) }, replacesSent: true };
  const { basis, lastWeek } = fresh.plan;
  return { draft: { ...fresh, plan: { ...sent, basis, lastWeek } }, replacesSent: false };
}

const liftingNamesIn = (days: readonly PlanDay[]): string =>
  itemsOf(days)
    .flatMap(({ name }) => name ?? [])
    .join();

/** Whoever has put two lifting workouts in another order means it, and their names then stay. */
function afterMoves(history: History, plan: Plan, turned: (days: PlanDay[]) => PlanDay[]): Plan {
  const { days: moved, applied } = withMoves(plan.days, standingMoves(history));
  const isReordered =
    liftingNamesIn(moved) !== liftingNamesIn(plan.days) &&
    applied.every(({ from, to }) => mondayOf(from) === mondayOf(to));
  const days = isReordered ? moved : turned(moved);
  if (applied.length === 0 && liftingNamesIn(days) === liftingNamesIn(plan.days)) return { ...plan, days };
  const broken = brokenRules(days, limitsFor(history, plan.weekStart, plan.mode));
  const raceDay = raceDayDuring(history, plan.weekStart);
  if (raceDay && applied.some(({ to }) => isDayOffAfter(raceDay, to))) broken.push("days_off_after_race");
  const notes: PlanNote[] = [
    ...applied.map(({ item, from, to }) => ({ kind: "moved", workout: item.kind, from, to }) as const),
    ...broken.map((rule) => ({ kind: "rule_broken", rule }) as const),
  ];
  return { ...plan, days, notes: [...notes, ...plan.notes] };
}

/** The days of a break are emptied, and nothing is made up for. Until its last day, an illness leaves no plan at all. */
function afterBreaks({ breaks }: History, plan: Plan, date: LocalDate): Plan {
  const causes = plan.days.flatMap((day) => breakOn(breaks, day.date)?.kind ?? []);
  const notes = [...groupBy(causes, (cause) => cause)].map(
    ([cause, { length }]): PlanNote => ({ kind: "break_days", cause, days: length }),
  );
  const isIll = [date, addDays(date, 1)].every((day) => (breakOn(breaks, day)?.kind ?? "away") !== "away");
  const isOff =
    isIll || (causes.length > 0 && plan.days.every((day) => breakOn(breaks, day.date) || day.items.length === 0));
  const days = plan.days.map((day) => (isOff || breakOn(breaks, day.date) ? dayWith(day.date, []) : day));
  if (isOff) return { ...plan, mode: "break", volumePct: 0, days, notes };
  return { ...plan, days, notes: [...notes, ...plan.notes] };
}

/** The plan of the week that holds `date`, with the workouts that a break cancels still in it. */
export function planAsTold(history: History, date: LocalDate, openDay = earlierOf(date, history.openFrom)): Plan {
  const liftsToCome = liftsBefore(history, mondayOf(date));
  const { draft, replacesSent } = draftInForce(history, mondayOf(date), liftsToCome);
  const notes: PlanNote[] = replacesSent ? [{ kind: "replaces_sent" }, ...draft.plan.notes] : draft.plan.notes;
  const plan = afterEvents(history, { ...draft.plan, notes });
  return afterMoves(history, plan, (days) => inTurn(history, days, openDay, liftsToCome));
}

/** The plan of the week that holds `date`, as it stands on that day. */
export function planOn(history: History, date: LocalDate): Plan {
  const plan = afterBreaks(history, planAsTold(history, date), date);
  return { ...plan, totalKm: kmOf(itemsOf(plan.days)) };
}
