// What can be said about a workout that is already in the log.

import type { LocalDate } from "../calendar.ts";
import { whole } from "../coaching/words/days.ts";
import type { Details, DictationContext } from "../dictation/dictation.ts";
import { isEmpty, LOG_SOURCE, type Workout } from "../lifting/workout.ts";
import { isDenial } from "./answers.ts";
import { type Corrected, corrected, liftsIn } from "./corrected.ts";
import { announcesCorrection, type Correction, readCorrection, statesValue } from "./correction.ts";
import { detailsIn, statesDetail } from "./details.ts";
import { dayNamed, readPlace } from "./place.ts";
import type { Named } from "./questions.ts";

export type Amendment =
  | { kind: "rename"; name: string }
  | { kind: "fix"; correction: Correction }
  | { kind: "details"; details: Details }
  | { kind: "delete" };

const DELETION = whole(
  [
    "(?:(?:no|actually) )?(?:delete|remove|erase)(?: (?:the|my|this|that|whole|entire|last))* (?:workout|session|log|entry)(?: (?:from|for|of|on))?",
    "(?:нет )?(?:удали|удалить|убери|сотри)(?: (?:всю|эту|мою|последнюю))* (?:тренировку|запись)(?: за)?",
  ].join("|"),
);

/** "Delete yesterday's workout" gives the day; "delete the workout" gives none. Null for other words. */
export function readDeletion(text: string, { today }: DictationContext): { date?: LocalDate } | null {
  const { date, rest } = dayNamed(text, today);
  return DELETION.test(rest) ? { date } : null;
}

/** Whether the words have the form of a remark on a logged workout, whatever that workout holds. */
export const speaksOfWorkout = (text: string, context: DictationContext, people: readonly Named[]): boolean =>
  (announcesCorrection(text) && !isDenial(text)) ||
  statesValue(text) ||
  (statesDetail(text) && detailsIn(text, context) !== undefined) ||
  readDeletion(text, context) !== null ||
  readPlace(text, context.today, people) !== null;

export interface Amendable {
  workout: Workout | undefined;
  /** It was dictated just now, so that "bench was 80" and "it took an hour" need no "no" to be about it. */
  isFresh: boolean;
}

export function readAmendment(text: string, context: DictationContext, about: Amendable): Amendment | null {
  const { workout, isFresh } = about;
  const isAnnounced = announcesCorrection(text);
  const details = isFresh && statesDetail(text) && detailsIn(text, context);
  if (details) return { kind: "details", details };
  const mayCorrect = isAnnounced || (isFresh && statesValue(text));
  const correction = mayCorrect && readCorrection(text, context, workout ? liftsIn(workout, context) : []);
  if (!correction || (correction.isImplied && !isFresh)) return null;
  return { kind: "fix", correction };
}

/** A workout whose last line is removed goes back to its plan, or goes. */
function withoutEmptiness(workout: Workout): Workout | null {
  if (workout.status !== "done") return workout;
  if (workout.plan && workout.exercises.length === 0 && workout.notes.length === 0)
    return { ...workout, status: "planned" };
  return isEmpty(workout) ? null : workout;
}

/** Minutes said after cardio that has none are the cardio's. */
function withDetails(workout: Workout, { durationMin, ...others }: Details, isAboutCardio: boolean): Workout {
  const last = workout.cardio.at(-1);
  return durationMin && last && (workout.exercises.length === 0 || (isAboutCardio && !last.minutes))
    ? { ...workout, ...others, cardio: workout.cardio.with(-1, { ...last, minutes: durationMin }) }
    : { ...workout, ...others, ...(durationMin && { durationMin }) };
}

/** Null content removes the workout. `isAboutCardio`: the last thing dictated into it was cardio. */
export function amended(
  workout: Workout,
  amendment: Amendment,
  context: DictationContext,
  isAboutCardio: boolean,
): Corrected<Workout | null> {
  switch (amendment.kind) {
    case "rename":
      return { content: { ...workout, name: amendment.name } };
    case "details":
      return { content: withDetails(workout, amendment.details, isAboutCardio) };
    case "delete": {
      const { id, date, name, plan } = workout;
      const planned = { id, date, name, plan, source: LOG_SOURCE, exercises: [], cardio: [], notes: [] };
      return { content: plan ? { ...planned, status: "planned" } : null };
    }
    case "fix": {
      const outcome = corrected(workout, amendment.correction, context);
      return typeof outcome === "string" ? outcome : { ...outcome, content: withoutEmptiness(outcome.content) };
    }
  }
}
