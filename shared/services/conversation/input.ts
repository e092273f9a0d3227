import * as z from "zod";
import { dateSchema } from "../../domain/calendar.ts";
import type { LiftSet } from "../../domain/lifting/workout.ts";
import { MAX_DICTATION_CHARS } from "../../domain/speech/workout/dictation.ts";

const words = z.string().trim().min(1).max(MAX_DICTATION_CHARS);

export const logInputSchema = z.object({
  text: words,
  date: dateSchema.optional(),
  /** A housemate's id or name. */
  athlete: z.string().trim().max(80).optional(),
});
export type LogInput = z.infer<typeof logInputSchema>;

export const answerInputSchema = z.object({
  answer: z.union([words, z.number().transform(String)]),
  questionId: z.string().max(200).optional(),
});

/** What arrived, by the way that it came. */
export type Arrival =
  | ({ kind: "words" } & LogInput)
  | { kind: "answer"; text: string; dictationId: string; questionId?: string | undefined }
  /** A set that was tapped on a page. `text` says the same in words. */
  | { kind: "set"; text: string; workoutName: string; exerciseId: string; set: LiftSet }
  /** Words that are known to be addressed to the coach. */
  | { kind: "feedback"; text: string };
