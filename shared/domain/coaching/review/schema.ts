import * as z from "zod";
import { sportSchema } from "../../activity/recording.ts";
import { dateSchema } from "../../calendar.ts";
import { itemKindSchema } from "../plan/days.ts";
import { planModeSchema } from "../plan/schema.ts";
import { flagSchema, measureSchema } from "./flag.ts";
import { liftingReviewSchema } from "./lifting.ts";

const sportTotalsSchema = z.object({
  sport: sportSchema,
  count: z.number(),
  km: z.number(),
  ascentM: z.number(),
  minutes: z.number(),
});
export type SportTotals = z.infer<typeof sportTotalsSchema>;

/** One bar of a chart of load by week. */
export const weekLoadSchema = z.object({ weekStart: dateSchema, load: z.number(), runKm: z.number() });
export type WeekLoad = z.infer<typeof weekLoadSchema>;

/** Why a week is not what its numbers alone suggest. */
const weekContextSchema = z.enum([
  "break",
  "return",
  "unknown",
  "in_progress",
  "after_spike",
  "planned_dip",
  "planned_rise",
  "race",
]);
export type WeekContext = z.infer<typeof weekContextSchema>;

const plannedWorkoutSchema = z.object({ date: dateSchema, kind: itemKindSchema });

const adherenceSchema = z.object({
  plannedKm: z.number(),
  planned: z.number(),
  done: z.number(),
  partlyDone: z.array(plannedWorkoutSchema).default([]),
  missed: z.array(plannedWorkoutSchema),
  /** Of a day that is not over. */
  open: z.array(plannedWorkoutSchema).default([]),
  /** By advice to rest. */
  cancelled: z.array(plannedWorkoutSchema),
});
export type Adherence = z.infer<typeof adherenceSchema>;

export const reviewSchema = z.object({
  weekStart: dateSchema,
  flag: flagSchema.nullable(),
  context: weekContextSchema.nullable(),
  runKm: z.number(),
  /** With ascent counted as distance. */
  adjustedKm: z.number(),
  /** The part of `runKm` that comes from runs with a time and no distance. */
  estimatedKm: z.number(),
  /** Adjusted for ascent too. */
  baselineKm: z.number().nullable(),
  load: z.number(),
  baselineLoad: z.number().nullable(),
  /** What the flag and `changePct` compare. */
  measure: measureSchema,
  changePct: z.number().nullable(),
  sports: z.array(sportTotalsSchema),
  activeDays: z.number(),
  monotony: z.number().nullable(),
  meanRpe: z.number().nullable(),
  estimatedLoadPct: z.number(),
  unknownDays: z.number(),
  /** Null when no plan was sent for the week. */
  adherence: adherenceSchema.nullable(),
  /** Null in a week with no sets logged. */
  lifting: liftingReviewSchema.nullable().default(null),
  /** Null while the week is in progress. */
  nextWeek: z.object({ mode: planModeSchema, totalKm: z.number() }).nullable(),
  /** Oldest first, ending with this week. */
  weeks: z.array(weekLoadSchema),
});
export type Review = z.infer<typeof reviewSchema>;
