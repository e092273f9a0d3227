import * as z from "zod";
import { sportSchema } from "../activity/recording.ts";
import { dateSchema } from "../calendar.ts";

const findingSchema = z.object({
  label: z.enum(["cardiac-drift-high", "efficiency-regression", "recovery-insufficient"]),
  /** Oldest first: bpm, metres per heartbeat, or scores of 1 to 5. */
  values: z.array(z.number()),
  sport: sportSchema,
  /** The days of the workouts behind `values`. */
  dates: z.array(dateSchema),
});
export type Finding = z.infer<typeof findingSchema>;

export const patternsSchema = z.object({ date: dateSchema, findings: z.array(findingSchema) });
export type Patterns = z.infer<typeof patternsSchema>;
