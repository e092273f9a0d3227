import { JOBS } from "../../athlete/schedule.ts";
import { wordsOfName } from "../../exercises/folding.ts";
import type { Action } from "../actions.ts";
import { fitsOf, has, is, pattern, type Slots, without } from "../lexicon/match.ts";
import { unquoted } from "./clauses.ts";
import { asked, blocked, type FeedbackContext, type RequestReader } from "./context.ts";

const nameOf = (text: string): string => wordsOfName(without(text, "session")).join(" ");

function reminderAt(said: string, text: string, { names, workoutNames }: FeedbackContext): Action | null {
  const place = unquoted(said).replace(pattern("^(?:<determiner> )+"), "");
  const job = JOBS.find((each) => is(place, each));
  if (job) return { kind: "report_reminder", job, text };
  const found = names.match(place) ?? names.match(without(place, "session"));
  const workout = workoutNames.find((name) => nameOf(name) === nameOf(place));
  const target = workout ?? (found?.kind === "known" ? found.exercise.id : undefined);
  return target === undefined ? null : { kind: "workout_reminder", target, text };
}

/** "Before bench and overhead press" is two reminders, but "clean and jerk" is one lift. */
function remindersOf({ target = "", text = "" }: Slots, context: FeedbackContext): Action[] {
  const whole = reminderAt(target, unquoted(text), context);
  if (whole) return [whole];
  const each = target.split(pattern(",? (?:<and>|<nor>) |, ")).map((part) => reminderAt(part, unquoted(text), context));
  return each.every((action) => action !== null) ? each : [];
}

const firstFitting = (fits: Slots[], context: FeedbackContext): Action[] =>
  fits.map((slots) => remindersOf(slots, context)).find((actions) => actions.length > 0) ?? [];

export const readReminder: RequestReader = ({ text, numbers }, context) => {
  if (pattern("^<not> (?:\\S+ )?<remind>").test(text)) return blocked("lifts_a_rule", true);
  if (!has(text, "remind")) return null;
  const actions = firstFitting(fitsOf(text, "reminder"), context);
  const opensWithIt = pattern("^(?:<habit> )?<remind>").test(text);
  return asked(actions, true) ?? (opensWithIt ? blocked("no_such_target", numbers.length === 0) : null);
};

/** "Shoulder warm-up before bench". With a number or a past tense it tells of a workout instead. */
export const readLooseReminder: RequestReader = ({ text, numbers }, context) =>
  has(text, "reported", "remind") || (numbers.length > 0 && context.isWorkout(text))
    ? null
    : asked(firstFitting(fitsOf(text, "looseReminder"), context), false);
