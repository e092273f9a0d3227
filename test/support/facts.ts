import type { Recording } from "../../shared/domain/activity/recording.ts";
import type { Workout } from "../../shared/domain/lifting/workout.ts";

export const recordingOf = (fields: Partial<Recording> & { id: string }): Recording => ({
  date: "2026-05-01",
  start: "2026-05-01T07:00:00.000Z",
  source: "fit",
  sport: "run",
  elapsedS: fields.movingS ?? 3000,
  movingS: 3000,
  distanceM: null,
  ascentM: null,
  avgHr: null,
  maxHr: null,
  analysis: null,
  uploads: [],
  ...fields,
});

export const workoutOf = (fields: Partial<Workout>): Workout => ({
  id: "workout",
  date: "2026-05-01",
  name: "Workout",
  status: "done",
  source: "log",
  exercises: [],
  cardio: [],
  notes: [],
  ...fields,
});
