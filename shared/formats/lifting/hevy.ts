import type { Format } from "../format.ts";
import { columnsNamed } from "../table/layout.ts";
import type { Row } from "../table/row.ts";
import { keyOf } from "../table/text.ts";
import { type EntryField, readEntry } from "./entry.ts";
import { liftingFormat } from "./workouts.ts";

type Field = EntryField | "end" | "type";

const NAMES: Partial<Record<Field, string[]>> = {
  title: ["title"],
  date: ["starttime"],
  end: ["endtime"],
  workoutNote: ["description"],
  exercise: ["exercisetitle"],
  note: ["exercisenotes"],
  type: ["settype"],
  weight: ["weightkg", "weightlbs", "weightlb", "weight"],
  reps: ["reps"],
  distance: ["distancekm", "distancemiles", "distancemeters", "distancem"],
  seconds: ["durationseconds"],
  rpe: ["rpe"],
};

function wallClockS(row: Row<Field>, field: Field): number {
  const moment = row.momentIfValid(field);
  return moment?.time ? Date.parse(`${moment.date}T${moment.time}Z`) / 1000 : Number.NaN;
}

export const hevy: Format = liftingFormat<Field>("hevy", {
  locate: (header) => columnsNamed(header, NAMES, ["date", "exercise", "weight", "reps"]),
  dateFields: ["date", "end"],
  readRow: (row, options) => {
    const type = keyOf(row.text("type"));
    return {
      ...readEntry(row, options),
      durationS: wallClockS(row, "end") - wallClockS(row, "date") || undefined,
      kind: type === "warmup" || type === "failure" ? type : undefined,
    };
  },
});
