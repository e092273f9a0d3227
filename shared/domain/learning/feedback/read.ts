import { unique } from "../../lists.ts";
import { type Action, actionSchema } from "../actions.ts";
import { fingerprintOf } from "../fingerprint.ts";
import { has } from "../lexicon/match.ts";
import { clausesOf, opensWithCue, tidy } from "./clauses.ts";
import {
  blocked,
  type Clause,
  type FeedbackContext,
  type Obstacle,
  type Request,
  type RequestReader,
} from "./context.ts";
import { readDays } from "./days.ts";
import { readChannels, readQuestions } from "./quiet.ts";
import { readLooseReminder, readReminder } from "./reminders.ts";
import { readAdviceRule, readMaxHr, readVolume } from "./training.ts";
import { readMeaning, readUnit } from "./wording.ts";

export const MAX_FEEDBACK_CHARS = 2000;

export interface Feedback {
  actions: Action[];
  obstacles: Obstacle[];
  /** The clauses that fit no action. */
  unread: string[];
}

/** Those that quote the athlete's words come first, since a quotation may hold any of the others' keywords. */
const READERS: RequestReader[] = [
  readReminder,
  readMeaning,
  readQuestions,
  readChannels,
  readAdviceRule,
  readMaxHr,
  readVolume,
  readUnit,
  readDays,
  readLooseReminder,
];

function requestIn(clause: Clause, context: FeedbackContext): Request | null {
  for (const read of READERS) {
    const request = read(clause, context);
    if (!request) continue;
    const isValid = request.actions.every((action) => actionSchema.safeParse(action).success);
    return isValid ? request : blocked("out_of_range", request.plain);
  }
  return null;
}

function feedbackOf(clauses: readonly { text: string; request: Request | null }[]): Feedback {
  const actions = clauses.flatMap(({ request }) => request?.actions ?? []);
  return {
    actions: [...new Map(actions.map((action) => [fingerprintOf(action), action])).values()],
    obstacles: unique(clauses.flatMap(({ request }) => request?.obstacle ?? [])),
    unread: clauses.filter(({ request }) => !request).map(({ text }) => text),
  };
}

/** Words that are known to be feedback. */
export const readFeedback = (text: string, context: FeedbackContext): Feedback =>
  feedbackOf(clausesOf(text).map((clause) => ({ text: clause.text, request: requestIn(clause, context) })));

/** A quick test that needs nothing of the athlete. Most workouts fail it. */
export const mayHoldFeedback = (text: string): boolean =>
  text.length <= MAX_FEEDBACK_CHARS &&
  (/^\s*["'«“]/.test(text) ||
    has(
      tidy(text),
      "cue",
      "standing",
      "habit",
      "remind",
      "means",
      "stopAsking",
      "switchOff",
      "week",
      "maxHr",
      "hrv",
      "trustRest",
      "easyNext",
    ));

/**
 * Words that may as well be a workout. Only cued or plain requests count, and `alone` is false as soon as any
 * other part could be a workout, which must then be logged. Null when there is no feedback in them.
 */
export function readDictatedFeedback(text: string, context: FeedbackContext): (Feedback & { alone: boolean }) | null {
  const clauses = clausesOf(text).map((clause) => {
    const request = requestIn(clause, context);
    return { ...clause, request: clause.cued || request?.plain ? request : null };
  });
  const feedback = feedbackOf(clauses);
  if (!opensWithCue(text) && clauses.every(({ request }) => !request)) return null;
  const mayBeWorkout = clauses.some(
    ({ text: part, cued, request }) => !request && (cued ? context.isWorkout(part) : context.touchesWorkout(part)),
  );
  return { ...feedback, alone: !mayBeWorkout };
}
