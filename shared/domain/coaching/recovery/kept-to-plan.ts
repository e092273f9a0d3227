// Whether a rise in load is the plan's own doing.
import { addDays, daysEnding, type LocalDate, mondayOf } from "../../calendar.ts";
import { unique } from "../../lists.ts";
import type { LoadEntry } from "../../load/training.ts";
import { sum } from "../../numbers.ts";
import { daysIn, type History, loadOf, sentPlanOf } from "../history.ts";
import { isHard, type PlanDay, type PlanItem, sportOf } from "../plan/days.ts";
import { planAsTold } from "../plan/in-force.ts";
import { runKmOf } from "../review/weeks.ts";
import { isRising } from "./advice.ts";
import { ACUTE_DAYS, workloadOn } from "./workload.ts";

const MOST_LENGTH_SHARE = 1.1;
const MOST_EFFORT = { easy: 5, hard: 8 };
const LEAST_ASKED_SHARE = 0.95;

/** The part of a workout's load that the day's plan asked for. Walks are what active recovery asks for. */
function askedLoadOf(entry: LoadEntry, items: readonly PlanItem[]): number {
  const item = items.find(
    (each) => sportOf(each) === entry.sport || (each.kind === "other" && entry.sport !== "strength"),
  );
  if (!item) return entry.sport === "walk" ? entry.load : 0;
  if (item.kind === "strength" || item.kind === "race") return entry.load;
  const length = item.km ? item.km / runKmOf(entry) : (item.minutes ?? 0) / entry.minutes;
  const effort = MOST_EFFORT[isHard(item) ? "hard" : "easy"] / entry.effort;
  return entry.load * Math.min(1, MOST_LENGTH_SHARE * length) * Math.min(1, effort);
}

/** Days of a week with no sent plan are the athlete's own, and count as asked for unless that week was rising. */
export function hasKeptToPlan(history: History, date: LocalDate): boolean {
  if (!sentPlanOf(history, mondayOf(date))) return false;
  const days = daysIn(history, daysEnding(date, ACUTE_DAYS));
  const asked = unique(days.map((day) => mondayOf(day.date))).map((monday) => {
    const own = days.filter((day) => mondayOf(day.date) === monday);
    if (!sentPlanOf(history, monday)) return isRising(workloadOn(history, addDays(monday, 6)).acwr) ? 0 : loadOf(own);
    const planned: PlanDay[] = planAsTold(history, monday).days;
    const itemsOn = (day: LocalDate): PlanItem[] => planned.find((each) => each.date === day)?.items ?? [];
    return sum(own.flatMap((day) => day.entries.map((entry) => askedLoadOf(entry, itemsOn(day.date)))));
  });
  return sum(asked) >= LEAST_ASKED_SHARE * loadOf(days);
}
