// What may not be planned on which day, and why.
import type { Sport } from "../../activity/recording.ts";
import { addDays, datesIn, isWithin, type LocalDate, weekdayOf, weekOf } from "../../calendar.ts";
import { learnedActions } from "../../learning/actions.ts";
import type { History } from "../history.ts";
import { isHard, isQuality, type PlanItem, sportOf } from "./days.ts";
import { dayChoicesOf } from "./moves.ts";
import { daysOffAfter, easyDaysAfter, goalRaceIn, LONG_RACE_KM, type Race, racesBefore } from "./race.ts";
import type { BrokenRule } from "./schema.ts";

export interface Ban {
  date: LocalDate;
  workout: "any" | "hard" | "quality" | "long" | "legs" | Sport;
  rule: BrokenRule;
}

/** The days before a race on which each is left out. The day of the race holds nothing else. */
const BEFORE_RACE: [Ban["workout"], days: number, beforeLongRace: number][] = [
  ["any", 1, 1],
  ["strength", 2, 2],
  ["quality", 2, 3],
  ["hard", 2, 3],
  ["legs", 4, 6],
  ["long", 5, 6],
];

export function isBanned(item: PlanItem, { workout }: Ban): boolean {
  if (item.kind === "race") return false;
  if (workout === "hard") return isHard(item);
  if (workout === "quality") return isQuality(item);
  if (workout === "legs") return item.legs === "heavy";
  return workout === "any" || workout === item.kind || workout === sportOf(item);
}

const banned = (from: LocalDate, to: LocalDate, workout: Ban["workout"], rule: BrokenRule): Ban[] =>
  datesIn({ from, to }).map((date) => ({ date, workout, rule }));

export const bansAfter = (race: Race): Ban[] => [
  ...banned(addDays(race.date, 1), addDays(race.date, daysOffAfter(race)), "any", "days_off_after_race"),
  ...banned(addDays(race.date, 1), addDays(race.date, easyDaysAfter(race)), "hard", "hard_after_race"),
];

const bansBefore = ({ date, km }: Race): Ban[] =>
  BEFORE_RACE.flatMap(([workout, days, beforeLongRace]) =>
    banned(addDays(date, km >= LONG_RACE_KM ? -beforeLongRace : -days), date, workout, "close_to_race"),
  );

export function bansIn(history: History, weekStart: LocalDate): Ban[] {
  const week = weekOf(weekStart);
  const { unavailable } = dayChoicesOf(history.athlete);
  const forbidden = learnedActions(history.athlete, "no_workout");
  const chosen = datesIn(week).flatMap((date): Ban[] => [
    ...(unavailable.includes(weekdayOf(date)) ? banned(date, date, "any", "unavailable_day") : []),
    ...forbidden
      .filter(({ weekday }) => weekday === weekdayOf(date))
      .map(({ workout }): Ban => ({ date, workout, rule: "forbidden_workout" })),
  ]);
  const coming = goalRaceIn(history, weekStart) ?? goalRaceIn(history, addDays(weekStart, 7));
  const ofRaces = [
    ...racesBefore(history, weekStart).flatMap(bansAfter),
    ...(coming
      ? [
          ...bansBefore(coming),
          ...bansAfter(coming),
          ...banned(coming.date, weekOf(coming.date).to, "quality", "hard_after_race"),
        ]
      : []),
  ];
  return [...chosen, ...ofRaces.filter(({ date }) => isWithin(date, week))];
}
