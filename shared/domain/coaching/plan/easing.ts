// What happens during a week makes the rest of it easier: a race, or an illness too short for return weeks.
import { addDays, daysBetween, isWithin, type LocalDate } from "../../calendar.ts";
import { round } from "../../numbers.ts";
import { toKm } from "../../units.ts";
import { breakOn, spellsOff } from "../breaks.ts";
import type { History } from "../history.ts";
import { dayWith, EASY_ZONE, type PlanDay, type PlanItem, shortestKmIn, withEasyRuns } from "./days.ts";
import { daysOffAfter, easyDaysAfter, LONG_RACE_KM, type Race, unplannedRaceIn } from "./race.ts";
import type { Plan, PlanNote } from "./schema.ts";
import { shortened } from "./shorten.ts";

const MOST_EASY_DAYS_AFTER_ILLNESS = 7;
/** After this many days of illness, the easy days are shorter too. */
const SHORTER_AFTER_ILLNESS = { days: 3, share: 0.7 };
const LONGEST_AFTER_LONG_RACE = { km: 5, mi: 3 };

function withoutIntervals(day: PlanDay, km: number): PlanItem[] {
  return withEasyRuns(day, km).items.map(({ focus, ...item }) =>
    focus === "intervals" ? { ...item, zone: EASY_ZONE } : { ...item, ...(focus && { focus }) },
  );
}

function afterRace({ athlete }: History, plan: Plan, race: Race): Plan {
  const isLong = race.km >= LONG_RACE_KM;
  const mostKm = isLong
    ? round(toKm(LONGEST_AFTER_LONG_RACE[athlete.distanceUnit], athlete.distanceUnit), 3)
    : Infinity;
  const spared = (item: PlanItem): PlanItem => {
    if (item.legs === "heavy") return { ...item, legs: "light" };
    return item.km && item.kind !== "race" ? { ...item, km: Math.min(item.km, mostKm) } : item;
  };
  const days = plan.days.map((day) => {
    const daysAfter = daysBetween(race.date, day.date);
    if (daysAfter <= 0 || daysAfter > easyDaysAfter(race)) return day;
    const items = withoutIntervals(day, shortestKmIn(plan.days)).map(spared);
    return dayWith(day.date, daysAfter > daysOffAfter(race) ? items : items.filter(({ kind }) => kind === "race"));
  });
  const notes: PlanNote[] = [
    { kind: "race_this_week", date: race.date },
    { kind: "easy_after_race", until: addDays(race.date, easyDaysAfter(race)) },
  ];
  return { ...plan, mode: isLong && !plan.goal ? "after_race" : plan.mode, days, notes: [...notes, ...plan.notes] };
}

function afterIllness({ athlete, breaks }: History, plan: Plan): Plan {
  const illnesses = breaks.filter(({ kind, to }) => kind !== "away" && to !== null);
  const spells = spellsOff(illnesses).map(({ from, to }) => {
    const days = daysBetween(from, to) + 1;
    return { days, from: addDays(to, 1), to: addDays(to, Math.min(days, MOST_EASY_DAYS_AFTER_ILLNESS)) };
  });
  let until: LocalDate | undefined;
  const days = plan.days.map((day) => {
    const spell = spells.findLast((each) => isWithin(day.date, each));
    if (!spell || day.items.length === 0 || breakOn(breaks, day.date)) return day;
    until = spell.to;
    // A return week is short already.
    const share = spell.days >= SHORTER_AFTER_ILLNESS.days && plan.mode !== "return" ? SHORTER_AFTER_ILLNESS.share : 1;
    const items = withoutIntervals(day, shortestKmIn(plan.days));
    return dayWith(
      day.date,
      items.map((item) => (item.steps ? item : shortened(item, share, athlete.distanceUnit))),
    );
  });
  return until ? { ...plan, days, notes: [{ kind: "easy_after_illness", until }, ...plan.notes] } : plan;
}

export function afterEvents(history: History, plan: Plan): Plan {
  const race = unplannedRaceIn(history, plan.weekStart);
  return afterIllness(history, race && race.date < addDays(plan.weekStart, 6) ? afterRace(history, plan, race) : plan);
}
