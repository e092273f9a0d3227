import type * as en from "../../en/coaching/recovery.ts";
import { common, counted } from "../common.ts";

const { number, dayAndMonth, day } = common;

const DAYS = { today: "Сегодня", tomorrow: "Завтра" };

export const dayCount = (days: number): string => counted(days, "день", "дня", "дней");

const change = (pct: number): string =>
  pct === 0 ? "на уровне" : `на ${number(Math.abs(pct))}% ${pct < 0 ? "ниже" : "выше"}`;

export const recovery: typeof en.recovery = {
  advice: {
    full_rest: "полный отдых",
    active_recovery: "активное восстановление",
    train_as_planned: "тренируйтесь по плану",
    rest_day: "день отдыха по плану",
    away: "вы в отъезде, тренировка по желанию",
    none: "рекомендации пока нет",
  },
  reasons: {
    high_acwr: "Нагрузка быстро растёт: за 7 дней она более чем в 1,5 раза выше вашей обычной недели.",
    "elevated_acwr+hrv_suppressed": "Нагрузка растёт, а ВСР снижена.",
    elevated_acwr: "Нагрузка растёт: за 7 дней она в 1,2–1,5 раза выше вашей обычной недели.",
    hrv_suppressed_twice: "Нагрузка ровная, но ВСР снижена второй день подряд.",
    hrv_suppressed: "С нагрузкой всё в порядке, но ВСР снижена: если чувствуете вялость, сбавьте.",
    already_rested: "Нагрузка высокая, но вы уже отдохнули и просили это учитывать.",
    normal_acwr: "Нагрузка посильная.",
    low_acwr: "Нагрузка ниже вашей обычной.",
    sick: "Вы болеете, поэтому тренировок нет. Когда поправитесь, скажите «я снова в строю».",
    injured: "У вас травма, поэтому тренировок нет. Когда восстановитесь, скажите «я снова в строю».",
    warning_sign:
      "Вы говорили о тревожном симптоме, поэтому до осмотра тренировок нет. После него скажите «врач проверил».",
  },
  headline: (when, verdict) => `${DAYS[when]}: ${verdict}`,
  verdict: (when, date, verdict) => `${DAYS[when]}, ${day(date)}: ${verdict}.`,
  tooLittleData: (have, need) =>
    `Для совета нужно ${dayCount(need)} с тренировками за последние 28, а пока их ${have}. Запишите тренировку или загрузите историю.`,
  activeRecovery: (minutes) => `Подойдут ${minutes} минут спокойной ходьбы, плавания или йоги, без интенсивной работы.`,
  planned: (workout) => `По плану: ${workout}.`,
  cancels: (workout) => `Запланированное отменяется: ${workout}. Навёрстывать не нужно.`,
  restDayAnyway: "По плану это и так день отдыха, так и оставьте; короткая прогулка не повредит.",
  away: "Вы в отъезде, поэтому ничего не запланировано. Когда вернётесь, скажите «я снова в строю».",
  restTaken: (taken) => `Вы уже отдыхаете ${dayCount(taken)}, это учтено.`,
  detraining: "Если она останется такой, форма начнёт уходить: растёт риск детренированности.",
  load: (acute, chronic, acwr) =>
    `Нагрузка за 7 дней — ${number(acute, 0)} у. е., за обычную неделю — ${number(chronic, 0)}, соотношение ${number(acwr, 4)}.`,
  provisional: "Оценка предварительная, пока не накопится 28 дней истории.",
  chronicHeld: "Обычная неделя взята такой, какой была до перерыва.",
  estimated: (pct) =>
    `${pct}% нагрузки посчитано приблизительно. Оценивайте тренировки от 1 до 10, и расчёт станет точнее.`,
  unknown: (unknown) =>
    `Нет данных за ${dayCount(unknown)}. Это не считается отдыхом, так что настоящая нагрузка может быть выше.`,
  hrv: (ms, baselineMs, deltaPct, ageDays) =>
    `${ageDays === 0 ? "Сегодняшняя" : "Вчерашняя"} ВСР — ${number(ms)} мс, ${change(deltaPct)} вашей нормы ${number(baselineMs)} мс.`,
  hrvPersonal: (weekMs, limitMs, suppressed) =>
    `По вашему личному правилу среднее за 7 дней, ${number(weekMs)} мс, ${suppressed ? "ниже" : "не ниже"} порога ${number(limitMs)} мс.`,
  hrvNoBaseline: (need) =>
    `Нормы ВСР пока нет: нужно ${counted(need, "измерение", "измерения", "измерений")} с одного устройства за предыдущие 30 дней.`,
  againstBaseline: (baselineMs, deltaPct) => `Это ${change(deltaPct)} вашей нормы ${number(baselineMs)} мс.`,
  noHrvYet:
    "За последние четыре недели измерений ВСР нет. Назовите значение, например «ВСР сегодня 48», или загрузите экспорт.",
  noHrv: "Измерений ВСР за сегодня и вчера нет, поэтому совет основан только на нагрузке.",
  wasItABreak: ({ from, to }) =>
    `С ${dayAndMonth(from)} по ${dayAndMonth(to)} нет ни одной тренировки. Это был перерыв? Скажите «болезнь с ${dayAndMonth(from)} по ${dayAndMonth(to)}» (или «травма», или «отпуск»), и я это учту.`,
};
