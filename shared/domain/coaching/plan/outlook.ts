import { addDays, type LocalDate } from "../../calendar.ts";
import type { History } from "../history.ts";
import { type Assessment, assessWeek } from "../review/assessment.ts";
import { memoryWeeksOf, type Week, weeksBefore } from "../review/weeks.ts";
import { type Habit, habitOf } from "./habit.ts";

/** What a week is planned from. */
export interface Outlook {
  history: History;
  weekStart: LocalDate;
  /** The weeks before, oldest first. */
  past: Week[];
  last: Assessment;
  habit: Habit;
  /** By the athlete's own word, else by their habit. */
  runs: boolean;
  /** The lifting workouts that are still planned before the week begins. */
  liftsToCome: number;
}

export function outlookFor(history: History, weekStart: LocalDate, liftsToCome = 0): Outlook {
  const past = weeksBefore(history, weekStart, memoryWeeksOf(history.breaks, weekStart));
  const habit = habitOf(history, weekStart, past);
  const stated = history.athlete.usualWeeklyKm;
  const runs = stated === null ? habit.sports.has("run") : stated > 0;
  return { history, weekStart, past, last: assessWeek(history, addDays(weekStart, -1)), habit, runs, liftsToCome };
}
