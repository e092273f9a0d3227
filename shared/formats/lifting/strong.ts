import type { Format, ReadOptions } from "../format.ts";
import { type Columns, columnsNamed, type Header, rejoin } from "../table/layout.ts";
import type { Row } from "../table/row.ts";
import { type Entry, type EntryField, parseSeconds, readEntry, readLabels } from "./entry.ts";
import { liftingFormat } from "./workouts.ts";

type Field = EntryField | "number" | "duration" | "order";

const NAMES: Partial<Record<Field, string[]>> = {
  date: ["date", "datum"],
  title: ["workoutname", "nomdelentrainement"],
  duration: ["duration", "durationsec", "workoutduration", "dauer", "duree"],
  exercise: ["exercisename", "namederubung", "nomdelexercice"],
  order: ["setorder", "reihenfolgefestlegen", "ordredelaserie"],
  weight: ["weight", "weightkg", "weightkgs", "weightlb", "weightlbs", "gewicht", "poids"],
  weightUnit: ["weightunit"],
  reps: ["reps", "wiederh"],
  rpe: ["rpe"],
  distance: ["distance", "distancemeters", "distancem", "distancekm", "distancemi", "distancemiles", "entfernung"],
  distanceUnit: ["distanceunit"],
  seconds: ["seconds", "sekunden", "secondes"],
  note: ["notes", "notizen"],
  workoutNote: ["workoutnotes", "workoutnotizen"],
};

const SET: Field[] = ["exercise", "order", "weight", "reps", "distance", "seconds"];
const NOTES: Field[] = ["note", "workoutNote"];

/** Translated exports keep the order of the columns. iOS leaves some out, depending on its version and settings. */
const ORDERS: Field[][] = [
  ["date", "title", "duration", ...SET, ...NOTES, "rpe"],
  ["date", "title", "duration", ...SET, "rpe"],
  ["date", "title", ...SET, ...NOTES, "rpe"],
  ["date", "title", ...SET, "rpe"],
  ["date", "title", "duration", ...SET, ...NOTES],
  ["date", "title", ...SET, ...NOTES],
  [
    "number",
    "date",
    "title",
    "duration",
    "exercise",
    "order",
    "weight",
    "reps",
    "rpe",
    "distance",
    "seconds",
    ...NOTES,
  ],
  [
    "date",
    "title",
    "exercise",
    "order",
    "weight",
    "weightUnit",
    "reps",
    "rpe",
    "distance",
    "distanceUnit",
    "seconds",
    ...NOTES,
    "duration",
  ],
];

const START_TIME = /^\d{1,4}[-/.]\d\d?[-/.]\d{1,4}.{1,3}\d:\d\d/;
const WEIGHT_HEADING = /^(gewicht|poids|peso|вес|вага|vikt|vekt|vægt|paino|waga|ciezar|agırlık|重量|重さ)/;

const fieldNamed = (key: string): Field | undefined =>
  WEIGHT_HEADING.test(key) ? "weight" : (Object.keys(NAMES) as Field[]).find((field) => NAMES[field]?.includes(key));

/** The order that every name we know agrees with, provided that the weight or the RPE is among them. */
function byPosition({ keys, sample }: Header): Columns<Field> | undefined {
  const width = keys.findLastIndex((key) => key !== "") + 1;
  const order = ORDERS.find((fields) => {
    if (fields.length !== width || !START_TIME.test(sample[fields.indexOf("date")] ?? "")) return false;
    const known = keys.map(fieldNamed);
    const isAnchored = known.includes("weight") || known.includes("rpe");
    return isAnchored && fields.every((field, index) => (known[index] ?? field) === field);
  });
  return order && Object.fromEntries(order.map((field, index) => [field, index]));
}

function readRow(row: Row<Field>, options: ReadOptions): Entry | Entry[] {
  const order = row.text("order");
  const durationS = parseSeconds(row.text("duration"));
  // "Rest Timer" and "Note", in any language, stand where a set has a number or a letter.
  if (/\p{L}{2}/u.test(order) && !/[1-9]/.test(row.text("reps"))) {
    return row.text("note") || row.text("workoutNote") ? { ...readLabels(row, options), durationS } : [];
  }
  const kind = /^w/i.test(order) ? "warmup" : /^f/i.test(order) ? "failure" : undefined;
  const isKnown = kind !== undefined || /^(d|\P{L}|$)/iu.test(order);
  return { ...readEntry(row, options), durationS, kind, unknownMark: isKnown ? undefined : order };
}

export const strong: Format = liftingFormat<Field>("strong", {
  locate: (header) => byPosition(header) ?? columnsNamed(header, NAMES, ["date", "exercise", "weight", "reps"]),
  // A quotation mark in a note is written as it is, which lets the note's commas loose.
  mend: (row, { note, workoutNote }) => rejoin(row, note) ?? rejoin(row, workoutNote),
  dateFields: ["date"],
  readRow,
});
