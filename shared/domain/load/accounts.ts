import type { Sport } from "../activity/recording.ts";
import { type Modality, type Workout, workingSets } from "../lifting/workout.ts";
import { sortBy } from "../lists.ts";
import { sum } from "../numbers.ts";

/** A timer left running for longer than this says nothing about a workout's length. */
export const FORGOTTEN_TIMER_MIN = 240;
/** Stated times further apart than this are two workouts. */
export const MAX_TIME_GAP_MIN = 90;

export const sportOfModality = (modality: Modality): Sport => (modality === "elliptical" ? "other" : modality);

/** What a log says about one workout: a day's lifting, or one cardio entry. */
export interface Account {
  workoutId: string;
  source: string;
  sport: Sport;
  /** Minutes after local midnight. */
  startMin?: number;
  minutes?: number;
  km?: number;
  zone?: number;
  rpe?: number;
  race?: boolean;
  exerciseIds: string[];
  workingSets: number;
}

/** How an activity's `apartFrom` names a logged entry. It has no position in it, so it outlives edits. */
export const accountKey = (workoutId: string, sport: Sport): string => `${workoutId}/${sport}`;

export const minutesOfDay = (clockTime: string): number =>
  Number(clockTime.slice(0, 2)) * 60 + Number(clockTime.slice(3));

/** An app's timer also runs through the workout's cardio, which is counted on its own. */
function liftingMinutes({ source, cardio }: Workout, statedMin: number | undefined): number | undefined {
  if (statedMin === undefined || source === "log") return statedMin;
  const restMin = statedMin - sum(cardio.map(({ minutes }) => minutes ?? 0));
  return restMin > 0 ? restMin : undefined;
}

function accountsOf(workout: Workout): Account[] {
  const base = { workoutId: workout.id, source: workout.source, exerciseIds: [], workingSets: 0 };
  const statedMin = (workout.durationMin ?? 0) <= FORGOTTEN_TIMER_MIN ? workout.durationMin : undefined;
  const startMin = workout.time === undefined ? undefined : minutesOfDay(workout.time);
  // A done workout with neither sets nor cardio is timed holds, kept as notes.
  const hasLifting = workout.status === "done" && (workout.exercises.length > 0 || workout.cardio.length === 0);
  const isWhole = !hasLifting && workout.cardio.length === 1;

  const cardio = workout.cardio.map(
    ({ modality, minutes, km, zone, rpe, time, race }): Account => ({
      ...base,
      sport: sportOfModality(modality),
      startMin: time === undefined ? (isWhole ? startMin : undefined) : minutesOfDay(time),
      minutes: minutes ?? (isWhole ? statedMin : undefined),
      km,
      zone,
      race,
      rpe: rpe ?? (hasLifting ? undefined : workout.rpe),
    }),
  );
  if (!hasLifting) return cardio;
  const lifting: Account = {
    ...base,
    sport: "strength",
    startMin,
    minutes: liftingMinutes(workout, statedMin),
    rpe: workout.rpe,
    exerciseIds: workout.exercises.map(({ exerciseId }) => exerciseId),
    workingSets: sum(workout.exercises.map((entry) => workingSets(entry).length)),
  };
  return [lifting, ...cardio];
}

const isClose = (a: number | undefined, b: number | undefined): boolean =>
  a !== undefined && b !== undefined && Math.abs(a - b) <= 0.1 * Math.max(a, b);

/** Whether two logs, such as a dictation and an app's export, tell of the same workout. */
function isSameWorkout(a: Account, b: Account): boolean {
  if (a.source === b.source || a.sport !== b.sport) return false;
  if (a.startMin !== undefined && b.startMin !== undefined && Math.abs(a.startMin - b.startMin) > MAX_TIME_GAP_MIN) {
    return false;
  }
  if (a.sport !== "strength") return isClose(a.minutes, b.minutes) || isClose(a.km, b.km);
  const shared = new Set(a.exerciseIds.filter((id) => b.exerciseIds.includes(id))).size;
  return shared > 0 && shared >= Math.min(new Set(a.exerciseIds).size, new Set(b.exerciseIds).size) / 2;
}

const combined = (first: Account, second: Account): Account => ({
  ...first,
  startMin: first.startMin ?? second.startMin,
  minutes: first.minutes ?? second.minutes,
  km: first.km ?? second.km,
  zone: first.zone ?? second.zone,
  rpe: first.rpe ?? second.rpe,
  race: first.race ?? second.race,
  workingSets: Math.max(first.workingSets, second.workingSets),
});

/** What one day's logs say, each workout once; the athlete's own log leads. */
export function accountsOfDay(workouts: readonly Workout[]): Account[] {
  const ordered = sortBy(
    workouts,
    ({ source }) => (source === "log" ? "" : source),
    ({ id }) => id,
  );
  const told: { account: Account; sources: Set<string> }[] = [];
  for (const account of ordered.flatMap(accountsOf)) {
    const same = told.find((known) => !known.sources.has(account.source) && isSameWorkout(known.account, account));
    if (same) same.account = combined(same.account, account);
    else told.push({ account, sources: new Set() });
    (same ?? told.at(-1))?.sources.add(account.source);
  }
  return told.map(({ account }) => account);
}
