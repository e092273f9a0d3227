import type { Action } from "../actions.ts";
import { fitsOf, has, is, pattern, type Slots, without } from "../lexicon/match.ts";
import { numbersIn, unquoted } from "./clauses.ts";
import { asked, type FeedbackContext, type RequestReader } from "./context.ts";
import { daysNamedIn } from "./day-statements.ts";

const MAX_PHRASE_WORDS = 6;

export const isShortPhrase = (text: string): boolean => text.trim().split(/\s+/).length <= MAX_PHRASE_WORDS;

const withoutArticle = (text: string): string => text.replace(pattern("^(?:<determiner> )+"), "");

function meaningOf({ name = "", meaning = "" }: Slots, { names, isWorkout }: FeedbackContext): Action[] {
  const [phrase, expansion] = [unquoted(name), unquoted(meaning)];
  if (!phrase || !isShortPhrase(phrase) || has(phrase, "notAName", "not") || has(expansion, "not")) return [];
  const [said, meant] = [names.match(phrase), names.match(withoutArticle(expansion))];
  if (meant?.kind === "known") {
    const exerciseId = meant.exercise.id;
    if (numbersIn(phrase).length > 0) return [];
    return [
      said?.kind === "ambiguous"
        ? { kind: "ambiguous_default", term: phrase, exerciseId }
        : { kind: "alias", name: phrase, exerciseId },
    ];
  }
  // A phrase that already logs something, or names a lift or a day, keeps its meaning: "bench is 80x5" is a workout.
  const isDay = !phrase.includes(" ") && daysNamedIn(phrase).length > 0;
  // "My base is 45 km" is about the week.
  const isTaken =
    said !== undefined || isDay || has(phrase, "week", "cap") || (numbersIn(phrase).length > 0 && isWorkout(phrase));
  return !isTaken && isWorkout(expansion) ? [{ kind: "snippet", phrase, expansion }] : [];
}

/** Aliases, defaults for ambiguous names, and snippets. */
export const readMeaning: RequestReader = ({ text }, context) => {
  const firstIn = (fits: Slots[]): Action[] => fits.flatMap((slots) => meaningOf(slots, context)).slice(0, 1);
  const loose = firstIn(fitsOf(text, "looseMeaning"));
  // "Rain means 30 minutes on the bike" may be today's workout; a name has no numbers that could be lost.
  const isPlain = /^["'«“]/.test(text) || (loose[0]?.kind !== "snippet" && has(text, "means", "habit"));
  return asked(firstIn(fitsOf(text, "meaning")), true) ?? asked(loose, isPlain);
};

function unitOf({ name, unit: said = "" }: Slots, { names }: FeedbackContext): Action[] {
  const word = without(said, "habit");
  const unit = is(word, "kg") ? "kg" : is(word, "lb") ? "lb" : null;
  if (!unit) return [];
  const lift = without(without(name ?? "", "determiner"), "everything");
  if (lift === "") return [{ kind: "default_unit", unit, exerciseId: null }];
  const found = names.match(withoutArticle(name ?? "")) ?? names.match(lift);
  return found?.kind === "known" ? [{ kind: "default_unit", unit, exerciseId: found.exercise.id }] : [];
}

/** Without "always", "bench is in pounds" may be a correction of today's workout. */
export const readUnit: RequestReader = ({ text, numbers }, context) => {
  if (numbers.length > 0) return null;
  const wish = text.replace(pattern(",? (?:<joiner> )?(?:<not>|<insteadOf>) (?:\\S+ )?(?:<kg>|<lb>)"), "");
  const actions = fitsOf(wish, "unit").flatMap((slots) => unitOf(slots, context));
  return asked(actions.slice(0, 1), has(text, "habit"));
};
