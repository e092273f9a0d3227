import { MAX_DIRECT_BYTES, MAX_PRESIGNED_BYTES } from "../../../domain/upload/upload.ts";
import type * as en from "../../en/imports/uploads.ts";
import { common, counted } from "../common.ts";
import { files } from "./files.ts";

export const uploads: typeof en.uploads = {
  waiting: "Жду файл. Отправьте поля формы по её адресу, а файл — последним, в поле file.",
  queued: "Файл получен, сейчас загружу из него данные.",
  running: (pct) => `Идёт загрузка: прочитано ${pct}%.`,
  withdrawing: "Отменяю эту загрузку.",
  withdrawn: "Загрузка отменена. Удалён сам файл и всё, чего не было в других загрузках.",
  repeat: (date) => `Вы уже присылали этот файл ${common.dayAndMonth(date)}, поэтому ничего не изменилось.`,

  counted: {
    activities: (n) => counted(n, "активность", "активности", "активностей"),
    workouts: (n) => counted(n, "тренировка", "тренировки", "тренировок"),
    hrvDays: (n) => `ВСР за ${counted(n, "день", "дня", "дней")}`,
  },
  imported: (what) => `Загружено: ${what}.`,
  nothingNew: "Ничего нового.",
  duplicates: (n) => `Уже было и второй раз не учитывается: ${counted(n, "запись", "записи", "записей")}.`,
  stayDeleted: (n) =>
    `Удалённое вами раньше не вернётся, пока вы его не восстановите: ${counted(n, "активность", "активности", "активностей")}.`,
  addedExercises: (names, more) =>
    `Упражнения, добавленные под своими названиями: ${common.list(more > 0 ? [...names, `ещё ${more}`] : names)}.`,
  theFile: "файл",
  problem: (where, message) => `Ошибка (${where}): ${message}`,
  moreProblems: (n) => `Ещё ${counted(n, "ошибка", "ошибки", "ошибок")} — смотрите список в загрузке.`,

  nothingImported: "Ничего не загружено.",
  nothingInFile: "В файле нет ни тренировок, ни измерений ВСР. Проверьте, что было выбрано для выгрузки.",
  nothingInArchive: (n) =>
    `В архиве ${counted(n, "файл", "файла", "файлов")}, но понятных мне тренировок и измерений ВСР там нет. Проверьте, та ли это выгрузка.`,
  originalLost: "Сохранённый файл пропал. Отправьте его ещё раз.",
  gaveUp:
    "Загрузка прервалась из-за сбоя на моей стороне. Прочитанное сохранено. Отправьте файл ещё раз, чтобы закончить.",

  tooLarge: `В запросе можно передать файл до ${files.size(MAX_DIRECT_BYTES)}. Сожмите его в zip или отправьте через POST /v1/uploads/presigned.`,
  tooLargeForAny: `Файл может быть не больше ${files.size(MAX_PRESIGNED_BYTES)}. Сожмите его в zip или отправьте по частям.`,
  oneFile: "В форме должен быть ровно один файл. Несколько файлов сложите в zip.",
  damagedText:
    "Файл отправлен как текст и пришёл с испорченными символами. Отправьте его как application/octet-stream или в форме.",
  backlog: (max) => `В очереди уже ${max} ваших загрузок. Дождитесь их или отправьте остальное одним архивом.`,
  stillWithdrawing: "Загрузка этого файла сейчас отменяется. Отправьте его чуть позже.",
  notArrived: "Файл этой загрузки ещё не получен, отменять нечего.",
};
