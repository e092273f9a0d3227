import type * as en from "../../en/logging/lifting.ts";
import { common, counted } from "../common.ts";

const reps = (n: number): string => counted(n, "повтор", "повтора", "повторов");

export const exerciseTable: typeof en.exerciseTable = {
  full: "Таблица упражнений заполнена. Объедините одинаковые упражнения и попробуйте снова.",
  badName: (name, max) =>
    `«${name}» не годится в названия: нужна хотя бы одна буква, не больше ${max} знаков и без | ; " \` $ \\.`,
  inUse: (name, owner) => `«${name}» уже означает «${owner}». Выберите другое название.`,
  ambiguous: (name, candidates) =>
    `«${name}» может означать: ${common.list(candidates, "or")}. Укажите полное название.`,
  unknown: (name) => `Я не знаю упражнения «${name}».`,
  added: (name) => `Добавил упражнение «${name}».`,
  aliasRemoved: (name) => `Забыл написание «${name}».`,
  merged: (from, into) => `Упражнение «${from}» вошло в «${into}» вместе с историей и названиями.`,
  unmerged: (name, into) => `«${name}» снова отдельное упражнение, со всеми подходами, что перешли в «${into}».`,
  mergeBuiltIn: (name) => `«${name}» — встроенное упражнение, оно остаётся. Присоедините к нему своё.`,
  mergeSame: "Это уже одно и то же упражнение.",
};

export const plans: typeof en.plans = {
  badLine: (line) => `Не могу прочитать строку «${line}». Напишите так: «Присед: 3x5 @100» или «Присед: 100x5x3 @8».`,
  notInProgramme: (name) => `В очерёдности есть «${name}», но такой тренировки в программе нет.`,
  nameTwice: (name) => `Две тренировки называются «${name}». Дайте каждой своё название.`,
  alreadyDone: (day) =>
    `Тренировка за этот день (${day}) уже выполнена, её план не меняется. Выберите другой день или сначала удалите её.`,
  programmeSaved: (rotation) => `Сохранил программу: ${rotation.join(", затем ")}.`,
  programmeDeleted: "Удалил программу.",
  noProgramme: "Программы пока нет.",
  planned: (name, day) => `В плане (${day}): ${name}.`,
  stillOpen: (name, day) => `Тренировка «${name}» (${day}) всё ещё в плане.`,
  nextInRotation: (name) => `Следующая по программе: ${name}.`,
  doneToday: (name) => `Тренировка «${name}» на сегодня выполнена.`,
  nothingNext: "Ни плана, ни программы нет. Просто продиктуйте то, что сделаете.",
  lastTime: (sets, day) => `В прошлый раз, ${day}: ${sets}.`,
  firstTime: "Раньше не записывалось.",
  reminder: (text) => `Напоминание: ${text}`,
  rpe: (rpe) => `RPE ${common.number(rpe)}`,
};

export const liftHistory: typeof en.liftHistory = {
  last: (name, day, sets) => `${name}, ${day}: ${sets}.`,
  never: (name) => `Упражнения «${name}» в журнале пока нет.`,
  noBests: (name) => `В упражнении «${name}» рекордов пока нет: разминка и подходы с помощью не считаются.`,
  noWorkouts: "Силовых тренировок в журнале пока нет.",
  best: (name, bests) => `${name}, лучший результат: ${bests.join("; ")}.`,
  heaviest: (load, n) => `${load} на ${reps(n)}`,
  estimate: (load) => `расчётный максимум ${load}`,
  bodyweightReps: (n) => `${reps(n)} со своим весом`,
  stalled: "Прогресс встал: последние три раза прибавки не было.",
  unsureEdit: "Не уверен, что понял правильно, и ничего не сохранил. Если эти строки верны, вставьте их вместо текста:",
  stale:
    "С тех пор как вы открыли эту тренировку, она изменилась, поэтому ничего не сохранено. Сравните её со своим текстом и сохраните ещё раз.",
  emptyWorkout: "В выполненной тренировке должно быть упражнение, кардио или заметка. Чтобы убрать всё, удалите её.",
  saved: "Сохранил.",
};
