import type { Athlete } from "../../domain/athlete/athlete.ts";
import { type WritingStyle, writeSets } from "../../domain/dictation/write.ts";
import type { NameTable } from "../../domain/exercises/name-table.ts";
import type { LiftSet, PlannedExercise, Workout } from "../../domain/lifting/workout.ts";
import { groupBy } from "../../domain/lists.ts";
import { type Messages, messagesFor } from "../catalogue.ts";

/** How to speak to one listener. */
export interface Voice extends WritingStyle {
  distanceUnit: Athlete["distanceUnit"];
  say: Messages;
  nameOf(exerciseId: string): string;
}

export const voiceFor = (
  { language, units, distanceUnit }: Pick<Athlete, "language" | "units" | "distanceUnit">,
  names: NameTable,
): Voice => ({
  language,
  unit: units,
  distanceUnit,
  say: messagesFor(language),
  nameOf: (id) => names.byId(id)?.names[language] ?? id,
});

/** The Russian «фунт.» brings a full stop of its own. */
export const asReply = (lines: readonly (string | false | undefined)[]): string =>
  lines
    .filter(Boolean)
    .join("\n")
    .replace(/(?<=фунт\.)\./g, "");

export const headingOf = (
  { say }: Pick<Voice, "say">,
  athleteName: string,
  workout: Pick<Workout, "name" | "date">,
): string => say.logging.heading(athleteName, workout.name, say.common.day(workout.date));

export function loadText({ say }: Voice, { load, unit, bw }: Pick<LiftSet, "load" | "unit" | "bw">): string {
  if (!bw) return say.common.weight(load, unit);
  const offset = `${load > 0 ? "+" : "−"} ${say.common.weight(Math.abs(load), unit)}`;
  return load === 0 ? say.progress.bodyweight : `${say.progress.bodyweight} ${offset}`;
}

export const setsText = ({ unit, language }: Voice, sets: readonly LiftSet[]): string =>
  writeSets(sets, unit, language);

/** "3 × 5, 100 kg, RPE 8": how a plan's line was read, in a form that can be read only one way. */
export function plannedText(voice: Voice, sets: PlannedExercise["sets"]): string {
  const alike = groupBy(sets, ({ load, unit, bw, reps, repsTo, rpe }) =>
    [
      repsTo ? `${reps}–${repsTo}` : reps,
      load !== null && loadText(voice, { load, unit, bw }),
      rpe && voice.say.plans.rpe(rpe),
    ]
      .filter(Boolean)
      .join(", "),
  );
  return [...alike].map(([text, { length }]) => `${length} × ${text}`).join("; ");
}

export const plannedLine = (voice: Voice, { name, line, sets }: PlannedExercise): string =>
  `${sets.length > 0 ? `${name}: ${plannedText(voice, sets)}` : line}.`;
