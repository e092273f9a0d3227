import type { LocalDate } from "../../domain/calendar.ts";
import type { DistanceUnit, WeightUnit } from "../../domain/units.ts";
import { excerpt } from "../excerpt.ts";
import { common, count } from "./common.ts";

const quoted = (text: string): string => `"${excerpt(text)}"`;
const fullDate = (date: LocalDate): string => `${common.dayAndMonth(date)} ${date.slice(0, 4)}`;
const weightUnits: Record<WeightUnit, string> = { kg: "kilograms", lb: "pounds" };

export const tables = {
  record: (position: number): string => `record ${position}`,
  noHeader: "I could not find the names of the columns. Export the file again and upload it unchanged.",
  brokenJson: "This JSON is damaged or cut off. Export it again.",
  brokenQuotes: (line: number): string =>
    `Several quotation marks are never closed, the last on line ${line}. Export the file again.`,
  tooManyRows: (limit: number): string => `The file has more than ${limit} rows. Split it into smaller files.`,
  tooManyCells: (limit: number): string =>
    `The file has more than ${limit} values. Split it, or leave out columns that Spotter does not read.`,
  tooManyKeys: (limit: number): string => `The file has more than ${limit} different field names, which no export has.`,
  nestedTooDeep: (limit: number): string => `The file is nested more than ${limit} levels deep, which no export is.`,
  lineTooLong: (line: number): string => `Line ${line} is too long to be a row of a table. Export the file again.`,
  ambiguousDates: (cell: string, dayFirst: LocalDate, monthFirst: LocalDate): string =>
    `I cannot tell whether the day or the month comes first: ${quoted(cell)} may be ${fullDate(dayFirst)} or ${fullDate(monthFirst)}. Upload it again with dateOrder=day-first or dateOrder=month-first.`,
  unclearYear: "I cannot tell which part of these dates is the year. Write the years with four digits.",
  codePage: (name: string): string =>
    `The file is not Unicode, so I read it as ${name}. If names look wrong, take the upload back and save the file as CSV UTF-8.`,
  unclosedQuote: "A quotation mark opens here and never closes.",
  notSeparated: "This line is not divided into columns as the header is.",
  cutOff: "The file ends in the middle of this row.",
  tooWide: (cells: number, columns: number): string =>
    `The row has ${cells} cells and the header ${columns}. A value with a separator in it, such as 52,5, needs quotation marks.`,
  notARecord: "This is not a complete JSON object.",
  missing: (column: string): string => `${quoted(column)} is empty.`,
  notANumber: (column: string, cell: string): string =>
    `${quoted(cell)} under ${quoted(column)} is not a number I can use.`,
  ambiguousNumber: (column: string, cell: string): string =>
    `${quoted(cell)} under ${quoted(column)} may be a fraction or thousands. Write it with no thousands separator, or with fewer decimals.`,
  implausible: (column: string, cell: string, min: number, max: number): string =>
    `${quoted(cell)} under ${quoted(column)} is not plausible: it should be from ${min} to ${max}.`,
  notADate: (cell: string): string => `${quoted(cell)} is not a date. Write it like 2026-04-23.`,
  futureDate: (date: LocalDate): string => `${fullDate(date)} is in the future.`,
  ancientDate: (date: LocalDate): string => `${fullDate(date)} is too long ago to be right.`,
  moreBadRows: (rows: number): string => `From here on, ${count(rows, "more row")} could not be read.`,
};

export const appExports = {
  unknownLayout: (app: string): string =>
    `This looks like a file from ${app}, but a column that I need is missing or has another name. Export it again with all its columns and upload it unchanged.`,
  averaged: "Where a date had several readings, I kept their mean.",
  mayBeScores: (highest: number): string =>
    `No value is above ${highest}, so these may be scores or logarithms, not milliseconds. If so, take the upload back and send RMSSD.`,
  unknownMetric: (metric: string): string => `${quoted(metric)} is not an HRV metric I know. Use rmssd or sdnn.`,
  yearAssumed: (from: LocalDate, to: LocalDate): string =>
    `Garmin's dates have no year, so I took them as ${fullDate(from)} to ${fullDate(to)}. If the file is older, take the upload back and add the year to its dates.`,
  fitbitDetails:
    "This Fitbit file holds five-minute samples. Upload the Daily Heart Rate Variability Summary files, or the whole export.",
  noHrvMetric: "This export has no HRV. In Health Auto Export, select the Heart Rate Variability metric.",
  unitAssumed: (unit: WeightUnit): string =>
    `The file states no weight unit, so I read it in ${weightUnits[unit]}. If that is wrong, send it again with unit=${unit === "kg" ? "lb" : "kg"}.`,
  unitFilledIn: (unit: WeightUnit): string => `Some rows state no weight unit; I read them in ${weightUnits[unit]}.`,
  distanceAssumed: (unit: DistanceUnit): string =>
    `I read distances that have no unit in ${unit === "km" ? "kilometres" : "miles"}.`,
  unknownSetMarks: (marks: readonly string[]): string =>
    `I counted sets marked ${common.list(marks.map(quoted))} as working sets. If they are warm-ups, mark them W and send the file again.`,
  untitledWorkout: "Workout",
  workoutTooLong: (rows: number): string => `This workout has more than ${rows} rows, or too much text, to be stored.`,
  reps: (reps: number): string => count(reps, "rep"),
  metres: (metres: number): string => `${common.number(metres, 0)} m`,
  seconds: (seconds: number): string => `${common.number(seconds, 0)} s`,
  damagedDatabase: "This SQLite database is damaged or cut off. Copy it again while lift-log is not running.",
  noSets: "This SQLite database has no lift-log sets in it. Upload lift-log's lifts.db.",
  badminton: (type: string, opponent: string): string =>
    ["Badminton", type, opponent && `against ${opponent}`].filter(Boolean).join(" "),
  damagedId: (id: string): string =>
    `${quoted(id)} is not a Strava activity id. Upload the file as Strava sent it, not saved by a spreadsheet.`,
  tooManyRecords: (limit: number): string =>
    `This export has more than ${limit} records, which is more than I can read.`,
  badAppleWorkout: "This workout has no usable start or duration.",
};
