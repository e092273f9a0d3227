import type { Modality } from "../../lifting/workout.ts";
import type { DistanceUnit, WeightUnit } from "../../units.ts";
import type { Tag } from "../tags.ts";

/**
 * Phrases are separated by semicolons or line breaks, and written in lowercase with no apostrophes, hyphens or «ё».
 * `(a|b|)` is a choice, and `=5` gives a value. A phrase may stand under several tags.
 */
export type Phrases = string;

export interface Lexicon {
  words: Partial<Record<Tag, Phrases>>;
  modalities: Record<Modality, Phrases>;
  /** Everyday words, separated by spaces. Any other word before a set may be the name of an exercise. */
  everyday: string;
  /** The shape of verbs and adverbs, which name no exercise. */
  notNouns: RegExp;
  adverbs: RegExp;
  /** The shape of words that cannot qualify a name after them, although they could be one. */
  notModifiers?: RegExp;
  written: WrittenWords;
}

/** The words of the written grammar. */
export interface WrittenWords {
  modalities: Record<Modality, string>;
  units: Record<WeightUnit | DistanceUnit | "min", string>;
  labels: Record<"miss" | "warmup" | "note" | "time" | "durationMin" | "feel" | "bodyweight" | "rpe", string>;
}
