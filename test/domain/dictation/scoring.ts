import { readFileSync } from "node:fs";
import { readDictation } from "../../../shared/domain/dictation/read.ts";
import { createNameTable } from "../../../shared/domain/exercises/name-table.ts";

export const names = createNameTable();
export const contextWith = (extra = {}) => ({ language: "en", unit: "kg", today: "2026-09-24", names, ...extra });

/** The cases' own keys, where they are not the catalogue's id with underscores. */
const KEYS = new Map([
  ["bench-press", "bench"],
  ["incline-bench-press", "incline_bench"],
  ["back-squat", "squat"],
  ["romanian-deadlift", "rdl"],
  ["overhead-press", "ohp"],
  ["pull-up", "pullup"],
  ["chin-up", "chinup"],
  ["push-up", "pushup"],
  ["seated-dumbbell-press", "seated_db_press"],
  ["dumbbell-bench-press", "db_bench"],
  ["seated-cable-row", "cable_row"],
]);

const keyOf = ({ naming, said }) =>
  naming.kind === "known"
    ? (KEYS.get(naming.exercise.id) ?? naming.exercise.id.replaceAll("-", "_"))
    : `${naming.kind}:${said}`;

function setText({ bw, load, unit, reps, rpe, warmup }) {
  const weight = bw ? `BW${load > 0 ? "+" : ""}${load || ""}` : load;
  return `${weight}${unit === "lb" && load ? "lb" : ""}x${reps}${rpe ? `@${rpe}` : ""}${warmup ? "w" : ""}`;
}
export const setsText = (sets) => sets.map(setText).join(" ");

const fields = (object, keys) =>
  keys.filter((key) => object[key] != null).map((key) => `${key}=${+object[key].toFixed(2)}`);

const summary = (workout) =>
  [
    workout.status,
    ...(workout.exercises ?? []).map((e) => [e.key, setsText(e.sets), e.miss && "miss"].filter(Boolean).join(" ")),
    ...(workout.cardio ?? []).map((c) => [c.modality, ...fields(c, ["minutes", "km", "zone", "rpe"])].join(" ")),
    ...fields(workout, ["durationMin", "feel", "bodyweight"]),
  ].join(" | ");

/** What a dictation reads as, in one line, and whether the athlete would be asked about it. */
export function hear(text, extra = {}) {
  const read = readDictation(text, contextWith(extra));
  const exercises = read.exercises.map((entry) => ({ ...entry, key: keyOf(entry) }));
  return {
    got: read.status === "none" ? "none" : summary({ ...read, ...read.details, exercises }),
    asked: read.unparsed.length > 0 || read.exercises.some((e) => e.naming.kind !== "known" || e.alternatives),
    read,
  };
}

/** "No workout found" counts as asked: the athlete hears it. */
export const scoreFile = (path) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => {
      const { id, lang, text, expect, still = "exact" } = JSON.parse(line);
      const want = summary(expect);
      const { got, asked, read } = hear(text, { language: lang });
      const verdict = got === want && !asked ? "exact" : asked || got === "none" ? "asked" : "silent";
      return { id, text, want, got, verdict, still, unparsed: read.unparsed };
    });
