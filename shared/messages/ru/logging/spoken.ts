import { round } from "../../../domain/numbers.ts";
import { fromKm } from "../../../domain/units.ts";
import { durationIn } from "../../duration.ts";
import type * as en from "../../en/logging/spoken.ts";
import { common, counted } from "../common.ts";

const sets = (n: number): string => counted(n, "подход", "подхода", "подходов");

export const spoken: typeof en.spoken = {
  set: (load, reps, repsTo) => `${load} на ${reps}${repsTo ? `–${repsTo}` : ""}`,
  reps: (reps, repsTo) => `${repsTo ? `${reps}–` : ""}${counted(repsTo ?? reps, "повтор", "повтора", "повторов")}`,
  sets,
  plus: (load) => `плюс ${load}`,
  minus: (load) => `минус ${load}`,
  distance: (km, unit) =>
    unit === "km" ? `${common.number(km, 3)} км` : counted(round(fromKm(km, unit), 1), "миля", "мили", "миль"),
  duration: (seconds) => durationIn(seconds, ["ч", "мин", "с"]),
  inTime: (distance, time) => `${distance} за ${time}`,
  zone: (zone) => `зона ${zone}`,
  at: (time) => `в ${time}`,
  setNumber: (name, number) => `${name}, подход ${number}`,
  left: (n, next) => `Ещё ${sets(n)}${next ? `, затем «${next}»` : ""}.`,
  upNext: (line) => `Дальше — ${line}`,
  after: (names) => `Затем: ${common.list(names)}.`,
  allDone: "Это был последний подход по плану.",
};

export const answers: typeof en.answers = {
  onDay: (day, workout) => `${day}: ${workout}.`,
  nothingMorePlanned: "На этой неделе больше ничего не запланировано.",
  notOnPlan: "До конца той недели такого дня в плане нет.",
  noPatterns:
    "Ухудшения в дрейфе пульса, экономичности и восстановлении не вижу. Для вывода нужны четыре тренировки с пульсом, каждая хуже предыдущей.",
  lastHrv: (ms, day) => `Последнее измерение ВСР — ${common.number(ms)} мс (${day}).`,
  hrvSuppressed: "Она снижена.",
  hrvNormal: "Для вас это норма.",
  allTime: "За всё время",
  period: (from, to) => `С ${from} по ${to}`,
  nothingIn: (period, what) => `${period}: ${what ? `записей «${what}»` : "тренировок"} нет.`,
  longest: (day, workout) => `Самая длинная была ${day}. ${workout}.`,
  fastest: (day, workout) => `Самая быстрая была ${day}. ${workout}.`,
  noneTimed: (distance) =>
    `В этом виде спорта нет тренировок с временем и дистанцией${distance ? ` около ${distance}` : ""}.`,
  trend: (name, was, wasOn, now, nowOn) => `${name}: ${wasOn} было ${was}, а ${nowOn} — ${now}.`,
  estimateChange: (was, now, direction) =>
    direction === 0
      ? `Расчётный максимум прежний: ${now}.`
      : `Расчётный максимум ${direction > 0 ? "вырос" : "снизился"} с ${was} до ${now}.`,
  tooFewForTrend: "По одному разу о прогрессе судить рано.",
  rated: (sport, day, rpe) => `${sport}, ${day}: оценка ${common.number(rpe)} из 10.`,
  unrated: (day, rpe) =>
    `У тренировки (${day}) ${rpe === null ? "больше нет вашей оценки" : `снова оценка ${common.number(rpe)}`}.`,
  nothingToRate: "Не нашёл такой тренировки. Назовите день и вид спорта: «вчерашняя пробежка была на RPE 8».",
  rateWhich: (sports) => `Что именно: ${common.list(sports, "or")}? Повторите, назвав вид спорта.`,
  rateOnPage: "В этот день таких тренировок несколько, поэтому я не оценил ни одну. Поставьте оценку в журнале.",
};
