import type * as en from "../../en/logging/replies.ts";
import { common, counted } from "../common.ts";

const reps = (n: number): string => counted(n, "повтор", "повтора", "повторов");

export const logging: typeof en.logging = {
  workoutName: "Тренировка",
  cardioName: "Кардио",
  heading: (athlete, workout, day) => `${athlete}, ${workout}, ${day}.`,
  assumedName: (name) => `Записал как «${name}» — она следующая по программе. Если это не так, скажите.`,
  assumedSkip: (name) => `«${name}» остаётся следующей по программе.`,
  skipped: "Отметил пропуск.",
  cardioAdded: "Добавил кардио к тренировке этого дня.",
  stillPlanned: "Силовая остаётся в плане.",
  writtenAs: (said, name) => `«${said}» записал как «${name}».`,
  writtenFromPlan: (said, name) => `«${said}» записал как «${name}» из плана.`,
  exercisesAdded: (names) => `Новое в ваших упражнениях: ${common.list(names)}.`,
  farFromLast: (name, heard, previous) => `${name}: я услышал ${heard}, а в прошлый раз было ${previous}.`,
  notSavedYet: "Пока не записано.",
  notAWorkout: "Я не нашёл здесь тренировки и ничего не записал. Скажите, например: «жим лёжа 80 на 5, три подхода».",
  noWorkoutForNote:
    "Заметка относится к тренировке, а за этот день её пока нет. Скажите это вместе с тренировкой или после неё.",
  nothingLeft: "Тогда записывать нечего.",
  cancelled: "Отменил. Ничего не записано.",
  notUnderstood: "Извините, не понял.",
  alreadyAnswered: "Этот вопрос уже закрыт.",
  accepted: "Хорошо.",
  noted: "Записал.",
  changedSince: "После моего вопроса тренировка изменилась, поэтому я оставил её как есть.",
  aliasSaved: (said, name) => `Запомнил: «${said}» — это «${name}».`,
  corrected: "Исправил.",
  nothingToCorrect: "Недавней тренировки нет, исправлять нечего. Укажите дату или продиктуйте тренировку.",
  correctionUnmatched: "Я не нашёл этого в тренировке и ничего не менял. Скажите, например: «жим был 80, а не 18».",
  correctionUnclear:
    "Это можно понять по-разному, поэтому я ничего не менял. Назовите упражнение и оба числа: «жим был 80, а не 18».",
  moved: "Перенёс.",
  copied: "Добавил сюда. Исходная тренировка тем временем изменилась, поэтому там запись тоже осталась.",
  alreadyThere: (heading) => `Так и записано: ${heading}`,
  cannotMove:
    "Это не получится перенести без потерь, поэтому я ничего не менял. Отмените или удалите запись и продиктуйте её с нужным днём или именем.",
  nothingToDelete: "Я не нашёл, что удалить. Назовите день: «удали вчерашнюю тренировку».",
  deleteIsPrivate: "Удалять можно только свои тренировки. Записанное за другого можно вернуть словом «отмени».",
  undoHint: "Чтобы вернуть, скажите «отмени».",
  smallTalk: {
    help: "Расскажите, что сделали: «жим лёжа 80 на 5, три подхода» или «пробежал 5 км за 28 минут». Исправить можно словами «нет, жим был 85» или «отмени». Можно спросить «что дальше?» или «сколько я приседал в прошлый раз?»",
    thanks: "Пожалуйста.",
    question:
      "На это я здесь не отвечу. Спросите «что дальше?», «что я делал в понедельник?» или «какой у меня рекорд в приседе?»",
    stray: "Открытых вопросов нет, поэтому я ничего не менял.",
  },
  undone: "Отменил.",
  removed: (workout, day) => `Записи «${workout}» (${day}) больше нет в журнале.`,
  nothingToUndo: "Отменять нечего.",
  cannotUndo: "С тех пор эта тренировка изменилась, и отмена стёрла бы новое. Лучше исправьте её.",
  noSuchAthlete: (called) => `Среди ваших домашних нет никого с именем «${called}».`,
  loggingOff: (name) => `${name} не разрешает записывать за себя, поэтому я ничего не записал.`,
  historyIsPrivate: (name) => `Об этой истории может спросить только ${name}.`,
  waiting: (howMany, words, day) =>
    howMany === 1
      ? `Запись за ${day} («${words}») ещё не в журнале: она ждёт вашего ответа.`
      : `Без вашего ответа в журнал не попали записи, всего ${howMany}. Самая ранняя — за ${day}: «${words}».`,
};

export const progress: typeof en.progress = {
  bodyweight: "свой вес",
  asPlanned: (names) => `По плану: ${common.list(names)}.`,
  allAsPlanned: "Всё по плану.",
  differs: (name, done, planned) => `${name}: ${done}, а по плану ${planned}.`,
  substituted: (name, planned) => `Замена: «${name}» вместо «${planned}».`,
  notDone: (names) => `Пропущено: ${common.list(names)}.`,
  added: (names) => `Сверх плана: ${common.list(names)}.`,
  records: (name, records) => `${name} — ${records.length === 1 ? "рекорд" : "рекорды"}: ${records.join("; ")}.`,
  loadRecord: (now, was) => `вес ${now}, было ${was}`,
  e1rmRecord: (now, was) => `расчётный максимум ${now}, было ${was}`,
  repRecord: (from, to, now, was) =>
    from === to ? `${now} на ${reps(to)}, было ${was}` : `${now} на ${from}–${reps(to)}, было ${was} на ${to}`,
  bodyweightRecord: (now, was) => `${reps(now)} со своим весом, было ${was}`,
  missAdvice: (name, where) =>
    `${name}: после срыва${where ? ` (${where})` : ""} вес в следующий раз не прибавляйте, сначала сделайте все повторы.`,
  tooHardAdvice: (name, rpe, planned, pct) =>
    `${name}: RPE ${common.number(rpe)} при плане ${common.number(planned)}, в следующий раз убавьте около ${pct}%.`,
};
