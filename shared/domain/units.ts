import * as z from "zod";

export const weightUnitSchema = z.enum(["kg", "lb"]);
export type WeightUnit = z.infer<typeof weightUnitSchema>;

export const distanceUnitSchema = z.enum(["km", "mi"]);
export type DistanceUnit = z.infer<typeof distanceUnitSchema>;

const KG_PER_LB = 0.45359237;
export const KM_PER_MILE = 1.609344;

export const toKg = (load: number, unit: WeightUnit): number => (unit === "lb" ? load * KG_PER_LB : load);
export const fromKg = (kg: number, unit: WeightUnit): number => (unit === "lb" ? kg / KG_PER_LB : kg);
export const fromKm = (km: number, unit: DistanceUnit): number => (unit === "mi" ? km / KM_PER_MILE : km);
export const toKm = (distance: number, unit: DistanceUnit): number =>
  unit === "mi" ? distance * KM_PER_MILE : distance;
