import type * as en from "../../en/web/trends.ts";
import { common, counted } from "../common.ts";

const { number, dayAndMonth } = common;

export const trends: typeof en.trends = {
  empty: "Графики появятся здесь вместе с первыми тренировками.",
  spans: { 12: "12 недель", 26: "Полгода", 52: "Год" },
  numbers: "Показать числа",
  needs: {
    load: "Для графика нагрузки нужна хотя бы одна тренировка за этот период.",
    ratio: "Для отношения нагрузок нужны три тренировочных дня за четыре недели.",
    distance: "Недельный объём появится после первой пробежки.",
    hrv: "ВСР появится, когда вы введёте или загрузите замер.",
    drift: "Для дрейфа пульса нужна ровная пробежка без холмов, от 20 минут и с записью пульса.",
  },
  load: {
    title: "Нагрузка",
    summary: (acute, chronic) =>
      `Минуты × тяжесть: ${number(acute, 0)} за последние 7 дней при обычной неделе ${number(chronic, 0)}.`,
    acute: "Последние 7 дней",
    chronic: "Обычная неделя",
  },
  ratio: {
    title: "Отношение нагрузок",
    summary: (acwr, date) => `Последние 7 дней к обычной неделе: ${number(acwr, 4)} на ${dayAndMonth(date)}.`,
    series: "Отношение",
    band: (from, to) => `Норма, ${number(from)}–${number(to)}`,
    limit: (limit) => `Выше ${number(limit)} — отдых`,
  },
  distance: {
    title: "Недельный объём",
    summary: (week, baseline) =>
      `Бег с учётом набора высоты: на этой неделе пока ${week}${baseline ? `, обычно ${baseline}` : ""}.`,
    series: "Неделя",
    baseline: "Среднее за 4 недели до неё",
  },
  hrv: {
    title: "ВСР",
    summary: ({ date, ms, baselineMs }) =>
      `${dayAndMonth(date)}: ${number(ms)} мс${baselineMs ? ` при вашей норме ${number(baselineMs)}` : ""}.`,
    baseline: "Норма за 30 дней",
  },
  drift: {
    title: "Дрейф пульса",
    summary: (bpm, date) =>
      `Рост пульса за ровную пробежку, ${dayAndMonth(date)}: ${number(bpm)} уд/мин. Чем меньше, тем лучше.`,
    series: "Ровные пробежки",
  },
  lifts: {
    title: "Расчётный разовый максимум",
    summary: (latest, best, heaviest) => `Последний: ${latest} · лучший: ${best} · самый большой вес: ${heaviest}`,
    series: "Расчётный 1ПМ",
    record: "Рекорд",
    more: (lifts) => `Ещё ${counted(lifts, "упражнение", "упражнения", "упражнений")}`,
  },
};
