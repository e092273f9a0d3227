import type { PlanMode } from "../../../domain/coaching/plan/schema.ts";
import type * as en from "../../en/coaching/review.ts";
import { common, counted } from "../common.ts";

const { number, dayAndMonth } = common;

const NEXT_WEEK: Record<PlanMode, string> = {
  maintain: "Следующая неделя по плану ровная",
  progress: "На следующей неделе можно немного прибавить",
  resume: "На следующей неделе вернитесь к обычному объёму",
  cut_back: "На следующей неделе снизьте объём и отдохните два дня",
  lighter: "Следующая неделя разгрузочная",
  build: "На следующей неделе объём растёт дальше",
  taper: "На следующей неделе подводка",
  race_week: "На следующей неделе старт",
  run_walk: "На следующей неделе продолжаем план «С дивана до 5 км»",
  after_race: "Следующая неделя нужна, чтобы восстановиться после забега",
  return: "На следующей неделе втягивайтесь постепенно",
  break: "Следующая неделя начинается с перерыва, поэтому плана пока нет",
  repeat: "На следующей неделе повторите то, что уже делали",
  first_week: "На следующей неделе начните спокойно",
};

export const workoutCount = (workouts: number): string => counted(workouts, "тренировка", "тренировки", "тренировок");

export const review: typeof en.review = {
  verdicts: {
    spike: "скачок нагрузки",
    dip: "спад нагрузки",
    consistent: "ровная нагрузка",
    break: "был перерыв",
    return: "возвращение после перерыва",
    unknown: "данные неполные",
    in_progress: "ещё не закончилась",
    after_spike: "ожидаемое восстановление после скачка",
    planned_dip: "разгрузка по совету тренера",
    planned_rise: "рост нагрузки по плану",
    race: "неделя забега",
    no_baseline: "сравнить пока не с чем",
  },
  headline: (verdict, amount) => `Ваша неделя: ${verdict}, ${amount}`,
  verdict: (weekStart, verdict) => `Неделя с ${dayAndMonth(weekStart)}: ${verdict}.`,
  load: (load) => `${number(load, 0)} у. е.`,
  ran: (distance) => `Беговой объём — ${distance}`,
  ranWithAscent: (distance, adjusted) => `Беговой объём — ${distance}, с учётом подъёмов ${adjusted}`,
  loaded: (load) => `Нагрузка — ${load}`,
  against: (done, changePct, baseline) =>
    `${done}, ${changePct === 0 ? "на уровне" : `на ${number(Math.abs(changePct))}% ${changePct < 0 ? "ниже" : "выше"}`} обычного (${baseline}).`,
  soFar: (done, baseline) =>
    `${done} на сегодня; обычно за всю неделю — ${baseline}${baseline.endsWith(".") ? "" : "."}`,
  noBaseline: (done) => `${done}; для сравнения нужны две обычные недели с тренировками из четырёх предыдущих.`,
  sport: (sport, workouts, parts) => `${sport}: ${[workoutCount(workouts), ...parts].join(", ")}.`,
  ascent: (metres) => `набор ${number(metres, 0)} м`,
  ascentFeet: (feet) => `набор ${counted(Math.round(feet), "фут", "фута", "футов")}`,
  activeDays: (days, load) => `${counted(days, "день", "дня", "дней")} с тренировками, нагрузка ${load}`,
  nothingLogged: "Тренировок не записано. Если это был перерыв, скажите, например, «болел на прошлой неделе».",
  monotony: (monotony, high) =>
    `Монотонность — ${number(monotony, 2)}${high ? ", это много: делайте лёгкие дни легче" : ""}.`,
  meanRpe: (rpe) => `Среднее усилие — ${number(rpe)} из 10.`,
  estimatedDistance: (distance) => `Часть бега оценена по времени: ${distance}.`,
  done: (done, planned) => `Выполнено тренировок: ${done} из ${planned}.`,
  plannedDistance: (ran, planned) => `Бег: ${ran} при плане ${planned}.`,
  partlyDone: (workouts) => `Выполнено частично: ${workouts}.`,
  open: (workouts) => `Ещё впереди: ${workouts}.`,
  fellShort: (name, next) => `${name}: получилось не всё. Дальше — ${next}`,
  stalled: (name, next) => `${name}: прогресс встал. Дальше — ${next}`,
  deloaded: (name, next) => `${name}: был сброс веса. Дальше — ${next}`,
  flat: (name, load) =>
    `${name}: три тренировки без прибавки, вес ${load}. Если даются все повторы, добавьте шаг, а если нет — снимите 10% и наберите заново.`,
  groups: {
    legs: "ноги",
    chest: "грудь",
    back: "спина",
    shoulders: "плечи",
    arms: "руки",
    trunk: "кор",
    other: "прочее",
  },
  groupSets: (group, sets, usual) =>
    `${group} ${sets}${usual === null ? "" : usual === sets ? " (как обычно)" : ` (обычно ${usual})`}`,
  workingSets: (groups) => `Рабочие подходы: ${groups.join(", ")}.`,
  missed: (workouts) => `Не записано: ${workouts}.`,
  cancelled: (workouts) => `Отменено ради отдыха: ${workouts}.`,
  nextWeek: (mode, distance) => `${NEXT_WEEK[mode]}${distance ? `: ${distance}` : ""}.`,
  restOfWeek: "План следующей недели зависит от того, как закончится эта.",
};
