import type { NameTable } from "../exercises/name-table.ts";
import { type Deviation, deviationsOf } from "../lifting/deviations.ts";
import { highest, kgOf, topSet } from "../lifting/estimate.ts";
import { type LiftRecord, NO_BESTS, recordsOf } from "../lifting/records.ts";
import { advanced, liftIn, type Standing } from "../lifting/standing.ts";
import type { ExerciseEntry, LiftSet, PlannedExercise, Workout } from "../lifting/workout.ts";
import { round } from "../numbers.ts";
import type { Doubt } from "./questions.ts";

const MISHEARD_CHANGE_PCT = 25;
const RPE_FAR_ABOVE_PLAN = 1.5;
const LOAD_PCT_PER_RPE = 2.5;
const MAX_LOAD_STEP_PCT = 7.5;

export type Advice =
  | { kind: "miss"; name: string; where?: string }
  | { kind: "too_hard"; name: string; rpe: number; plannedRpe: number; lighterPct: number };

export interface Assessment {
  records: LiftRecord[];
  doubts: Doubt[];
  deviations: Deviation[];
  advice?: Advice;
}

/** Plain bodyweight holds no number that could be misheard. */
export function isFarFrom(heard: LiftSet, previous: LiftSet): boolean {
  if (heard.bw !== previous.bw || previous.load === 0 || (heard.bw && heard.load === 0)) return false;
  return Math.abs(round((100 * (kgOf(heard) - kgOf(previous))) / kgOf(previous), 1)) > MISHEARD_CHANGE_PCT;
}

function adviceOn({ exerciseId, name, sets, miss }: ExerciseEntry, plan: readonly PlannedExercise[]): Advice[] {
  if (miss) return [{ kind: "miss", name, where: miss.where }];
  const planned = plan.filter((line) => line.exerciseId === exerciseId).flatMap((line) => line.sets);
  const [rpe, plannedRpe] = [highest(sets.map((set) => set.rpe)), highest(planned.map((set) => set.rpe))];
  if (rpe === undefined || plannedRpe === undefined || rpe - plannedRpe < RPE_FAR_ABOVE_PLAN) return [];
  const lighterPct = Math.round(Math.min(MAX_LOAD_STEP_PCT, (rpe - plannedRpe) * LOAD_PCT_PER_RPE));
  return [{ kind: "too_hard", name, rpe, plannedRpe, lighterPct }];
}

/** What there is to say about the lines that `isNews` picks. Each is compared with all before it, that day's too. */
export function assess(
  workout: Workout,
  isNews: (entry: ExerciseEntry, index: number) => boolean,
  against: { standing: Standing; names: NameTable; programmed: readonly PlannedExercise[] },
): Assessment {
  const assessment: Assessment = { records: [], doubts: [], deviations: deviationsOf(workout, against.names) };
  let { standing } = against;
  for (const [index, entry] of workout.exercises.entries()) {
    const before = liftIn(standing, entry.exerciseId);
    standing = advanced(standing, [{ ...workout, exercises: [entry] }]);
    if (workout.status !== "done" || !isNews(entry, index)) continue;
    const heard = topSet(entry.sets);
    if (heard && before && isFarFrom(heard, before.last.top)) {
      assessment.doubts.push({ lift: { id: entry.exerciseId, name: entry.name }, heard, previous: before.last.top });
    }
    assessment.records.push(...recordsOf(entry, before?.bests ?? NO_BESTS));
    assessment.advice ??= adviceOn(entry, workout.plan ?? against.programmed)[0];
  }
  return assessment;
}
