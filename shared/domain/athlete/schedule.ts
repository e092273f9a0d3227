import * as z from "zod";
import { clockTimeSchema, weekdaySchema } from "../calendar.ts";

export const JOBS = ["recovery", "review", "plan", "patterns"] as const;
export const jobSchema = z.enum(JOBS);
export type Job = z.infer<typeof jobSchema>;

export const dailySlotSchema = z.object({ enabled: z.boolean(), time: clockTimeSchema });
const weeklySlotSchema = dailySlotSchema.extend({ weekday: weekdaySchema });

/** When each job runs, on the athlete's own clock. */
export const scheduleSchema = z.object({
  recovery: dailySlotSchema,
  review: weeklySlotSchema,
  plan: weeklySlotSchema,
  patterns: weeklySlotSchema,
});
export type Schedule = z.infer<typeof scheduleSchema>;

export const DEFAULT_SCHEDULE: Schedule = {
  recovery: { enabled: true, time: "20:00" },
  review: { enabled: true, time: "18:00", weekday: "sunday" },
  plan: { enabled: true, time: "07:00", weekday: "monday" },
  patterns: { enabled: true, time: "19:00", weekday: "sunday" },
};
