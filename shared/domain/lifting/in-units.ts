import type { Athlete } from "../athlete/athlete.ts";
import { round } from "../numbers.ts";
import { fromKg, fromKm, toKg, toKm, type WeightUnit } from "../units.ts";
import { type CardioEntry, type LiftSet, setsOfExercise, type Workout } from "./workout.ts";

// Loads are stored in the unit that was said. These give them in the unit that the athlete uses now, and back.

type Units = Pick<Athlete, "units" | "distanceUnit">;
type Figures = Pick<Workout, "exercises" | "cardio" | "bodyweight" | "bodyweightUnit">;

const converted = (load: number, from: WeightUnit, to: WeightUnit): number =>
  from === to ? load : round(fromKg(toKg(load, from), to), 1);

export const setInUnit = (set: LiftSet, unit: WeightUnit): LiftSet => ({
  ...set,
  load: converted(set.load, set.unit, unit),
  unit,
});

/** Miles are shown to two places. */
const shownKm = ({ km }: CardioEntry, { distanceUnit }: Units): number | undefined =>
  km && distanceUnit === "mi" ? round(toKm(round(fromKm(km, "mi"), 2), "mi"), 3) || km : km;

export function inUnits<T extends Figures>(workout: T, athlete: Units): T {
  const { units } = athlete;
  const { exercises, cardio, bodyweight, bodyweightUnit = units } = workout;
  return {
    ...workout,
    exercises: exercises.map((line) => ({ ...line, sets: line.sets.map((set) => setInUnit(set, units)) })),
    cardio: cardio.map((entry) => ({ ...entry, km: shownKm(entry, athlete) })),
    ...(bodyweight && { bodyweight: converted(bodyweight, bodyweightUnit, units), bodyweightUnit: units }),
  };
}

/** An edit of what `inUnits` gave. Each figure that was left as shown is the stored one again, unrounded. */
export function withStoredFigures<T extends Figures>(edited: T, stored: Figures, athlete: Units): T {
  const asStored = (exerciseId: string, set: LiftSet): LiftSet => {
    const candidates = setsOfExercise(stored.exercises, exerciseId).filter(({ bw }) => bw === set.bw);
    const isShownAs = (each: LiftSet): boolean => converted(each.load, each.unit, athlete.units) === set.load;
    const { load, unit } = (set.unit === athlete.units && candidates.find(isShownAs)) || set;
    return { ...set, load, unit };
  };
  const storedKm = ({ km }: CardioEntry): number | undefined =>
    (km && stored.cardio.find((each) => shownKm(each, athlete) === round(km, 3))?.km) || km;
  const isSameWeight =
    (edited.bodyweightUnit ?? athlete.units) === athlete.units &&
    edited.bodyweight === inUnits(stored, athlete).bodyweight;
  return {
    ...edited,
    exercises: edited.exercises.map((line) => ({
      ...line,
      sets: line.sets.map((set) => asStored(line.exerciseId, set)),
    })),
    cardio: edited.cardio.map((entry) => ({ ...entry, km: storedKm(entry) })),
    ...(isSameWeight && { bodyweight: stored.bodyweight, bodyweightUnit: stored.bodyweightUnit }),
  };
}
