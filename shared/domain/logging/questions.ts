import * as z from "zod";
import { dateSchema } from "../calendar.ts";
import { liftSetSchema } from "../lifting/workout.ts";

const named = z.object({ id: z.string(), name: z.string() });
export type Named = z.infer<typeof named>;

const doubtSchema = z.object({ lift: named, heard: liftSetSchema, previous: liftSetSchema });
/** A top load far from last time's. */
export type Doubt = z.infer<typeof doubtSchema>;

const spellingSchema = z.object({ said: z.string(), lift: named });
/** A name in the athlete's words, and what it was written as. */
export type Spelling = z.infer<typeof spellingSchema>;

/** These hold the workout back. */
const holdingSchema = z.discriminatedUnion("topic", [
  z.object({ topic: z.literal("athlete"), own: named, other: named, plan: z.string(), lifts: z.array(z.string()) }),
  z.object({ topic: z.literal("latePlan"), date: dateSchema, plan: z.string() }),
  z.object({ topic: z.literal("existing"), date: dateSchema, version: z.string(), lifts: z.array(z.string()) }),
  z.object({ topic: z.literal("ambiguous"), said: z.string(), candidates: z.array(named) }),
  z.object({ topic: z.literal("unknown"), names: z.array(z.string()), near: z.array(named) }),
  z.object({
    topic: z.literal("readings"),
    key: z.string(),
    name: z.string(),
    readings: z.array(z.array(liftSetSchema)),
  }),
  z.object({
    topic: z.literal("fragment"),
    text: z.string(),
    reason: z.enum(["no_load", "no_reps", "no_sets", "no_exercise", "no_plan", "implausible", "unclear"]),
    about: z.string().optional(),
  }),
]);
export type Holding = z.infer<typeof holdingSchema>;

/** These are asked once the workout is stored, in this order. */
export const followUpSchema = z.discriminatedUnion("topic", [
  z.object({ topic: z.literal("misheard"), doubts: z.array(doubtSchema) }),
  z.object({ topic: z.literal("rpe"), lifts: z.array(named) }),
  z.object({ topic: z.literal("alias"), spellings: z.array(spellingSchema) }),
  z.object({ topic: z.literal("details"), duration: z.boolean(), feel: z.boolean() }),
]);
export type FollowUp = z.infer<typeof followUpSchema>;

export const askSchema = z.union([holdingSchema, followUpSchema]);
/** A question as data, with all that is needed to word it and to read its answer. */
export type Ask = z.infer<typeof askSchema>;
export type AskOf<Topic extends Ask["topic"]> = Extract<Ask, { topic: Topic }>;

export const isFollowUp = (ask: Ask): ask is FollowUp => ["misheard", "rpe", "alias", "details"].includes(ask.topic);

export const KIND_OF_TOPIC = {
  athlete: "wrong_athlete",
  latePlan: "late_plan",
  existing: "existing_workout",
  ambiguous: "ambiguous_exercise",
  unknown: "unknown_exercises",
  readings: "unclear",
  fragment: "unclear",
  misheard: "misheard",
  rpe: "rpe",
  alias: "alias",
  details: "details",
} as const satisfies Record<Ask["topic"], string>;

/** What the athlete has answered so far. A waiting dictation is read afresh under these, against the newest data. */
export const choicesSchema = z.object({
  athleteId: z.string().optional(),
  date: dateSchema.optional(),
  /** A replacement holds only for the version that was asked about. */
  existing: z.object({ action: z.enum(["add", "replace"]), version: z.string() }).optional(),
  names: z.array(
    z.object({
      said: z.string(),
      meaning: z.enum(["new", "left_out", "matched", "confirmed"]),
      exerciseId: z.string().optional(),
    }),
  ),
  readings: z.array(z.object({ key: z.string(), sets: z.array(liftSetSchema) })),
  /** `words` are read in the fragment's place; without them it is dropped, or kept as a note. */
  fragments: z.array(z.object({ text: z.string(), words: z.string().optional(), asNote: z.boolean().optional() })),
  corrections: z.array(z.string()),
});
export type Choices = z.infer<typeof choicesSchema>;
export type NameChoice = Choices["names"][number];

export const NO_CHOICES: Choices = { names: [], readings: [], fragments: [], corrections: [] };

export const withChoices = (earlier: Choices, later: Partial<Choices>): Choices => ({
  ...earlier,
  ...later,
  names: [...earlier.names, ...(later.names ?? [])],
  readings: [...earlier.readings, ...(later.readings ?? [])],
  fragments: [...earlier.fragments, ...(later.fragments ?? [])],
  corrections: [...earlier.corrections, ...(later.corrections ?? [])],
});
