import { addDays, isWithin, type LocalDate, mondayOf, weekOf } from "../../domain/calendar.ts";
import { hasBreakIn } from "../../domain/coaching/breaks.ts";
import { itemsOf } from "../../domain/coaching/plan/days.ts";
import { getBreaks, getMoves, getPlan } from "../../store/coaching.ts";
import type { CoreDeps } from "../deps.ts";

/** A break that ended this lately may still bring a return week. */
const RETURN_REACH_DAYS = 21;

/**
 * Most weeks leave a programme's workouts whole and in order. Three single items show that, and spare a plain log the
 * weeks of history that the day is worked out from.
 */
export async function isLiftingAsSent({ table }: CoreDeps, athleteId: string, date: LocalDate): Promise<boolean> {
  const [sent, breaks, moves] = await Promise.all([
    getPlan(table, athleteId, mondayOf(date)),
    getBreaks(table, athleteId),
    getMoves(table, athleteId),
  ]);
  return (
    sent !== null &&
    itemsOf(sent.plan.days).every(({ setsPct, legs }) => setsPct === undefined && legs !== "left_out") &&
    !hasBreakIn(breaks, { from: addDays(date, -RETURN_REACH_DAYS), to: date }) &&
    !moves.some(({ item, to }) => item.kind === "strength" && isWithin(to, weekOf(date)))
  );
}
