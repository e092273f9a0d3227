import type { Action } from "../../domain/learning/actions.ts";
import type { Observation } from "../../domain/learning/evidence.ts";
import type { Messages } from "../catalogue.ts";
import type { Described } from "../en/learning/proposals.ts";
import { excerpt } from "../excerpt.ts";

/** The athlete's language, and their words for what an action holds as an id or in kilometres. */
export interface Terms {
  say: Messages;
  /** Anything that is no exercise's id comes back as it is. */
  exercise(id: string): string;
  /** The name of the lift that would take an avoided one's place. */
  standIn(id: string): string | undefined;
  channel(id: string): string;
  distance(km: number): string;
}

export function describeAction(action: Action, { say, exercise, standIn, channel, distance }: Terms): Described {
  const { proposals } = say;
  switch (action.kind) {
    case "unavailable_day":
      return proposals.unavailableDay(action.weekday);
    case "long_run_day":
      return proposals.longRunDay(action.weekday);
    case "quality_day":
      return proposals.qualityDay(action.weekday);
    case "ftp":
      return proposals.ftp(action.watts);
    case "avoid_exercise":
      return proposals.avoidExercise(exercise(action.exerciseId), standIn(action.exerciseId));
    case "weekly_cap":
      return proposals.weeklyCap(distance(action.km));
    case "base_volume":
      return proposals.baseVolume(distance(action.km));
    case "personal_hrv_rule":
      return proposals.personalHrvRule;
    case "trust_rest_days":
      return proposals.trustRestDays;
    case "max_hr":
      return proposals.maxHr(action.bpm);
    case "easy_run_next":
      return proposals.easyRunNext;
    case "progression":
      return proposals.progression(exercise(action.exerciseId));
    case "report_reminder":
      return proposals.reportReminder(action.job, action.text);
    case "workout_reminder":
      return proposals.workoutReminder(exercise(action.target), action.text);
    case "snippet":
      return proposals.snippet(action.phrase, action.expansion);
    case "alias":
      return proposals.alias(action.name, exercise(action.exerciseId));
    case "ambiguous_default":
      return proposals.ambiguousDefault(action.term, exercise(action.exerciseId));
    case "default_unit":
      return proposals.defaultUnit(action.unit, action.exerciseId && exercise(action.exerciseId));
    case "channel_off":
      return proposals.channelOff(channel(action.channelId));
    case "no_question":
      return proposals.noQuestion(action.question);
    case "no_workout":
      return proposals.noWorkout(action.workout, action.weekday);
  }
}

export function quoteObservation(seen: Observation, { say, exercise, channel, distance }: Terms): string {
  const { evidence } = say.proposals;
  switch (seen.kind) {
    case "feedback":
      return evidence.said(seen.text);
    case "unread_dictation":
      return evidence.unread(seen.text);
    case "reworded":
      return evidence.reworded(seen.text, seen.rewordedAs);
    case "correction":
      return evidence.corrected(seen.text);
    case "undo":
      return evidence.undone(excerpt(seen.text));
    case "assumption_overridden":
      return evidence.overridden(seen.assumed, seen.chosen);
    case "name_explained":
      return evidence.explained(seen.name, exercise(seen.exerciseId));
    case "import_failed":
      return evidence.importFailed(seen.filename);
    case "unknown_layout":
      return evidence.unknownLayout(seen.app, excerpt(seen.header));
    case "channel_failed":
      return evidence.channelFailed(channel(seen.channelId));
    case "sync_failed":
      return evidence.syncFailed;
    case "strava_outdated":
      return evidence.stravaOutdated[seen.cause];
    case "finding":
      return evidence.finding(seen.label, seen.values.map((value) => say.common.number(value, 3)).join(" → "));
    case "progression_held":
      return evidence.progressionHeld(distance(seen.km));
    case "trained_through_rest":
      return evidence.trainedThroughRest(seen.date, seen.minutes);
    case "day_missed":
      return evidence.dayMissed(seen.date);
    case "hrv_flagged":
      return evidence.hrvFlagged(seen.date, seen.deltaPct);
    case "hr_above_max":
      return evidence.hrAboveMax(seen.date, seen.bpm, seen.maxBpm);
    case "lift_completed":
      return evidence.liftCompleted(exercise(seen.exerciseId), seen.times, seen.date);
    case "best_20_minutes":
      return evidence.best20Minutes(seen.date, seen.watts);
    case "high_drift":
      return evidence.highDrift(seen.date, seen.bpm);
  }
}
