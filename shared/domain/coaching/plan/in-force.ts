import { addDays, type LocalDate, mondayOf } from "../../calendar.ts";
import { groupBy } from "../../lists.ts";
import { breakOn } from "../breaks.ts";
import { type History, sentPlanOf } from "../history.ts";
import { dayWith, itemsOf, kmOf, type PlanItem } from "./days.ts";
import { draftFor } from "./draft.ts";
import { afterEvents } from "./easing.ts";
import { standingMoves, withMoves } from "./moves.ts";
import { isDayOffAfter, raceDayDuring } from "./race.ts";
import { replacing } from "./replacing.ts";
import { brokenRules, limitsFor } from "./rules.ts";
import type { Draft, Plan, PlanNote } from "./schema.ts";

/**
 * The days as they were sent, so that a late upload does not reshuffle a week in progress. Once the settings or
 * the kind of week have changed, the fresh plan replaces them.
 */
export function draftInForce(history: History, weekStart: LocalDate): { draft: Draft; replacesSent: boolean } {
  const fresh = draftFor(history, weekStart);
  const sent = sentPlanOf(history, weekStart)?.plan;
  if (!sent) return { draft: fresh, replacesSent: false };
  if (sentPlanOf(history, weekStart)?.premise !== fresh.premise)
    return { draft: { ...fresh, plan: replacing(history, sent, fresh.plan) }, replacesSent: true };
  const { basis, lastWeek } = fresh.plan;
  return { draft: { ...fresh, plan: { ...sent, basis, lastWeek } }, replacesSent: false };
}

function afterMoves(history: History, plan: Plan): Plan {
  const { days, applied } = withMoves(plan.days, standingMoves(history));
  if (applied.length === 0) return plan;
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

/** The plan of the week that holds `date`, as it stands on that day. */
export function planOn(history: History, date: LocalDate): Plan {
  const { draft, replacesSent } = draftInForce(history, mondayOf(date));
  const notes: PlanNote[] = replacesSent ? [{ kind: "replaces_sent" }, ...draft.plan.notes] : draft.plan.notes;
  const plan = afterBreaks(history, afterMoves(history, afterEvents(history, { ...draft.plan, notes })), date);
  return { ...plan, totalKm: kmOf(itemsOf(plan.days)) };
}

/** What "as planned" means on a day. A newcomer's guessed plan means nothing until it has been sent. */
export function plannedOn(history: History, date: LocalDate): PlanItem[] | null {
  const { mode, weekStart, days } = planOn(history, date);
  const isGuess = mode === "first_week" || (mode === "repeat" && !sentPlanOf(history, weekStart));
  return isGuess ? null : (days.find((day) => day.date === date)?.items ?? null);
}
