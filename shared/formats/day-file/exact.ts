import * as z from "zod";
import { MAX_NAME_CHARS } from "../../domain/lifting/household-table.ts";
import { cardioEntrySchema, exerciseEntrySchema, plannedExerciseSchema } from "../../domain/lifting/workout.ts";

const name = z
  .string()
  .trim()
  .min(1)
  .max(2 * MAX_NAME_CHARS);

/**
 * What a line stands for where the grammar cannot say it: a warm-up, a second unit, cardio with no minutes.
 * It is found by the line's text, so a line that is edited by hand is read as it is written.
 */
export const exactSchema = z.object({
  line: z.string(),
  plan: plannedExerciseSchema.omit({ exerciseId: true }).extend({ name }).optional(),
  actual: exerciseEntrySchema.omit({ exerciseId: true }).extend({ name }).optional(),
  cardio: cardioEntrySchema.optional(),
  notes: z.string().optional(),
});
export type Exact = z.infer<typeof exactSchema>;
