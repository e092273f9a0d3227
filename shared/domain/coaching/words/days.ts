import {
  addDays,
  dateSchema,
  daysBetween,
  type LocalDate,
  mondayOf,
  WEEKDAYS,
  type Weekday,
  weekdayOf,
} from "../../calendar.ts";
import { sortBy } from "../../lists.ts";

/** A pattern that must match all of a text. */
export const whole = (source: string): RegExp => new RegExp(`^(?:${source})$`, "u");

const OPENING = /^(?:(?:ok|okay|hey|so|spotter|please|sorry|yes|yeah|fyi|can you|да|ну|так|слушай|пожалуйста) )+/u;
const CLOSING = /(?: (?:please|thanks|thank you|sorry|unfortunately|пожалуйста|спасибо|к сожалению))+$/u;

/** Lowercase words without punctuation or courtesies: "Okay, I'm back!" becomes "im back". */
export const plainWords = (text: string): string =>
  text
    .toLowerCase()
    .replaceAll("ё", "е")
    .replace(/['’`]/g, "")
    .replace(/[\s.,!?;:«»"“”—–]+/gu, " ")
    .trim()
    .replace(OPENING, "")
    .replace(CLOSING, "");

const WEEKDAY_WORDS = [
  "mondays?|понедельник\\p{L}*|понедельничн\\p{L}+",
  "tuesdays?|вторник\\p{L}*|вторничн\\p{L}+",
  "wednesdays?|сред[аыуе]",
  "thursdays?|четверг\\p{L}*",
  "fridays?|пятниц\\p{L}|пятничн\\p{L}+",
  "saturdays?|суббот\\p{L}+",
  "sundays?|воскресень\\p{L}|воскресн\\p{L}+",
].map(whole);

const MONTH_WORDS = [
  "jan(?:uary)?|января",
  "feb(?:ruary)?|февраля",
  "mar(?:ch)?|марта",
  "apr(?:il)?|апреля",
  "may|мая",
  "june?|июня",
  "july?|июля",
  "aug(?:ust)?|августа",
  "sep(?:t|tember)?|сентября",
  "oct(?:ober)?|октября",
  "nov(?:ember)?|ноября",
  "dec(?:ember)?|декабря",
].map(whole);

const DAYS_FROM_TODAY: [RegExp, number][] = [
  [whole("the day before yesterday|позавчера"), -2],
  [whole("yesterdays?|вчера|вчерашн\\p{L}+(?: дн\\p{L}+| день)?"), -1],
  [whole("todays?|tonights?|сегодня|сегодняшн\\p{L}+(?: дн\\p{L}+| день)?"), 0],
  [whole("tomorrows?|завтра|завтрашн\\p{L}+(?: дн\\p{L}+| день)?"), 1],
  [whole("the day after tomorrow|послезавтра"), 2],
];

const QUALIFIED = whole("(?:(?<last>last|прошл\\p{L}+)|(?<next>next|следующ\\p{L}+)|this|эт\\p{L}+) (?<day>.+)");
const DAY_NUMBER = "(?:the )?(?<day>\\d{1,2})(?:st|nd|rd|th|-?го|-?е)?";
const DAY_OF_MONTH = [`${DAY_NUMBER}(?: (?:of )?(?<month>\\p{L}+))?`, `(?<month>\\p{L}+) ${DAY_NUMBER}`].map(whole);

/** Where to look for a day whose words fit many: at or before `near`, at or after it, or whichever is closer. */
export interface Search {
  today: LocalDate;
  near: LocalDate;
  direction: -1 | 0 | 1;
}

export const weekdayIn = (words: string): Weekday | undefined =>
  WEEKDAYS[WEEKDAY_WORDS.findIndex((pattern) => pattern.test(words))];

/** "In November", «в ноябре». */
export const namesMonth = (words: string): boolean =>
  [...words.matchAll(/(?:^| )(?:in|в) (\p{L}+)/gu)].some(([, word = ""]) =>
    MONTH_WORDS.some((month) =>
      [word, word.replace(/е$/, "я"), word.replace(/е$/, "а")].some((form) => month.test(form)),
    ),
  );

const SEARCH_DAYS = 366;

function find({ near, direction }: Search, fits: (date: LocalDate) => boolean): LocalDate | null {
  const found = (direction === 0 ? [-1, 1] : [direction]).flatMap((step) => {
    for (let days = 0; days <= SEARCH_DAYS; days++)
      if (fits(addDays(near, step * days))) return [addDays(near, step * days)];
    return [];
  });
  return sortBy(found, (date) => Math.abs(daysBetween(near, date)))[0] ?? null;
}

function weekdayDate(words: string, search: Search): LocalDate | null {
  const { last, next, day } = QUALIFIED.exec(words)?.groups ?? {};
  const weekday = weekdayIn(day ?? words);
  if (!weekday) return null;
  const isWeekday = (date: LocalDate): boolean => weekdayOf(date) === weekday;
  const { today } = search;
  if (last) return find({ today, near: addDays(today, -1), direction: -1 }, isWeekday);
  return find(next ? { today, near: addDays(mondayOf(today), 7), direction: 1 } : search, isWeekday);
}

function calendarDate(words: string, search: Search): LocalDate | null {
  const groups = DAY_OF_MONTH.map((pattern) => pattern.exec(words)?.groups).find(Boolean);
  if (!groups) return null;
  const month = groups.month && 1 + MONTH_WORDS.findIndex((pattern) => pattern.test(groups.month ?? ""));
  return find(
    search,
    (date) =>
      Number(date.slice(8)) === Number(groups.day) && (month === undefined || Number(date.slice(5, 7)) === month),
  );
}

/** The day that all of `words` name: "yesterday", "last Friday", "3rd of June", "2026-06-03". */
export function dayIn(words: string, search: Search): LocalDate | null {
  if (dateSchema.safeParse(words).success) return words;
  const offset = DAYS_FROM_TODAY.find(([pattern]) => pattern.test(words))?.[1];
  if (offset !== undefined) return addDays(search.today, offset);
  return weekdayDate(words, search) ?? calendarDate(words, search);
}
