import * as z from "zod";
import { deviationSchema } from "../lifting/deviations.ts";
import { liftRecordSchema } from "../lifting/records.ts";
import { workoutSchema } from "../lifting/workout.ts";
import { unique } from "../lists.ts";
import { KIND_OF_TOPIC } from "./questions.ts";

const questionSchema = z.object({
  id: z.string(),
  kind: z.enum(unique(Object.values(KIND_OF_TOPIC))),
  prompt: z.string(),
  options: z.array(z.object({ value: z.string(), label: z.string() })).optional(),
});
export type Question = z.infer<typeof questionSchema>;

// biome-ignore format: a plain list
const INTENT_KINDS = [
  "workout", "skip", "note", "correction", "undo", "answer", "question", "hrv", "rating", "break", "move", "feedback",
  "proposal", "symptom", "programme", "goal", "constraint",
] as const;

const understoodSchema = z.object({
  kind: z.enum(INTENT_KINDS),
  /** Of a question. `today` is any one coming day, and `day` a past one. */
  topic: z.enum(["today", "recovery", "plan", "review", "patterns", "totals", "lift", "day", "goal"]).optional(),
});
export type Understood = z.infer<typeof understoodSchema>;

export const logResultSchema = z.object({
  id: z.string(),
  reply: z.string(),
  athlete: z.string(),
  status: z.enum(["logged", "needs_answer", "cancelled", "not_a_workout"]),
  /** As stored; while an answer is needed, as understood so far. */
  workout: workoutSchema.nullable(),
  unparsed: z.array(z.string()),
  question: questionSchema.nullable(),
  /** The question's id again, for a shortcut that cannot read nested fields. */
  questionId: z.string().optional(),
  /** What the words were taken for, in the order said. */
  understood: z.array(understoodSchema),
  records: z.array(liftRecordSchema),
  deviations: z.array(deviationSchema),
});
export type LogResult = z.infer<typeof logResultSchema>;
