import * as z from "zod";
import { clockTimeSchema, dateSchema } from "../../domain/calendar.ts";
import { parseJson } from "../../domain/json.ts";
import { MAX_LOAD, MAX_MINUTES } from "../../domain/lifting/limits.ts";
import { LOG_SOURCE, type WorkoutDraft, workoutSchema } from "../../domain/lifting/workout.ts";
import { type WeightUnit, weightUnitSchema } from "../../domain/units.ts";
import { excerpt } from "../../messages/excerpt.ts";
import { dateFault } from "../date-limits.ts";
import type { ReadOptions } from "../format.ts";
import { type Exact, exactSchema } from "./exact.ts";

/** `line` counts from 1. */
export type Report = (line: number, message: string) => void;

export interface Frontmatter {
  workout: Omit<WorkoutDraft, "exercises" | "cardio" | "notes">;
  unit: WeightUnit;
  exact: Exact[];
  /** The index of the body's first line. */
  bodyStart: number;
}

type Fields = Map<string, { value: string; line: number }>;

const FENCE = /^---\s*$/;
const MAX_SESSION_CHARS = 500;

const within = (lowest: number, highest: number) =>
  z
    .string()
    .regex(/^\d+([.,]\d+)?$/)
    .transform((text) => Number(text.replace(",", ".")))
    .pipe(z.number().min(lowest).max(highest));

/** Read line by line, not as YAML: files written by hand have unquoted colons, as in `session: Push: heavy`. */
function fieldsOf(lines: readonly string[]): Fields {
  const fields: Fields = new Map();
  for (const [index, line] of lines.entries()) {
    const [, key, written = ""] = /^(\w+):(.*)$/s.exec(line) ?? [];
    const text = written.trim();
    const quoted = text.startsWith('"') ? parseJson(text) : /^'(.*)'$/.exec(text)?.[1];
    const value = typeof quoted === "string" ? quoted : text.replace(/(^|\s)#\s.*/, "").trim();
    if (key && value) fields.set(key, { value, line: index + 1 });
  }
  return fields;
}

function requiredOf(fields: Fields, fileName: string, options: ReadOptions, report: Report) {
  const { dayFiles } = options.say;
  const fail = (key: string, message: string): null => {
    report(fields.get(key)?.line ?? 1, message);
    return null;
  };
  const missing = ["date", "session", "status"].find((key) => !fields.has(key));
  if (missing) return fail(missing, dayFiles.missingKey(missing));
  const [date = "", name = "", written = ""] = ["date", "session", "status"].map((key) => fields.get(key)?.value);
  const status = workoutSchema.shape.status.safeParse(written).data;
  const named = /(?:^|\/)(\d{4}-\d\d-\d\d)[^/]*$/.exec(fileName)?.[1];
  if (!dateSchema.safeParse(date).success) return fail("date", dayFiles.badDate(excerpt(date)));
  if (named && named !== date) return fail("date", dayFiles.dateUnlikeName(date, named));
  if (!status) return fail("status", dayFiles.badStatus(excerpt(written)));
  const fault = status === "planned" && date > options.today ? undefined : dateFault(date, options);
  return fault
    ? fail("date", fault)
    : { date, status, name: name.replace(/[\s\p{Cc}]+/gu, " ").slice(0, MAX_SESSION_CHARS) };
}

/** Null when an error loses the day. */
export function readFrontmatter(
  lines: readonly string[],
  fileName: string,
  options: ReadOptions,
  report: Report,
): Frontmatter | null {
  const { dayFiles } = options.say;
  const start = lines.findIndex((line) => line.trim());
  const end = lines.findIndex((line, index) => index > start && FENCE.test(line));
  if (!FENCE.test(lines[start] ?? "") || end < 0) {
    report(1, dayFiles.noFrontmatter);
    return null;
  }
  const fields = fieldsOf(lines.slice(0, end));
  const required = requiredOf(fields, fileName, options, report);
  if (!required) return null;

  const optional = <T>(key: string, schema: z.ZodType<T>): T | undefined => {
    const field = fields.get(key);
    const value = field && schema.safeParse(field.value).data;
    if (field && value === undefined) report(field.line, dayFiles.badValue(key, excerpt(field.value)));
    return value;
  };
  const unit = optional("units", weightUnitSchema) ?? options.unit;
  const bodyweight = optional("bodyweight", within(1, MAX_LOAD));
  const workout = {
    ...required,
    source: optional("source", z.string().regex(/^[\w-]{1,40}$/)) ?? LOG_SOURCE,
    identity: optional("identity", z.string().max(200)) ?? "day",
    time: optional("time", clockTimeSchema),
    durationMin:
      optional("exact_duration_min", within(Number.MIN_VALUE, Number.MAX_SAFE_INTEGER)) ??
      optional("duration_min", within(1, MAX_MINUTES)),
    feel: optional("feel", within(1, 5)),
    rpe: optional("rpe", within(1, 10)),
    bodyweight,
    bodyweightUnit: bodyweight === undefined ? undefined : (optional("bodyweight_units", weightUnitSchema) ?? unit),
  };
  const exact = lines.slice(0, end).flatMap((line, index) => {
    const json = /^\s+- (\{.*)$/s.exec(line)?.[1];
    const item = json ? exactSchema.safeParse(parseJson(json)).data : undefined;
    if (json && !item) report(index + 1, dayFiles.badValue("exact", excerpt(json)));
    return item ?? [];
  });
  return { workout, unit, exact, bodyStart: end + 1 };
}
