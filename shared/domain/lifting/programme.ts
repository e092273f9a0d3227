import * as z from "zod";
import { plannedExerciseSchema } from "./workout.ts";

export const programmeSchema = z.object({
  rotation: z.array(z.string()),
  usesRpe: z.boolean(),
  workouts: z.array(z.object({ name: z.string(), exercises: z.array(plannedExerciseSchema) })),
});
export type Programme = z.infer<typeof programmeSchema>;
