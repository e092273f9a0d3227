import * as z from "zod";
import { round } from "../numbers.ts";
import { fromKg, type WeightUnit, weightUnitSchema } from "../units.ts";
import { bestE1rmKg, highest, kgOf, topSet } from "./estimate.ts";
import type { ExerciseEntry, LiftSet } from "./workout.ts";

const MAX_RECORD_REPS = 12;
/** Converting between units must never turn a matched best into a record. */
const SAME_KG = 0.005;

export const bestsSchema = z.object({
  /** Entry n is the heaviest load moved for at least n + 1 reps. */
  loadsKg: z.array(z.number()),
  /** The same for what was added to the body's weight. */
  addedKg: z.array(z.number()),
  e1rmKg: z.number().optional(),
  bodyweightReps: z.number().optional(),
});
export type Bests = z.infer<typeof bestsSchema>;

export const NO_BESTS: Bests = { loadsKg: [], addedKg: [] };

export const liftRecordSchema = z.object({
  exerciseId: z.string(),
  kind: z.enum(["load", "e1rm", "reps"]),
  value: z.number(),
  /** For a range of reps, the earlier best at `repsTo`. */
  previous: z.number(),
  unit: weightUnitSchema,
  repsFrom: z.number().optional(),
  repsTo: z.number().optional(),
  /** What the two numbers are, when they are not plain loads. */
  measure: z.enum(["added_load", "bodyweight_reps"]).optional(),
});
export type LiftRecord = z.infer<typeof liftRecordSchema>;
type Beaten = Omit<LiftRecord, "exerciseId" | "unit">;

const compact = (kg: number | undefined): number | undefined => kg && round(kg, 4);

const raised = (bests: readonly number[], sets: readonly LiftSet[]): number[] =>
  Array.from({ length: MAX_RECORD_REPS }, (_, n) =>
    compact(highest([bests[n], ...sets.filter(({ reps }) => reps > n).map(kgOf)])),
  ).filter((kg) => kg !== undefined);

/** Warm-ups and assisted sets count for nothing. */
export function withSets(bests: Bests, sets: readonly LiftSet[]): Bests {
  const counted = sets.filter((set) => !set.warmup && set.load >= 0);
  const bodyweight = counted.filter((set) => set.bw);
  const ordinary = counted.filter((set) => !set.bw);
  return {
    loadsKg: raised(bests.loadsKg, ordinary),
    addedKg: raised(bests.addedKg, bodyweight),
    e1rmKg: compact(highest([bests.e1rmKg, bestE1rmKg(counted)])),
    bodyweightReps: highest([bests.bodyweightReps, ...bodyweight.map(({ reps }) => reps)]),
  };
}

function beats(nowKg: number | undefined, wasKg: number | undefined, unit: WeightUnit, decimals = 2) {
  if (nowKg === undefined || wasKg === undefined || nowKg <= wasKg + SAME_KG) return undefined;
  const shown = (kg: number, places: number): number => round(fromKg(kg, unit), places);
  const places = shown(nowKg, decimals) > shown(wasKg, decimals) ? decimals : 2;
  return { value: shown(nowKg, places), previous: shown(wasKg, places) };
}

/** Neighbouring rep counts that were set at one load are one record. */
function repRecords(nowKg: readonly number[], wasKg: readonly number[], unit: WeightUnit): Beaten[] {
  const records: Beaten[] = [];
  for (const [n, kg] of nowKg.entries()) {
    const beaten = beats(kg, wasKg[n], unit);
    if (!beaten) continue;
    const last = records.at(-1);
    const continued = last?.repsTo === n && last.value === beaten.value ? records.pop() : undefined;
    records.push({ kind: "reps", ...beaten, repsFrom: continued?.repsFrom ?? n + 1, repsTo: n + 1 });
  }
  return records;
}

function bodyweightRepRecord({ bodyweightReps: previous }: Bests, sets: readonly LiftSet[]): Beaten[] {
  const value = highest(sets.filter((set) => set.bw && set.load === 0 && !set.warmup).map(({ reps }) => reps));
  if (value === undefined || previous === undefined || value <= previous) return [];
  return [{ kind: "reps", value, previous, repsFrom: value, repsTo: value, measure: "bodyweight_reps" }];
}

/** Strict: matching a best is no record, and a first performance has nothing to beat. */
export function recordsOf({ exerciseId, sets }: ExerciseEntry, before: Bests): LiftRecord[] {
  const unit = topSet(sets)?.unit ?? "kg";
  const after = withSets(before, sets);
  const ranking = after.loadsKg.length > 0 ? "loadsKg" : "addedKg";
  const measure = ranking === "addedKg" ? ({ measure: "added_load" } as const) : {};
  const load = beats(after[ranking][0], before[ranking][0], unit);
  const e1rm = beats(after.e1rmKg, before.e1rmKg, unit, 1);
  const records: Beaten[] = [
    ...(load ? [{ kind: "load" as const, ...load, ...measure }] : []),
    ...(e1rm ? [{ kind: "e1rm" as const, ...e1rm }] : []),
    ...repRecords(after[ranking], before[ranking], unit).map((record) => ({ ...record, ...measure })),
    ...bodyweightRepRecord(before, sets),
  ];
  return records.map((record) => ({ exerciseId, ...record, unit }));
}
