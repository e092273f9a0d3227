import type { LocalDate } from "../calendar.ts";
import { plainWords, whole } from "../coaching/words/days.ts";
import type { Exercise } from "../exercises/exercise.ts";
import type { NameTable } from "../exercises/name-table.ts";
import { dayNamed } from "./place.ts";
import { hasA, isA, MAX_REMARK_CHARS, wordsWithNames } from "./words.ts";

export interface HistoryQuestion {
  wants: "last" | "best" | "next";
  /** Several for a term such as "press"; none when it asks about a workout as a whole. */
  lifts: Exercise[];
  /** Only when the question names a day. */
  date?: LocalDate;
}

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

/** "What did I squat last time?", «Какой у меня рекорд в жиме?», "What's my workout today?" */
export function readHistoryQuestion(text: string, names: NameTable, today: LocalDate): HistoryQuestion | null {
  if (text.length > MAX_REMARK_CHARS) return null;
  const words = wordsWithNames(text, names);
  const opening = words.find((word) => !isA(word, "filler"));
  if (!isA(opening, "asking") && !text.endsWith("?")) return null;
  const { date, rest } = dayNamed(text, today);
  if (ABOUT_NEXT.test(rest) && (date ?? today) >= today) return { wants: "next", lifts: [], date };
  const lifts = words.flatMap((word) => word.lifts ?? []);
  const wants = hasA(words, "best") ? "best" : "last";
  const isAsking = hasA(words, "asking", "best", "last");
  return isAsking && (lifts.length > 0 || ABOUT_OWN_TRAINING.test(plainWords(text))) ? { wants, lifts, date } : null;
}
