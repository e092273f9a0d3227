import type { Weekday } from "../../../domain/calendar.ts";
import type * as en from "../../en/learning/proposals.ts";
import { common } from "../common.ts";

const described = (title: string, description: string): en.Described => ({ title, description });

const ON: Record<Weekday, string> = {
  monday: "по понедельникам",
  tuesday: "по вторникам",
  wednesday: "по средам",
  thursday: "по четвергам",
  friday: "по пятницам",
  saturday: "по субботам",
  sunday: "по воскресеньям",
};
const IN_REPORT = {
  recovery: "в отчёте о восстановлении",
  review: "в обзоре недели",
  plan: "в плане на неделю",
  patterns: "в отчёте о тенденциях",
};
const QUESTIONS = {
  feel: "о самочувствии",
  duration: "о длительности тренировки",
  details: "о длительности и самочувствии",
  rpe: "об RPE",
  alias: "о сохранении названий",
};
const WORKOUTS = {
  run: "бега",
  quality: "темповых и интервалов",
  long: "длительного бега",
  strength: "силовых",
  legs: "тяжёлой работы на ноги",
  ride: "велосипеда",
};
const UNITS = { kg: "в килограммах", lb: "в фунтах" };
const TRENDS = new Map([
  ["cardiac-drift-high", "Дрейф пульса рос четыре ровные тренировки подряд"],
  ["efficiency-regression", "Метров на удар сердца становилось меньше четыре ровные тренировки подряд"],
  ["recovery-insufficient", "Четыре тренировки подряд требовали всё больше восстановления"],
]);

export const proposals: typeof en.proposals = {
  unavailableDay: (weekday) =>
    described(`Без тренировок ${ON[weekday]}`, "В планах этот день останется пустым, а тренировки займут другие дни."),
  longRunDay: (weekday) =>
    described(`Длительный бег ${ON[weekday]}`, "Буду ставить его на этот день, когда позволяют правила безопасности."),
  qualityDay: (weekday) =>
    described(`Темп и интервалы ${ON[weekday]}`, "Планы поставят их на этот день, если позволят правила безопасности."),
  ftp: (watts) =>
    described(
      `FTP ${watts} Вт`,
      "От него будет считаться нагрузка заездов с мощностью, в том числе прошлых. Если вы ехали не в полную силу, он занижен.",
    ),
  avoidExercise: (exercise, standIn) =>
    described(
      `Исключить: ${exercise}${standIn ? `; взамен — ${standIn}` : ""}`,
      "В программе не будет ни его, ни его вариантов. Если больно и при замене, скажите мне и покажитесь врачу.",
    ),
  weeklyCap: (distance) => described(`Предел на неделю: ${distance}`, "Больше бега не будет ни в одном плане."),
  baseVolume: (distance) =>
    described(
      `Базовый объём: ${distance} в неделю`,
      "Планы будут вести к нему. Дни отдыха и предел длительной по-прежнему важнее.",
    ),
  personalHrvRule: described(
    "Оценивать ВСР по вашей личной норме",
    "ВСР будет считаться сниженной, когда среднее за неделю выйдет из вашего обычного диапазона, а не после одного плохого утра.",
  ),
  trustRestDays: described(
    "Не советовать отдых после двух дней отдыха",
    "После двух дней без тренировок одна лишь нагрузка не будет поводом для отдыха. Низкая ВСР и болезнь — будут.",
  ),
  maxHr: (bpm) =>
    described(
      `Максимальный пульс ${bpm}`,
      "От него будут считаться зоны и нагрузка, в том числе для прошлых тренировок.",
    ),
  easyRunNext: described(
    "Сделать следующую пробежку лёгкой",
    "Если по плану следующая пробежка длительная или быстрая, её заменит короткая лёгкая. Это сработает один раз.",
  ),
  progression: (exercise) =>
    described(
      `Повышать вес в упражнении «${exercise}»`,
      "Вес будет расти на шаг, когда сделаны все повторы или верх диапазона, и снижаться на 10% после трёх неудач.",
    ),
  reportReminder: (job, text) =>
    described(`Напоминание ${IN_REPORT[job]}: «${text}»`, "Эта строка будет в каждом таком отчёте."),
  workoutReminder: (target, text) =>
    described(
      `Напоминание для «${target}»: «${text}»`,
      "Буду говорить это всякий раз, когда рассказываю о такой тренировке.",
    ),
  snippet: (phrase, expansion) =>
    described(`«${phrase}» заменяет «${expansion}»`, "По этой фразе я запишу всю тренировку."),
  alias: (name, exercise) =>
    described(`«${name}» — это «${exercise}»`, "Буду записывать, не спрашивая, что это такое."),
  ambiguousDefault: (term, exercise) =>
    described(
      `Просто «${term}» — это «${exercise}»`,
      "Перестану уточнять, какое упражнение вы имеете в виду, и буду называть записанное.",
    ),
  defaultUnit: (unit, exercise) =>
    described(
      `${exercise ?? "Все веса"} — ${UNITS[unit]}`,
      "Так я буду понимать вес без единицы. Прошлые тренировки не изменятся.",
    ),
  channelOff: (channel) =>
    described(`Отключить канал ${channel}`, "Туда больше ничего не уйдёт. Настройки канала сохранятся."),
  noQuestion: (question) =>
    described(`Не спрашивать ${QUESTIONS[question]}`, "Вы по-прежнему сможете сказать об этом сами."),
  noWorkout: (workout, weekday) =>
    described(
      `Без ${WORKOUTS[workout]} ${ON[weekday]}`,
      "Перенесу на другие дни, а если не поместится, скажу об этом в плане.",
    ),
  forHousehold: "Этим названием у вас дома пользуются двое. Если кто-то один одобрит, оно будет действовать для всех.",
  removedChannel: "(уже удалён)",
  reminders: {
    importFailed: "Часть файлов не загрузилась. Выгрузите эти тренировки заново, чтобы нагрузка была полной",
    unknownLayout: (app) =>
      `Я не могу прочитать новый формат выгрузки (${app}): продиктуйте эти тренировки или выгрузите их иначе`,
    syncFailed: "Синхронизация со Strava давала сбои. Проверьте, все ли тренировки недели на месте",
    stravaOutdated: {
      deprecated_address:
        "Strava закрывает адрес, которым пользуется этот Spotter. Попросите администратора обновить его",
      missing_scope: "Подключите Strava заново и отметьте все разрешения, иначе часть тренировок не придёт",
    },
    checkLoad: "Послушайте, какие числа я повторю: в этом упражнении я уже ошибался",
    checkLog: "Просмотрите записи за неделю: нет ли таких, где я ошибся",
    usuallyReplaced: (chosen) => `Вместо неё вы делали «${chosen}». Назовите тренировку или измените очерёдность`,
    easeOff: (sport) => `${common.sports[sport]}: начинайте спокойнее, пейте и сделайте одну тренировку недели лёгкой`,
  },
  evidence: {
    said: (text) => `Вы сказали: «${text}»`,
    unread: (text) => `Я не разобрал «${text}».`,
    reworded: (text, rewordedAs) => `Вы сказали «${text}», а потом пояснили: «${rewordedAs}»`,
    corrected: (text) => `Вы поправили меня: «${text}»`,
    undone: (text) => `Вы отменили «${text}».`,
    overridden: (assumed, chosen) => `Я предположил «${assumed}», а была тренировка «${chosen}».`,
    explained: (name, exercise) => `Вы объяснили, что «${name}» — это «${exercise}».`,
    importFailed: (filename) => `Не удалось загрузить ${filename ?? "файл"}.`,
    unknownLayout: (app, header) => `В выгрузке (${app}) незнакомые столбцы: ${header}`,
    channelFailed: (channel) => `Не удалось доставить отчёт в канал ${channel}.`,
    syncFailed: "Синхронизация со Strava не удалась.",
    stravaOutdated: {
      deprecated_address: "Strava закрывает адрес, который сейчас используется.",
      missing_scope: "Не хватает разрешения для Strava.",
    },
    finding: (label, values) => `${TRENDS.get(label) ?? label}: ${values}.`,
    progressionHeld: (distance) => `Объём можно поднять, и для этого нужно ваше согласие: ${distance} в неделю.`,
    trainedThroughRest: (date, minutes) =>
      `${common.dayAndMonth(date)} я советовал отдых, а вы тренировались ${common.minutes(minutes)}.`,
    dayMissed: (date) => `Тренировка, запланированная на ${common.dayAndMonth(date)}, не состоялась.`,
    hrvFlagged: (date, deltaPct) =>
      `${common.dayAndMonth(date)} ВСР сочтена сниженной: на ${common.number(-deltaPct, 0)}% ниже базовой.`,
    hrAboveMax: (date, bpm, maxBpm) => `${common.dayAndMonth(date)} пульс дошёл до ${bpm} при максимуме ${maxBpm}.`,
    liftCompleted: (exercise, times, date) =>
      `${exercise}: все повторы сделаны, тренировок подряд — ${times}, последняя ${common.dayAndMonth(date)}.`,
    best20Minutes: (date, watts) =>
      `${common.dayAndMonth(date)} ваши лучшие 20 минут дали ${watts} Вт. FTP — около 95% от этого.`,
    highDrift: (date, bpm) => `${common.dayAndMonth(date)} дрейф пульса составил +${bpm} уд/мин.`,
  },
};
