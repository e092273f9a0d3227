import type * as en from "../../en/web/trends.ts";
import { common, counted } from "../common.ts";

const { number, dayAndMonth } = common;

export const trends: typeof en.trends = {
  empty: "Графики появятся здесь вместе с первыми тренировками.",
  spans: { 12: "12 недель", 26: "Полгода", 52: "Год" },
  period: "Период",
  numbers: "Показать числа",
  needs: {
    load: "Для графика нагрузки нужна хотя бы одна тренировка за этот период.",
    ratio: "Для отношения нагрузок нужны три тренировочных дня за четыре недели.",
    distance: "Для недельного объёма нужна пробежка в этом периоде.",
    hrv: "ВСР появится, когда вы введёте или загрузите замер.",
    drift: "Для дрейфа пульса нужна ровная пробежка без холмов, от 20 минут и с записью пульса.",
  },
  earlierHrv: (date) => `В этом периоде замеров ВСР нет. Последний был ${date}.`,
  load: {
    title: "Нагрузка",
    summary: (chronic) => `Минуты × тяжесть за 7 дней. Обычная неделя — ${number(chronic, 0)}.`,
    acute: "Последние 7 дней",
    chronic: "Обычная неделя",
    day: "День",
  },
  ratio: {
    title: "Отношение нагрузок",
    summary: (date) => `7 дней по ${dayAndMonth(date)} относительно обычной недели.`,
    series: "Отношение",
    band: (from, to) => `Норма, ${number(from)}–${number(to)}`,
    limit: (limit) => `Выше ${number(limit)} — отдых`,
  },
  distance: {
    title: "Недельный объём",
    summary: (baseline) => `Бег на этой неделе с учётом набора высоты.${baseline ? ` Обычно — ${baseline}.` : ""}`,
    series: "Неделя",
    baseline: "Среднее за 4 недели до неё",
  },
  hrv: {
    title: "ВСР",
    summary: ({ date, baselineMs }) =>
      `Замер ${dayAndMonth(date)}.${baselineMs ? ` Ваша норма — ${number(baselineMs)} мс.` : ""}`,
    baseline: "Норма за 30 дней",
  },
  drift: {
    title: "Дрейф пульса",
    summary: (date) => `Рост пульса за ровную пробежку ${dayAndMonth(date)}. Чем меньше, тем лучше.`,
    series: "Ровные пробежки",
  },
  lifts: {
    title: "Расчётный разовый максимум",
    summary: (best, heaviest) => `Лучшая оценка: ${best} · самый большой вес: ${heaviest}`,
    series: "Расчётный 1ПМ",
    record: "Рекорд",
    more: (lifts) => `Ещё ${counted(lifts, "упражнение", "упражнения", "упражнений")}`,
  },
};
