import type { Sport } from "../../domain/activity/recording.ts";
import { type LocalDate, type Weekday, weekdayOf } from "../../domain/calendar.ts";
import { round } from "../../domain/numbers.ts";
import { type DistanceUnit, fromKm, type WeightUnit } from "../../domain/units.ts";

const MONTHS = "January February March April May June July August September October November December".split(" ");

const weekdays: Record<Weekday, string> = {
  monday: "Monday",
  tuesday: "Tuesday",
  wednesday: "Wednesday",
  thursday: "Thursday",
  friday: "Friday",
  saturday: "Saturday",
  sunday: "Sunday",
};

const sports: Record<Sport, string> = {
  run: "Run",
  ride: "Ride",
  swim: "Swim",
  walk: "Walk",
  hike: "Hike",
  row: "Row",
  strength: "Strength",
  other: "Other",
};

const number = (value: number, decimals = 1): string => String(round(value, decimals));
const dayAndMonth = (date: LocalDate): string => `${Number(date.slice(8))} ${MONTHS[Number(date.slice(5, 7)) - 1]}`;

/** "1 day", "2 days". */
export const count = (n: number, one: string, many = `${one}s`): string => `${number(n)} ${n === 1 ? one : many}`;

export const common = {
  weekdays,
  sports,
  /** With at most `decimals` decimals. */
  number,
  dayAndMonth,
  /** "Thursday 23 April". */
  day: (date: LocalDate): string => `${weekdays[weekdayOf(date)]} ${dayAndMonth(date)}`,
  distance: (km: number, unit: DistanceUnit): string => `${number(fromKm(km, unit))} ${unit}`,
  weight: (load: number, unit: WeightUnit): string => `${number(load, 2)} ${unit}`,
  minutes: (minutes: number): string => `${number(minutes, 0)} min`,
  list: (items: readonly string[], conjunction: "and" | "or" = "and"): string =>
    items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`,
};
