import { addDays, daysEnding, type LocalDate } from "../../calendar.ts";
import { entriesIn, type History } from "../history.ts";
import { runKmOf } from "../review/weeks.ts";

/** The longest run is capped at the highest of these. One run far beyond the recent ones goes with more injuries. */
export const LONGEST = { recentDays: 30, recentShare: 1.1, seasonDays: 90, seasonShare: 0.75, floorKm: 5 };

export function longestAllowedKmOf(history: History, weekStart: LocalDate): number {
  const longestIn = (days: number): number =>
    Math.max(0, ...entriesIn(history, daysEnding(addDays(weekStart, -1), days)).map(runKmOf));
  return Math.max(
    LONGEST.recentShare * longestIn(LONGEST.recentDays),
    LONGEST.seasonShare * longestIn(LONGEST.seasonDays),
    LONGEST.floorKm,
  );
}
