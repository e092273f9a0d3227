import type * as en from "../../en/web/gym.ts";

export const gym: typeof en.gym = {
  lastTime: (date) => `Было ${date}`,
  reps: "повт.",
  set: (load, reps) => `${load} × ${reps}`,
  setOf: (exercise, number) => `${exercise}, подход ${number}`,
  log: (set) => `Записать: ${set}`,
  liftNow: "Выполнить сейчас",
  finish: "Закончить тренировку",
  undo: "Отменить подход",
  finishWords: "На сегодня всё",
  undoWords: "Отмени",
  rest: "Отдых",
  moreRest: "+30 с",
  hide: "Скрыть",
  offline:
    "Нет связи. Всё, что вы здесь введёте, сохранится на устройстве и отправится, когда «Сегодня» будет открыта со связью.",
  sending: "Отправляю…",
  signedOut: "Откройте «Сегодня» и войдите, чтобы отправить сохранённое:",
  waiting: "Сохранено и ждёт отправки:",
};
