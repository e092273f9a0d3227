import { addDays, type LocalDate, mondayOf } from "../calendar.ts";
import { namesMonth, plainWords, whole } from "../coaching/words/days.ts";
import { isWhole } from "../dictation/limits.ts";
import type { Exercise } from "../exercises/exercise.ts";
import type { NameTable } from "../exercises/name-table.ts";
import { isCalled } from "./addressee.ts";
import { dayNamed } from "./place.ts";
import type { Named } from "./questions.ts";
import { hasA, isA, MAX_REMARK_CHARS, numbersIn, wordsIn, wordsWithNames } from "./words.ts";

export interface HistoryQuestion {
  /** `beyond`: over a period that a spoken answer does not cover. */
  wants: "last" | "best" | "next" | "beyond";
  /** Several for a term such as "press"; none when it asks about a workout as a whole. */
  lifts: Exercise[];
  /** Only when the question names a day. */
  date?: LocalDate;
  /** The Monday, when it names a week. */
  week?: LocalDate;
}

const MOST_WEEKS_AGO = 520;

const ABOUT_OWN_TRAINING =
  /\b(did i (do|lift|train|log)|(my |the )?last (workout|session))\b|я (с?делал|тренировал|записал)|(прошл|последн)[а-я]+ тренировк/i;

/** Without the day, which `dayNamed` has taken out. */
const ABOUT_NEXT = whole(
  [
    "(?:whats|what is|which is|tell me|show me)(?: (?:my|the|on|for|up|next|planned|plan|workout|session))+",
    "(?:what|which)(?: workout)? (?:is it|is next|(?:do|should|am) i (?:do|doing|have|train|training|lift|lifting))(?: next)?",
    "(?:что|какая)(?: (?:у меня|мне|делать|дальше|на|по плану|в плане|следующая|тренировка|за))+",
  ].join("|"),
);

const WHAT_TO_DO = /\bshould i\b|(?:^| )(?:надо|нужно|по плану)(?: |$)/;
const OTHER_PERIOD = /\b(?:weeks?|months?|years?|first)\b|недел|месяц|(?:^| )год|(?:^| )перв/;

function weeksAgoIn(text: string): number | undefined {
  const plain = plainWords(text);
  if (/\bthis week\b|эт\p{L}+ недел/u.test(plain)) return 0;
  if (/\bweek before last\b|позапрошл\p{L}+ недел/u.test(plain)) return 2;
  if (/\b(?:last week|a week ago)\b|прошл\p{L}+ недел|неделю назад/u.test(plain)) return 1;
  const [count, another] = numbersIn(wordsIn(text));
  const isCounted = /\bweeks? ago\b|недел\p{L}+ назад/u.test(plain) && another === undefined;
  return isCounted && count !== undefined && isWhole(count, 1, MOST_WEEKS_AGO) ? count : undefined;
}

function withPeriod(question: HistoryQuestion, text: string, rest: string, today: LocalDate): HistoryQuestion {
  const weeksAgo = question.wants === "last" && !question.date ? weeksAgoIn(text) : undefined;
  if (weeksAgo !== undefined) return { ...question, week: addDays(mondayOf(today), -7 * weeksAgo) };
  const [days] = /\bdays? ago\b|(?:дн\p{L}+|день) назад/u.test(rest) ? numbersIn(wordsIn(text)) : [];
  if (question.wants === "last" && days && isWhole(days, 1, 7 * MOST_WEEKS_AGO))
    return { ...question, date: addDays(today, -days) };
  const isBeyond = OTHER_PERIOD.test(rest) || namesMonth(rest) || (question.wants === "best" && question.date);
  return isBeyond ? { ...question, wants: "beyond" } : question;
}

/** The Vera of "what did Vera squat?", and not of "what did I squat with Vera?" */
export function housemateAskedOf<P extends Named>(text: string, housemates: readonly P[]): P | undefined {
  const words = wordsIn(text);
  const isOfSpeaker = words.some((word, at) => isA(word, "speaker") && !isA(words[at - 1], "asking"));
  return isOfSpeaker ? undefined : housemates.find(({ name }) => words.some((word) => isCalled(name, word.text)));
}

/** "What did I squat last time?", «Какой у меня рекорд в жиме?», "What's my workout today?" */
export function readHistoryQuestion(text: string, names: NameTable, today: LocalDate): HistoryQuestion | null {
  if (text.length > MAX_REMARK_CHARS) return null;
  const words = wordsWithNames(text, names);
  const opening = words.find((word) => !isA(word, "filler"));
  if (!isA(opening, "asking") && !text.endsWith("?")) return null;
  const { date, rest } = dayNamed(text, today);
  if (ABOUT_NEXT.test(rest) && (date ?? today) >= today) return { wants: "next", lifts: [], date };
  const lifts = words.flatMap((word) => word.lifts ?? []);
  if (lifts.length > 0 && WHAT_TO_DO.test(rest) && !hasA(words, "best", "last") && (date ?? today) >= today)
    return { wants: "next", lifts: [], date };
  const wants = hasA(words, "best") ? "best" : "last";
  const isAsking = hasA(words, "asking", "best", "last");
  return isAsking && (lifts.length > 0 || ABOUT_OWN_TRAINING.test(plainWords(text)))
    ? withPeriod({ wants, lifts, date }, text, rest, today)
    : null;
}
