import * as z from "zod";
import type { NameTable } from "../exercises/name-table.ts";
import { groupBy, unique } from "../lists.ts";
import { toKg } from "../units.ts";
import { highest, kgOf } from "./estimate.ts";
import { type LiftSet, type PlannedExercise, type Workout, workingSets } from "./workout.ts";

/** A plan in kilos can only be loaded so closely with plates in pounds. */
const SAME_LOAD_KG = 0.25;

export const deviationSchema = z.object({
  exerciseId: z.string(),
  kind: z.enum(["as_planned", "different_load", "different_volume", "substituted", "skipped", "added"]),
  /** The exercise that was done instead. */
  substituteId: z.string().optional(),
});
export type Deviation = z.infer<typeof deviationSchema>;

/** A set under this share of its planned load, or with no plan of the heaviest set, is a warm-up, called one or not. */
export const WORKING_SHARE = 0.85;

export const leastWorkingKg = (planned: PlannedExercise["sets"]): number =>
  WORKING_SHARE * Math.min(...planned.map(({ load, unit, bw }) => (bw ? -Infinity : toKg(load ?? 0, unit))));

/** Without the light sets that open a line, where it has more sets than were planned. */
export function withoutWarmUps(planned: PlannedExercise["sets"], sets: readonly LiftSet[]): LiftSet[] {
  const leastKg = leastWorkingKg(planned);
  const firstWorking = sets.findIndex((set) => kgOf(set) >= leastKg);
  return sets.slice(sets.length > planned.length ? Math.max(0, firstWorking) : 0);
}

function compare(planned: PlannedExercise["sets"], all: readonly LiftSet[]): Deviation["kind"] {
  const done = withoutWarmUps(planned, all);
  const differs = (a: number | undefined, b: number | undefined): boolean =>
    a !== undefined && b !== undefined && Math.abs(a - b) > SAME_LOAD_KG;
  const [plannedKg, doneKg] = [
    planned.map(({ load, unit }) => (load === null ? undefined : toKg(load, unit))),
    done.map(kgOf),
  ];
  if (differs(highest(plannedKg), highest(doneKg))) return "different_load";
  if (planned.length > 0 && planned.length !== done.length) return "different_volume";
  if (plannedKg.some((kg, index) => differs(kg, doneKg[index]))) return "different_load";
  const inRange = planned.every(({ reps, repsTo = reps, amrap }, index) => {
    const made = done[index]?.reps ?? 0;
    return made >= reps && (amrap || made <= repsTo);
  });
  return inRange ? "as_planned" : "different_volume";
}

/** An unplanned exercise stands in for an undone one when both have the same prime mover. */
export function deviationsOf({ plan = [], exercises, status }: Workout, names: NameTable): Deviation[] {
  if (status !== "done" || plan.length === 0) return [];
  const planned = groupBy(plan, ({ exerciseId }) => exerciseId);
  const done = groupBy(exercises, ({ exerciseId }) => exerciseId);
  const extra = new Set(unique(done.keys()).filter((id) => !planned.has(id)));
  const moverOf = (id: string): string => names.byId(id)?.muscles[0] ?? id;

  const deviations = [...planned].flatMap(([exerciseId, lines]): Deviation[] => {
    const entries = done.get(exerciseId);
    const sets = lines.flatMap((line) => line.sets);
    if (entries) return [{ exerciseId, kind: compare(sets, entries.flatMap(workingSets)) }];
    // A hold is logged as a note, so its absence from the exercises says nothing.
    if (names.byId(exerciseId)?.timed) return [];
    const substituteId = [...extra].find((id) => moverOf(id) === moverOf(exerciseId));
    if (!substituteId) return [{ exerciseId, kind: "skipped" }];
    extra.delete(substituteId);
    return [{ exerciseId, kind: "substituted", substituteId }];
  });
  return [...deviations, ...[...extra].map((exerciseId): Deviation => ({ exerciseId, kind: "added" }))];
}
