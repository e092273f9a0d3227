// What can be put on a bar.

import type { Exercise } from "../../exercises/exercise.ts";
import { round } from "../../numbers.ts";
import { fromKg, toKg, type WeightUnit } from "../../units.ts";
import { BAR, LOAD_STEP } from "../limits.ts";
import type { Weight } from "../programme.ts";

/** The athlete's own bar and smallest step, in their unit. Null is the usual one. */
export interface Gym {
  units: WeightUnit;
  barLoad: number | null;
  loadStep: number | null;
}

export const stepIn = (gym: Gym, unit: WeightUnit): number => (unit === gym.units && gym.loadStep) || LOAD_STEP[unit];

export const barIn = (gym: Gym, unit: WeightUnit): number => (unit === gym.units && gym.barLoad) || BAR[unit];

export const usesBar = (exercise: Exercise | undefined): boolean => exercise?.equipment[0] === "barbell";

export const loadIn = (weight: Weight, unit: WeightUnit): number =>
  weight.unit === unit ? weight.load : fromKg(toKg(weight.load, weight.unit), unit);

/** To the nearest step, ties up. Floating point must not turn 106.25 into 106.2499. */
export const toStep = (load: number, step: number): number => round(Math.round(round(load / step, 6)) * step, 3);

export const stepAbove = (load: number, step: number): number =>
  round((Math.floor(round(load / step, 6)) + 1) * step, 3);

export const stepBelow = (load: number, step: number): number =>
  round((Math.ceil(round(load / step, 6)) - 1) * step, 3);

/** Assistance grows where an added load would shrink. */
export const lighterBy = (load: number, pct: number): number => load - (Math.abs(load) * pct) / 100;
