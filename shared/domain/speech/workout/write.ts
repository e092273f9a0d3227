import type { Language } from "../../athlete/athlete.ts";
import { MAX_SETS } from "../../lifting/limits.ts";
import type { CardioEntry, ExerciseEntry, LiftSet, Workout } from "../../lifting/workout.ts";
import { round } from "../../numbers.ts";
import { type DistanceUnit, KM_PER_MILE, type WeightUnit } from "../../units.ts";
import { LEXICONS } from "../lexicon/index.ts";
import type { Details } from "./dictation.ts";
import { looksLikeScheme, quoted } from "./written.ts";

export interface WritingStyle {
  language: Language;
  /** Loads in this unit are written without it. */
  unit: WeightUnit;
  /** By exercise id; it beats `unit`. */
  exerciseUnits?: ReadonlyMap<string, WeightUnit>;
  /** km by default. */
  distanceUnit?: DistanceUnit;
}

const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();
const withNote = (line: string, note?: string): string => (note ? `${line} — ${quoted(oneLine(note))}` : line);

function writeSet(set: LiftSet, count: number, unit: WeightUnit, language: Language): string {
  const { units, labels } = LEXICONS[language].written;
  const load = round(set.load, 2);
  const offset = load === 0 ? "" : `${load > 0 ? "+" : ""}${load}`;
  const needsUnit = set.bw ? load !== 0 && set.unit !== unit : set.unit !== unit || looksLikeScheme(load);
  return [
    `${set.bw ? `BW${offset}` : load}${needsUnit ? units[set.unit] : ""}x${set.reps}${count > 1 ? `x${count}` : ""}`,
    ...(set.rpe ? [`@${set.rpe}`] : []),
    ...(set.warmup ? [`(${labels.warmup})`] : []),
  ].join(" ");
}

/** `100x5x3 @8, 110x2`: identical neighbours collapse. */
export function writeSets(sets: readonly LiftSet[], unit: WeightUnit, language: Language = "en"): string {
  const runs: { set: LiftSet; count: number }[] = [];
  const alone = (set: LiftSet): string => writeSet(set, 1, unit, language);
  for (const set of sets) {
    const run = runs.at(-1);
    if (run && run.count < MAX_SETS && alone(run.set) === alone(set)) run.count++;
    else runs.push({ set, count: 1 });
  }
  return runs.map(({ set, count }) => writeSet(set, count, unit, language)).join(", ");
}

function writeExercise(
  entry: Omit<ExerciseEntry, "exerciseId"> & { exerciseId?: string },
  { language, unit, exerciseUnits }: WritingStyle,
): string {
  const { labels } = LEXICONS[language].written;
  const sets = writeSets(entry.sets, exerciseUnits?.get(entry.exerciseId ?? "") ?? unit, language);
  const miss = entry.miss && `(${labels.miss}${entry.miss.where ? `: ${oneLine(entry.miss.where)}` : ""})`;
  return withNote([`${entry.name}:`, sets, miss].filter(Boolean).join(" "), entry.note);
}

/** Undefined when the miles would read back as another distance, as for one that was said in kilometres. */
function exactMiles(km: number): number | undefined {
  const miles = round(km / KM_PER_MILE, 2);
  return round(miles * KM_PER_MILE, 3) === round(km, 3) ? miles : undefined;
}

/** `Run 45min Z2, 8km, 07:00`. */
export function writeCardio(
  entry: CardioEntry,
  { language, distanceUnit }: Pick<WritingStyle, "language" | "distanceUnit">,
): string {
  const { modalities, units, labels } = LEXICONS[language].written;
  const { modality, minutes, zone, rpe, km, time, race, note } = entry;
  const effort = [minutes && `${round(minutes, 2)}${units.min}`, zone && `Z${zone}`, rpe && `@${rpe}`].filter(Boolean);
  const miles = km && distanceUnit === "mi" ? exactMiles(km) : undefined;
  const distance = miles ? `${miles}${units.mi}` : km && `${round(km, 3)}${units.km}`;
  const parts = [effort.join(" "), distance, time, race && labels.race].filter(Boolean).join(", ");
  return withNote(`${modalities[modality]} ${parts}`.trim(), note);
}

function writeDetails(details: Details, { language, unit }: WritingStyle): string[] {
  const { labels, units } = LEXICONS[language].written;
  const { time, durationMin, feel, rpe, bodyweight, bodyweightUnit = unit } = details;
  return [
    time && `${labels.time}: ${time}`,
    durationMin && `${labels.durationMin}: ${durationMin} ${units.min}`,
    feel && `${labels.feel}: ${feel}`,
    rpe && `${labels.rpe}: ${rpe}`,
    bodyweight && `${labels.bodyweight}: ${bodyweight} ${units[bodyweightUnit]}`,
  ].flatMap((line) => line || []);
}

/** A workout as lines that `readDictation` reads back as the same workout. */
export const writeLines = (
  workout: Details & Pick<Workout, "exercises" | "cardio" | "notes">,
  style: WritingStyle,
): string[] => [
  ...workout.exercises.map((entry) => writeExercise(entry, style)),
  ...workout.cardio.map((entry) => writeCardio(entry, style)),
  ...writeDetails(workout, style),
  ...workout.notes.map((note) => `${LEXICONS[style.language].written.labels.note}: ${oneLine(note)}`),
];
