import type { LocalDate } from "../calendar.ts";
import { isLifted } from "../lifting/rotation.ts";
import { type CardioEntry, LOG_SOURCE, type Workout } from "../lifting/workout.ts";
import type { Content, Draft } from "./draft.ts";

/** An open plan older than this is taken as abandoned. */
export const LATE_PLAN_DAYS = 14;

export const dayIn = (workouts: readonly Workout[], date: LocalDate): Workout | null =>
  workouts.find((workout) => workout.date === date && workout.source === LOG_SOURCE) ?? null;

export const latestOpenPlan = (workouts: readonly Workout[]): Workout | undefined =>
  workouts.findLast(({ status, source }) => status === "planned" && source === LOG_SOURCE);

/** An earlier open plan that the dictation may be. Once the athlete has moved on, only its own lifts bring it up. */
export function latePlan(recent: readonly Workout[], today: LocalDate, dictatedIds: string[]): Workout | undefined {
  const planned = latestOpenPlan(recent);
  if (!planned || planned.date >= today) return undefined;
  const hasMovedOn = recent.some((each) => each.date > planned.date && (isLifted(each) || each.status === "skipped"));
  return !hasMovedOn || planned.plan?.some(({ exerciseId }) => dictatedIds.includes(exerciseId)) ? planned : undefined;
}

export const isCardioOnly = (day: Workout): boolean =>
  day.status === "done" && day.exercises.length === 0 && day.cardio.length > 0 && !day.plan;

/** Such a day changes only by the athlete's choice. */
export const isTaken = (day: Workout | null): boolean => day?.status === "done" && !isCardioOnly(day);

/** The day's length, start and effort describe its lifting, so beside lifting a lone cardio entry carries its own. */
export function cardioApart<T extends Content>(content: T): T {
  const { durationMin, time, rpe, cardio } = content;
  const [only, another] = cardio;
  if (!only || another) return content;
  const entry: CardioEntry = { minutes: durationMin, time, rpe, ...only };
  return { ...content, cardio: [entry], durationMin: undefined, time: undefined, rpe: undefined };
}

function combined(day: Workout, content: Content, leading: Content): Workout {
  const weighed = [leading, content, day].find(({ bodyweight }) => bodyweight !== undefined);
  return {
    ...day,
    time: day.time ?? content.time,
    durationMin: leading.durationMin ?? content.durationMin ?? day.durationMin,
    feel: leading.feel ?? content.feel ?? day.feel,
    rpe: leading.rpe ?? content.rpe ?? day.rpe,
    bodyweight: weighed?.bodyweight,
    bodyweightUnit: weighed?.bodyweightUnit,
    exercises: [...day.exercises, ...content.exercises],
    cardio: [...day.cardio, ...content.cardio],
    notes: [...day.notes, ...content.notes],
  };
}

export interface Entry {
  /** The id, date and name of a workout that this dictation starts. */
  fresh: Pick<Workout, "id" | "date" | "name">;
  kind: Draft["kind"];
  content: Content;
  replaces: boolean;
}

/** The day once the entry is in it. Its plan always stays, and so does cardio that the entry does not restate. */
export function entered(day: Workout | null, { fresh, kind, content, replaces }: Entry): Workout {
  const status = kind === "skip" ? "skipped" : "done";
  if (!day) return { ...fresh, status, source: LOG_SOURCE, ...content };
  if (kind === "cardio") {
    const base = isCardioOnly(day) ? cardioApart(day) : day;
    return combined(base, cardioApart(content), base);
  }
  if (replaces) {
    const cardio = content.cardio.length > 0 ? content.cardio : day.cardio;
    return { ...fresh, name: day.name, status, source: LOG_SOURCE, plan: day.plan, ...content, cardio };
  }
  if (isTaken(day)) return combined(day, content, content);
  const base = isCardioOnly(day) ? { ...cardioApart(day), name: fresh.name } : day;
  return { ...combined(base, content, content), status };
}
