/** The written grammar's ranges. */
export const MAX_LOAD = 1000;
export const MAX_REPS = 100;
export const MAX_SETS = 20;
export const MAX_MINUTES = 1440;

/** What people usually mean, which tells numbers apart where the words do not. */
export const USUAL_MAX_SETS = 6;
export const HIGH_MAX_SETS = 12;
export const USUAL_MAX_REPS = 30;
export const LOWEST_USUAL_RPE = 5;
export const BODYWEIGHT_RANGE = [30, 450] as const;
export const BAR = { kg: 20, lb: 45 };
export const LOAD_STEP = { kg: 2.5, lb: 5 };

export const isWhole = (value: number, lowest: number, highest: number): boolean =>
  Number.isInteger(value) && value >= lowest && value <= highest;

export const isRpe = (value: number): boolean => isWhole(value * 2, 2, 20);
export const isUsualReps = (value: number): boolean => isWhole(value, 1, USUAL_MAX_REPS);
