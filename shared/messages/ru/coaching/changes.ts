import { type LocalDate, weekdayOf } from "../../../domain/calendar.ts";
import type { Break } from "../../../domain/coaching/breaks.ts";
import type * as en from "../../en/coaching/changes.ts";
import { common, counted } from "../common.ts";

const { day, dayAndMonth } = common;

const KINDS = { sick: "болезнь", injured: "травма", away: "отъезд", warning_sign: "отдых из-за тревожного симптома" };

const span = ({ kind, from, to }: Break): string =>
  `${KINDS[kind]} ${from === to ? "" : "с "}${dayAndMonth(from)}${to === null || to === from ? "" : ` по ${dayAndMonth(to)}`}`;

/** "на среду, 3 июня": the accusative differs only in the three weekdays that end in "а". */
const onto = (date: LocalDate): string =>
  `на ${common.weekdays[weekdayOf(date)].replace(/а$/, "у")}, ${dayAndMonth(date)}`;

export const breaks: typeof en.breaks = {
  kinds: KINDS,
  declared: (declared) => `Записано: ${span(declared)}.`,
  open: "Когда перерыв закончится, скажите «я снова в строю».",
  untilChecked: "Совет — полный отдых, пока вы не скажете «врач проверил».",
  restored: (restored) => `Перерыв снова в силе: ${span(restored)}.`,
  restUntilThen: "До тех пор совет один: отдыхать.",
  ended: (ended) => `С возвращением! Записано: ${span(ended)}.`,
  endedAtOnce: "С возвращением! Перерыв не продлился и дня, поэтому он удалён.",
  comeback:
    "Если вы почти не тренировались, планы вернут вас к обычному объёму постепенно: сначала около половины, затем три четверти.",
  deleted: (deleted) => `Перерыв удалён: ${span(deleted)}.`,
  noneOpen: "Сейчас у вас нет перерыва. Чтобы сообщить о прошедшем, скажите «болел на прошлой неделе».",
  endsBeforeStart: "Перерыв не может закончиться раньше, чем начался. Проверьте даты.",
  tooFar: (back, ahead) =>
    `Перерыв может быть не раньше чем ${counted(back, "год", "года", "лет")} назад и не позже чем через ${counted(ahead, "год", "года", "лет")}. Проверьте даты.`,
  tooMany: (most) => `Перерывов может быть не больше ${most}. Сначала удалите какой-нибудь старый.`,
  whichDays: "В какие дни? Скажите, например, «болел с понедельника по четверг» или «был в отпуске на прошлой неделе».",
};

export const changes: typeof en.changes = {
  moved: (workout, from, to) => `Перенесено с ${dayAndMonth(from)} ${onto(to)}: ${workout}.`,
  movedBack: (workout, date) => `Возвращено ${onto(date)}: ${workout}.`,
  swapInOneWeek: "Поменять местами можно два дня одной недели. Между неделями переносите каждую тренировку отдельно.",
  swapped: (workout, date) => `Взамен ${onto(date)}, переходит: ${workout}.`,
  replaced: (workout) => `Из плана на этот день убрано: ${workout}.`,
  alreadyThere: (workout, date) => `Уже запланировано ${onto(date)}: ${workout}.`,
  nothingToMove: "В плане нет такой тренировки. Запросите план, чтобы увидеть, что в нём есть.",
  whichWorkout: (workouts) => `Что именно перенести: ${workouts}? Повторите, назвав день или вид тренировки.`,
  raceDay: (date) => `${dayAndMonth(date)} — день старта. Выберите другой день.`,
  noDayLeftFor: (workout, date) =>
    `На ${dayAndMonth(date)} уже стоит ${workout}, и другого дня не осталось. Выберите другой день или не навёрстывайте пропущенное.`,
  weekHolds: (now, was) => `Теперь на той неделе ${now}, а было ${was}.`,
  outOfReach: (days) => `Тренировку можно перенести не дальше чем на ${counted(days, "день", "дня", "дней")}.`,
  onBreak: (date) =>
    `На этот день (${day(date)}) приходится перерыв. Выберите другой день или сначала завершите перерыв.`,
  baseSet: (distance) => `Теперь ваш базовый объём — ${distance} в неделю. Планы учитывают его уже с этой недели.`,
  baseCleared: "Базовый объём снова будет считаться по вашим последним неделям.",
  baseNone: "В ваших планах не будет бега.",
};

export const warning: typeof en.warning = {
  sign: "Прекратите тренировку: это может быть тревожным симптомом, и до следующей тренировки вас должен осмотреть врач. Если это не проходит в покое, вызовите скорую.",
  untilChecked:
    "Мой совет — полный отдых, пока вы не скажете «врач проверил» или, если я не так понял, «ложная тревога».",
  stillUnchecked:
    "Вы говорили о тревожном симптоме, поэтому совет прежний: полный отдых, пока вы не скажете «врач проверил» или «ложная тревога».",
  checked: "Хорошо, что вы проверились. Обычные советы и план снова в силе, но слово врача важнее.",
  mistake: "Хорошо. Я убрал отметку о симптоме; обычные советы и план снова в силе.",
  noneOpen: "Отметки о тревожном симптоме нет, поэтому я ничего не менял.",
};

const WITHOUT = {
  run: "бега",
  ride: "велосипеда",
  swim: "плавания",
  walk: "ходьбы",
  hike: "походов",
  row: "гребли",
  strength: "силовых",
  other: "прочего",
};

export const constraints: typeof en.constraints = {
  minutes: (minutes) => `не больше ${common.minutes(minutes)}`,
  off: "без тренировок",
  only: (sports) => `только ${common.list(sports.map((sport) => common.sports[sport].toLowerCase()))}`,
  without: (sports) => `без ${common.list(sports.map((sport) => WITHOUT[sport]))}`,
  during: (what, from, to) =>
    `${from === to ? dayAndMonth(from) : `с ${dayAndMonth(from)} по ${dayAndMonth(to)}`} ${what}`,
  noted: (constraint) => `Записано: ${constraint}.`,
  stands: (constraint) => `Как вы просили: ${constraint}.`,
  lifted: (constraint) => `Больше не действует: ${constraint}.`,
  fitsAlready: "План в это уже укладывается и остаётся прежним.",
  whichDays: "На какие дни? Скажите, например, «зал закрыт до пятницы» или «на следующей неделе не могу бегать».",
  unclear:
    "Я учитываю минуты, свободные дни и виды спорта целиком, поэтому план прежний. Запишите то, что сделаете взамен, или скажите «зал закрыт до пятницы», «сегодня есть только полчаса».",
  oneAtATime: "Укажите либо минуты, либо виды спорта. Для того и другого задайте два ограничения.",
  isOver: "Эти дни уже прошли, или конец раньше начала. Проверьте даты.",
  tooLong: (days, ahead) =>
    `Ограничение длится до ${days} дней и начинается не позже чем через ${ahead} дней. На больший срок измените настройки.`,
};
