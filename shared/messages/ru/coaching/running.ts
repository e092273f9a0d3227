import { HALF_MARATHON_KM, MARATHON_KM, MILE_KM } from "../../../domain/running/distances.ts";
import type * as en from "../../en/coaching/running.ts";

const NAMES = new Map([
  [MILE_KM, "миля"],
  [HALF_MARATHON_KM, "полумарафон"],
  [MARATHON_KM, "марафон"],
]);

export const running: typeof en.running = {
  distance: (km) => NAMES.get(km) ?? `${km} км`,
  pace: (fastest, slowest, unit) => `${fastest}–${slowest} на ${unit === "km" ? "км" : "милю"}`,
  between: (fastest, slowest) => `от ${fastest} до ${slowest}`,
  paces: { easy: "Лёгкий бег", marathon: "Марафонский темп", tempo: "Темповый бег", intervals: "Интервалы" },
  predictions: (times) => `С нужной подготовкой вам по силам: ${times.join(", ")}.`,
  basis: (distance, time, day, isStretch) =>
    `Расчёт идёт от результата ${day}: ${distance} за ${time}${isStretch ? ", самый быстрый отрезок пробежки" : ""}.`,
  noEffort: (days) =>
    `Для темпов и прогнозов нужен забег или быстрая пробежка от 1,5 км за последние ${days} дней, а я вижу только лёгкие. Запишите, например, «забег 5 км за 24:30».`,
  bests: (times) => `Ваши рекорды: ${times.join(", ")}.`,
  best: (distance, time, day) => `Ваш рекорд (${distance}) — ${time}, ${day}.`,
  record: (distance, time, was) => `Новый рекорд: ${distance} за ${time}${was ? `, было ${was}` : ""}.`,
};
