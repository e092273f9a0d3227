import type { Exercise } from "../exercises/exercise.ts";
import type { NameTable } from "../exercises/name-table.ts";
import { hasA, isA, MAX_REMARK_CHARS, wordsWithNames } from "./words.ts";

export interface HistoryQuestion {
  wants: "last" | "best";
  /** Several for a term such as "press"; none when it asks about the last workout as a whole. */
  lifts: Exercise[];
}

const ABOUT_OWN_TRAINING =
  /\b(did i (do|lift|train)|(my |the )?last (workout|session))\b|я (с?делал|тренировал)|(прошл|последн)[а-я]+ тренировк/i;

/** "What did I squat last time?", «Какой у меня рекорд в жиме?» */
export function readHistoryQuestion(text: string, names: NameTable): HistoryQuestion | null {
  if (text.length > MAX_REMARK_CHARS) return null;
  const words = wordsWithNames(text, names);
  const opening = words.find((word) => !isA(word, "filler"));
  if (!isA(opening, "asking") && !text.endsWith("?")) return null;
  const lifts = words.flatMap((word) => word.lifts ?? []);
  const wants = hasA(words, "best") ? "best" : "last";
  const isAsking = hasA(words, "asking", "best", "last");
  return isAsking && (lifts.length > 0 || ABOUT_OWN_TRAINING.test(text)) ? { wants, lifts } : null;
}
