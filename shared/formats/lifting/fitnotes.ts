import type { Format } from "../format.ts";
import { columnsNamed, hasLetter, rejoin } from "../table/layout.ts";
import { type EntryField, readEntry, weightIn } from "./entry.ts";
import { liftingFormat } from "./workouts.ts";

type Field = EntryField | "category" | "pounds";

const NAMES: Partial<Record<Field, string[]>> = {
  date: ["date"],
  exercise: ["exercise"],
  category: ["category"],
  weight: ["weight", "weightkg", "weightkgs", "weightlbs", "weightlb"],
  pounds: ["weightlbs"],
  weightUnit: ["weightunit"],
  reps: ["reps"],
  distance: ["distance"],
  distanceUnit: ["distanceunit"],
  seconds: ["time"],
  note: ["comment", "notes"],
};

/** A day is one workout: the app records no start time. */
export const fitNotes: Format = liftingFormat<Field>("fitnotes", {
  locate: (header) => columnsNamed(header, NAMES, ["date", "exercise", "category", "weight", "reps"]),
  // The commas were in the exercise's name if that leaves a word, not a weight, as the category.
  mend: (row, { exercise, category = 0, note }) => {
    const isInName = row.cells.slice(category, category + row.surplus + 1).every(hasLetter);
    return rejoin(row, isInName ? exercise : note);
  },
  dateFields: ["date"],
  readRow: (row, options) => {
    const entry = readEntry(row, options);
    // The iOS app has a column for each unit, and may fill both.
    const pounds = weightIn(row, "pounds");
    const prefersPounds = pounds.weight && (options.unit === "lb" || !entry.weight);
    return {
      ...entry,
      ...(prefersPounds && pounds),
      kind: /^cardio$/i.test(row.text("category")) ? "cardio" : undefined,
    };
  },
});
