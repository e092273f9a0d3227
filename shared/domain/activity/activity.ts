import type { Recording, RecordingSource } from "./recording.ts";

/** One real workout as its recordings tell it together. `id` is the leading recording's. */
export type Activity = Omit<Recording, "source" | "externalId" | "uploads" | "expiresAt"> & {
  sources: RecordingSource[];
  /** The richest first. */
  members: Recording[];
  /** Dictated entries that the athlete has said are other workouts. */
  apartFrom: string[];
};
