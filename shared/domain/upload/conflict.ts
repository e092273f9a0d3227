/** Something that an archive and the table tell differently. What is stored stays. */
export type Conflict =
  | { kind: "workout" | "hrv" | "rating"; date: string }
  | { kind: "alias" | "programmeWorkout" | "proposal"; name: string }
  | { kind: "rotation" };
