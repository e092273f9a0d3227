import type { Action } from "../actions.ts";
import { has } from "../lexicon/match.ts";
import { numbersIn, unquoted } from "./clauses.ts";
import type { FeedbackContext } from "./context.ts";
import { daysNamedIn } from "./day-statements.ts";
import { readFeedback } from "./read.ts";
import { kmOf } from "./training.ts";

const single = <T>(items: readonly T[]): T | undefined => (items.length === 1 ? items[0] : undefined);

function withValue(action: Action, text: string, { names, distanceUnit }: FeedbackContext): Action | null {
  const [weekday, number, found] = [single(daysNamedIn(text)), single(numbersIn(text)), names.match(text)];
  if ("weekday" in action) return weekday ? { ...action, weekday } : null;
  if ("bpm" in action) return number ? { ...action, bpm: number } : null;
  if ("km" in action) return number ? { ...action, km: kmOf(number, text, distanceUnit) } : null;
  if ("text" in action) return { ...action, text: unquoted(text) };
  if ("expansion" in action) return { ...action, expansion: unquoted(text) };
  if ("unit" in action && has(text, "kg") !== has(text, "lb"))
    return { ...action, unit: has(text, "kg") ? "kg" : "lb" };
  return "exerciseId" in action && found?.kind === "known" ? { ...action, exerciseId: found.exercise.id } : null;
}

/** An edit in words: a whole new request, or just the new day, number, exercise or text. Null when it is neither. */
export function amended(action: Action, text: string, context: FeedbackContext): Action | null {
  const { actions } = readFeedback(text, context);
  return actions.length > 0 ? (single(actions) ?? null) : withValue(action, text, context);
}
