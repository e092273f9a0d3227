import { weekdayOf } from "../../domain/calendar.ts";
import { round } from "../../domain/numbers.ts";
import { fromKm } from "../../domain/units.ts";
import type * as en from "../en/common.ts";

const MONTHS = "января февраля марта апреля мая июня июля августа сентября октября ноября декабря".split(" ");

const number = (value: number, decimals = 1): string => String(round(value, decimals)).replace(".", ",");

/** "1 день", "2 дня", "5 дней"; a fraction takes the second form. */
export function counted(n: number, one: string, few: string, many: string): string {
  const category = new Intl.PluralRules("ru").select(n);
  return `${number(n)} ${category === "one" ? one : category === "many" ? many : few}`;
}

export const common: typeof en.common = {
  weekdays: {
    monday: "понедельник",
    tuesday: "вторник",
    wednesday: "среда",
    thursday: "четверг",
    friday: "пятница",
    saturday: "суббота",
    sunday: "воскресенье",
  },
  sports: {
    run: "Бег",
    ride: "Велосипед",
    swim: "Плавание",
    walk: "Ходьба",
    hike: "Поход",
    row: "Гребля",
    strength: "Силовая",
    other: "Другое",
  },
  number,
  dayAndMonth: (date) => `${Number(date.slice(8))} ${MONTHS[Number(date.slice(5, 7)) - 1]}`,
  day: (date) => `${common.weekdays[weekdayOf(date)]}, ${common.dayAndMonth(date)}`,
  distance: (km, unit) =>
    unit === "km" ? `${number(km)} км` : counted(round(fromKm(km, unit), 1), "миля", "мили", "миль"),
  weight: (load, unit) => `${number(load, 2)} ${unit === "kg" ? "кг" : "фунт."}`,
  minutes: (minutes) => `${number(minutes, 0)} мин`,
  list: (items, conjunction = "and") =>
    items.length < 2
      ? items.join("")
      : `${items.slice(0, -1).join(", ")} ${conjunction === "and" ? "и" : "или"} ${items.at(-1)}`,
};
