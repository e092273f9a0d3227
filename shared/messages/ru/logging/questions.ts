import type * as en from "../../en/logging/questions.ts";
import { common } from "../common.ts";

const quoted = (names: string[], conjunction?: "or"): string =>
  common.list(
    names.map((name) => `«${name}»`),
    conjunction,
  );

export const questions: typeof en.questions = {
  athlete: (other, plan, lifts, own) =>
    `Похоже на тренировку «${plan}», которую планирует ${other}: там есть ${quoted(lifts)}. Кто тренировался — ${other} или ${own}?`,
  latePlan: (plan, day) => `Тренировка «${plan}» (${day}) всё ещё в плане. Это она или сегодняшняя?`,
  addOnly: "В этот день уже есть тренировка. Добавить к ней или отменить?",
  existing: (lifts) =>
    `За этот день уже есть тренировка${lifts.length > 0 ? `: ${common.list(lifts)}` : ""}. Добавить к ней, заменить её или отменить?`,
  ambiguous: (said, likeliest, others) => `«${said}» — это «${likeliest}», верно? Или ${quoted(others, "or")}?`,
  unknown: (names, near) =>
    names.length === 1
      ? `Я не знаю упражнения ${quoted(names)}. Добавить как новое, пропустить, или это ${near.length > 0 ? quoted(near, "or") : "другое название знакомого"}?`
      : `Я не знаю упражнений ${quoted(names)}. Добавить как новые или пропустить? Или назовите по порядку, что имелось в виду.`,
  confirm: "Всё верно? Скажите «да», «нет» или что исправить.",
  assumed: (said, name) => `«${said}» я понял как «${name}».`,
  added: (names) => `В ваши упражнения ${names.length === 1 ? "добавится" : "добавятся"} ${quoted(names)}.`,
  leftOut: (texts, more) =>
    `Не разобрал ${quoted(texts)}${more > 0 ? ` и ещё ${more}` : ""}: это сохранится как заметка.`,
  readings: (name, readings) =>
    `«${name}» можно понять по-разному: ${readings.map((sets, at) => `${at + 1}) ${sets}`).join("; ")}. Я выбрал первый вариант.`,
  rewrite: (words) => `Вы имели в виду «${words}»? Скажите «да» или «нет».`,
  sayTheLine:
    "Не понял, что исправить. Повторите эту строку целиком, например «нет, жим 80 на 5, три подхода», или скажите «отмена».",
  fragment: {
    no_load: (text) => `«${text}» — с каким весом?`,
    no_reps: (text) => `«${text}» — на сколько повторов?`,
    no_sets: (text) => `«${text}» — какой вес и сколько повторов?`,
    no_figures: (text) => `«${text}» — сколько минут или километров?`,
    no_exercise: (text) => `«${text}» — это какое упражнение?`,
    no_plan: (text) => `«${text}» — но плана на этот день нет. Какие были упражнения и подходы?`,
    implausible: (text) => `В словах «${text}» странные числа. Повторите эту часть?`,
    unclear: (text) => `Я не понял, куда записать «${text}». Скажете это иначе?`,
  },
  whichThen: (others) => `Тогда что это было: ${quoted(others, "or")}?`,
  rightLoad: "Тогда какой был вес?",
  whichLoad: "Тогда назовите упражнение и его вес.",
  fragmentWayOut: "Или скажите «в заметки» либо «пропустить».",
  misheard: (name, load) => `${name} — ${load}, верно? Скажите «да» или правильный вес.`,
  misheardSeveral: (names) =>
    `${common.list(names)} — веса верные? Скажите «да» или назовите упражнение и правильный вес.`,
  rpe: (names) => `${common.list(names)} — какой был RPE?`,
  alias: (spellings) => `Запомнить, что ${common.list(spellings.map(([said, name]) => `«${said}» — это «${name}»`))}?`,
  durationAndFeel: "Сколько длилась тренировка и как ощущения, от 1 до 5?",
  duration: "Сколько длилась тренировка?",
  feel: "Как ощущения, от 1 до 5?",
  options: {
    add: "Добавить",
    replace: "Заменить",
    cancel: "Отменить",
    today: "Сегодняшняя",
    skip: "Пропустить",
    note: "В заметки",
    yes: "Да",
    no: "Нет",
  },
};
