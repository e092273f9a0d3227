// What happens during a week makes the rest of it easier: a race, or an illness too short for return weeks.

import { addDays, datesIn, daysEnding, type LocalDate } from "../../calendar.ts";
import { round } from "../../numbers.ts";
import { toKm } from "../../units.ts";
import { breakOn } from "../breaks.ts";
import type { History } from "../history.ts";
import { dayWith, type PlanDay, type PlanItem, shortestKmIn, withEasyRuns } from "./days.ts";
import { isDayOffAfter, raceDayDuring } from "./race.ts";
import type { Plan, PlanNote } from "./schema.ts";

const EASY_DAYS_AFTER_ILLNESS = 2;
const LONGEST_AFTER_RACE = { km: 5, mi: 3 };

function afterRace(day: PlanDay, raceDay: LocalDate, mostKm: number): PlanDay {
  if (day.date <= raceDay) return day;
  const spared = (item: PlanItem): PlanItem =>
    item.legs ? { ...item, legs: "left_out" } : item.km ? { ...item, km: Math.min(item.km, mostKm) } : item;
  return dayWith(day.date, isDayOffAfter(raceDay, day.date) ? [] : withEasyRuns(day, mostKm).items.map(spared));
}

export function afterEvents(history: History, plan: Plan): Plan {
  const raceDay = raceDayDuring(history, plan.weekStart);
  if (raceDay && raceDay < addDays(plan.weekStart, 6)) {
    const km = toKm(LONGEST_AFTER_RACE[history.athlete.distanceUnit], history.athlete.distanceUnit);
    const days = plan.days.map((day) => afterRace(day, raceDay, round(km, 3)));
    return { ...plan, mode: "after_race", days, notes: [{ kind: "race_this_week", date: raceDay }, ...plan.notes] };
  }
  const wasIll = (date: LocalDate): boolean => (breakOn(history.breaks, date)?.kind ?? "away") !== "away";
  const isJustBack = ({ date }: PlanDay): boolean =>
    !wasIll(date) && datesIn(daysEnding(addDays(date, -1), EASY_DAYS_AFTER_ILLNESS)).some(wasIll);
  const days = plan.days.map((day) => (isJustBack(day) ? withEasyRuns(day, shortestKmIn(plan.days)) : day));
  const notes: PlanNote[] = days.some((day, at) => day !== plan.days[at]) ? [{ kind: "easy_after_illness" }] : [];
  return { ...plan, days, notes: [...notes, ...plan.notes] };
}
