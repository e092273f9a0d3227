import type { LocalDate } from "../../domain/calendar.ts";
import { round } from "../../domain/numbers.ts";
import { KM_PER_MILE, type WeightUnit } from "../../domain/units.ts";
import type { ReadOptions } from "../format.ts";
import { metresPer } from "../length-units.ts";
import { isBlank, parseNumber } from "../table/numbers.ts";
import { BadRow, type Quantity, type Row } from "../table/row.ts";
import { fold } from "../table/text.ts";

/** The fields that lifting apps have in common. A layout locates those that it has. */
export type EntryField =
  | "date"
  | "title"
  | "workoutNote"
  | "exercise"
  | "weight"
  | "weightUnit"
  | "reps"
  | "rpe"
  | "distance"
  | "distanceUnit"
  | "seconds"
  | "note";

/** One row of a lifting log: a set, a hold, a stretch of cardio, or only a note. */
export interface Entry {
  date: LocalDate;
  /** The workout's start, `HH:MM`. */
  time?: string;
  title: string;
  durationS?: number;
  workoutNote: string;
  exercise: string;
  weight?: number;
  /** Undefined where the file does not say. */
  unit?: WeightUnit;
  reps?: number;
  rpe?: number;
  kind?: "warmup" | "failure" | "cardio";
  /** A letter in place of the set's number, whose meaning is not known. */
  unknownMark?: string;
  km?: number;
  distanceAssumed?: boolean;
  seconds?: number;
  note: string;
}

const WEIGHT: Quantity = { min: -500, max: 2500, units: /^(kgs?|lbs?|кг)$/, zeroIsBlank: true };
const MAX_WEIGHT_KG = 1200;
const REPS: Quantity = { min: 0, max: 2000, units: /^(reps?|x)$/, zeroIsBlank: true };
const RPE: Quantity = { min: 1, max: 10 };
const MAX_KM = 1000;
const MAX_SET_S = 24 * 3600;
const MAX_NAME_LENGTH = 200;
const MAX_NOTE_LENGTH = 2000;

/** The words that may name a number's unit, the nearest first: in its cell, in the unit column, in its heading. */
const unitHints = <Field extends string>(row: Row<Field>, field: Field, unitField: Field): string[] =>
  [parseNumber(row.text(field))?.unit ?? "", row.text(unitField), row.heading(field)].map((hint) =>
    fold(hint.slice(0, MAX_NAME_LENGTH)).replaceAll("_", " "),
  );

export function weightIn<Field extends string>(
  row: Row<Field | EntryField>,
  field: Field | EntryField,
): Pick<Entry, "weight" | "unit"> {
  const hint = unitHints(row, field, "weightUnit").find((text) => /\b(kgs?|lbs?)\b|кг/.test(text));
  const unit = hint === undefined ? undefined : /\blbs?\b/.test(hint) ? "lb" : "kg";
  const weight = row.number(field, unit === "kg" ? { ...WEIGHT, max: MAX_WEIGHT_KG } : WEIGHT);
  // Apps that store pounds as kilograms write 9.071847400000001.
  return { weight: weight && round(weight, 3), unit };
}

function distanceIn(row: Row<EntryField>, { unit }: ReadOptions): Pick<Entry, "km" | "distanceAssumed"> {
  if (/^[0.]*$/.test(row.text("distance"))) return {};
  const [stated] = unitHints(row, "distance", "distanceUnit").flatMap((hint) => metresPer(hint) ?? []);
  const kmPerUnit = stated ? stated / 1000 : unit === "lb" ? KM_PER_MILE : 1;
  const limits = {
    min: 0,
    max: Math.round(MAX_KM / kmPerUnit),
    units: /^(km|mi|miles|m|yd|ft|км)$/,
    zeroIsBlank: true,
  };
  const distance = row.number("distance", limits);
  return distance ? { km: Math.max(0.001, round(distance * kmPerUnit, 3)), distanceAssumed: !stated } : {};
}

/** "90", "1:30", "0:01:30", "1h 26m", "35min" or "1 Std. 2 Min."; undefined for anything else. */
export function parseSeconds(cell: string): number | undefined {
  const text = fold(cell.slice(0, MAX_NAME_LENGTH));
  if (/^\d+(:\d\d){1,2}(\.\d+)?$/.test(text)) return text.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
  const number = parseNumber(text);
  if (number?.unit === "") return number.value;
  const parts = [...text.matchAll(/(\d+(?:[.,]\d+)?) ?(?:(h|std|t|u|ч|時間|小时)|(m|м|分)|s|с|秒)/g)];
  if (parts.length === 0) return undefined;
  return parts.reduce(
    (sum, [, amount = "", hours, minutes]) =>
      sum + Number(amount.replace(",", ".")) * (hours ? 3600 : minutes ? 60 : 1),
    0,
  );
}

function secondsIn(row: Row<EntryField>, { say }: ReadOptions): number | undefined {
  const [heading, text] = [row.heading("seconds"), row.text("seconds")];
  if (isBlank(text)) return undefined;
  const seconds = parseSeconds(text);
  if (seconds === undefined) throw new BadRow(say.tables.notANumber(heading, text));
  if (!(seconds >= 0 && seconds <= MAX_SET_S)) throw new BadRow(say.tables.implausible(heading, text, 0, MAX_SET_S));
  return seconds || undefined;
}

const nameIn = (cell: string): string =>
  cell
    .slice(0, MAX_NAME_LENGTH)
    .normalize("NFC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();

// Strong and Hevy write a line break in a note as a backslash and an n.
const noteIn = (cell: string): string => cell.slice(0, MAX_NOTE_LENGTH).normalize("NFC").replaceAll("\\n", "\n").trim();

/** A row's workout, exercise and notes, without its numbers. */
export function readLabels(row: Row<EntryField>, { say }: ReadOptions): Entry {
  const { date, time } = row.moment("date");
  const exercise = nameIn(row.text("exercise"));
  if (!exercise) throw new BadRow(say.tables.missing(row.heading("exercise")));
  return {
    date,
    // Without seconds, which spreadsheets drop: the same workout must be recognised in a file saved again.
    time: time?.slice(0, 5),
    title: nameIn(row.text("title")),
    workoutNote: noteIn(row.text("workoutNote")),
    exercise,
    note: noteIn(row.text("note")),
  };
}

export const readEntry = (row: Row<EntryField>, options: ReadOptions): Entry => ({
  ...readLabels(row, options),
  ...weightIn(row, "weight"),
  ...distanceIn(row, options),
  reps: row.number("reps", REPS),
  rpe: row.numberIfValid("rpe", RPE),
  seconds: secondsIn(row, options),
});
