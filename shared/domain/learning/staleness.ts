import { DAY_MS, daysBetween, daysEnding, isWithin, type LocalDate } from "../calendar.ts";
import { foldPhrase } from "../exercises/folding.ts";
import { groupBy, unique } from "../lists.ts";
import type { Training } from "../load/training.ts";
import { median } from "../numbers.ts";
import type { Action } from "./actions.ts";
import { FAILURE_LABELS, RECENT_DAYS } from "./clues/friction.ts";
import type { FrictionEvent } from "./friction.ts";
import { lastChangeAt, type Proposal } from "./proposal.ts";

/** A source is silent after this many of its usual gaps, once it has shown a rhythm. */
const SILENCE = { minDaysSeen: 5, minDays: 10, usualGaps: 3 };
export const UNUSED_AFTER_DAYS = 60;

export interface SilentSource {
  of: "activities" | "workouts" | "hrv";
  source: string;
  lastDate: LocalDate;
}

export function silentSources({ activities, workouts, hrv }: Training, today: LocalDate): SilentSource[] {
  const seen = [
    ...activities.flatMap(({ date, sources }) =>
      sources.map((source) => ({ of: "activities" as const, source, date })),
    ),
    ...workouts
      .filter(({ status }) => status !== "planned")
      .map(({ date, source }) => ({ of: "workouts" as const, source, date })),
    ...hrv.map(({ date, source }) => ({ of: "hrv" as const, source, date })),
  ];
  return [...groupBy(seen, ({ of, source }) => `${of}/${source}`).values()].flatMap((group) => {
    const dates = unique(group.map(({ date }) => date));
    const last = group.at(-1);
    if (!last || dates.length < SILENCE.minDaysSeen) return [];
    const usualGap = median(dates.slice(1).map((date, index) => daysBetween(dates[index] ?? date, date)));
    const isSilent = daysBetween(last.date, today) > Math.max(SILENCE.minDays, SILENCE.usualGaps * usualGap);
    return isSilent ? { of: last.of, source: last.source, lastDate: last.date } : [];
  });
}

export type Disuse = "replaced" | "target_gone" | "cause_gone" | "unused";

export interface Usage {
  nowMs: number;
  today: LocalDate;
  /** The ids of the proposals in force. */
  inForce: ReadonlySet<string>;
  /** Whether the exercise, workout or channel that an action names still exists. */
  hasTarget(action: Action): boolean;
  training: Training;
  /** The dictations of the last UNUSED_AFTER_DAYS. */
  dictated: readonly string[];
  friction: readonly FrictionEvent[];
}

function wasUsed(action: Action, { training, dictated, today }: Usage): boolean {
  const range = daysEnding(today, UNUSED_AFTER_DAYS);
  const workouts = training.workouts.filter(({ date }) => isWithin(date, range));
  const wasSaid = (phrase: string): boolean => dictated.some((text) => foldPhrase(text).includes(foldPhrase(phrase)));
  const wasDone = (target: string): boolean =>
    workouts.some(
      ({ name, exercises }) => name === target || exercises.some(({ exerciseId }) => exerciseId === target),
    );
  if (action.kind === "snippet") return wasSaid(action.phrase);
  if (action.kind === "avoid_exercise") return true;
  if (action.kind === "alias") return wasSaid(action.name) || wasDone(action.exerciseId);
  if (action.kind === "workout_reminder") return wasDone(action.target);
  return "exerciseId" in action && action.exerciseId !== null ? wasDone(action.exerciseId) : true;
}

/** Why an approved proposal no longer does anything useful; null while it does. */
export function disuseOf(proposal: Proposal, usage: Usage): Disuse | null {
  const { id, action, fingerprint } = proposal;
  const daysSince = (instant: string): number => (usage.nowMs - Date.parse(instant)) / DAY_MS;
  // It is meant to act once.
  if (action.kind === "easy_run_next") return null;
  if (!usage.inForce.has(id)) return "replaced";
  if (!usage.hasTarget(action)) return "target_gone";
  const cause = FAILURE_LABELS.find((label) => fingerprint.split(":")[1] === label);
  if (cause && !usage.friction.some(({ at, friction }) => friction.kind === cause && daysSince(at) <= RECENT_DAYS)) {
    return "cause_gone";
  }
  return daysSince(lastChangeAt(proposal)) > UNUSED_AFTER_DAYS && !wasUsed(action, usage) ? "unused" : null;
}
