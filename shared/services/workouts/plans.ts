import * as z from "zod";
import type { Athlete } from "../../domain/athlete/athlete.ts";
import type { LocalDate } from "../../domain/calendar.ts";
import { foldName } from "../../domain/exercises/folding.ts";
import { exerciseNamed } from "../../domain/lifting/household-table.ts";
import { readPlannedSets, splitLine } from "../../domain/lifting/plan-line.ts";
import type { Programme } from "../../domain/lifting/programme.ts";
import { LOG_SOURCE, type PlannedExercise, type Workout } from "../../domain/lifting/workout.ts";
import { cardioApart, isCardioOnly, isTaken } from "../../domain/logging/target.ts";
import { excerpt } from "../../messages/excerpt.ts";
import { asReply, plannedLine, voiceFor } from "../../messages/logging/voice.ts";
import { getProgramme, updateProgramme } from "../../store/programme.ts";
import type { CoreDeps } from "../deps.ts";
import { flag, label, listOf } from "../input.ts";
import { Refusal } from "../refusal.ts";
import { editOwnWorkout } from "./change.ts";
import { refuseBadName, tableIsFull } from "./name-rules.ts";
import { addMissingExercises, readNames } from "./names.ts";
import { workoutIdOf } from "./workout-ids.ts";

const MAX_LINES = 40;
const MAX_WORKOUTS = 30;

const workoutName = label(80);
const lines = listOf(z.array(label(300)).max(MAX_LINES));

export const planInputSchema = z.object({ name: workoutName, lines });
export type PlanInput = z.infer<typeof planInputSchema>;

export const programmeInputSchema = z.object({
  rotation: listOf(
    z
      .array(workoutName)
      .min(1)
      .max(2 * MAX_WORKOUTS),
  ),
  usesRpe: flag.default(false),
  workouts: z.record(workoutName, lines).refine((workouts) => Object.keys(workouts).length <= MAX_WORKOUTS),
});
export type ProgrammeInput = z.infer<typeof programmeInputSchema>;

/** Every line is checked before any new name joins the household's table. */
async function lineReader(deps: CoreDeps, athlete: Athlete, written: readonly string[]) {
  const known = await readNames(deps, athlete);
  const unknown = written.flatMap((line) => {
    const { name, body } = splitLine(line);
    const match = known.match(name);
    if (match?.kind === "ambiguous") {
      const candidates = match.candidates.map((exercise) => exercise.names[athlete.language]);
      throw new Refusal("invalid", (say) => say.exerciseTable.ambiguous(name, candidates));
    }
    const lacksColon = !match && !line.includes(":") && /\d\s*[xх×*]\s*\d/.test(line);
    if (lacksColon || !readPlannedSets(body, match?.exercise, athlete.units)) {
      throw new Refusal("invalid", (say) => say.plans.badLine(excerpt(line)));
    }
    if (!match) refuseBadName(name);
    return match ? [] : [{ name }];
  });
  const { names, added } = await addMissingExercises(deps, athlete, unknown);
  const read = (line: string): PlannedExercise => {
    const { name, body } = splitLine(line);
    const exercise = exerciseNamed(names, name);
    if (!exercise) throw tableIsFull();
    const sets = readPlannedSets(body, exercise, athlete.units) ?? [];
    return { line: line.replace(/^-\s+/, ""), exerciseId: exercise.id, name: exercise.names[athlete.language], sets };
  };
  const voice = voiceFor(athlete, names);
  return { read, voice, addedLine: added.length > 0 && voice.say.logging.exercisesAdded(added) };
}

/** Plans a day, or plans it anew. Cardio and notes of that day stay; a done workout's plan is a record and is refused. */
export async function planWorkout(
  deps: CoreDeps,
  athlete: Athlete,
  date: LocalDate,
  { name, lines: written }: PlanInput,
): Promise<Workout & { reply: string }> {
  const { read, voice, addedLine } = await lineReader(deps, athlete, written);
  const id = workoutIdOf(athlete.id, date);
  const planned = { id, date, name, status: "planned", source: LOG_SOURCE, plan: written.map(read) } as const;
  const onto = (day: Workout | null): Workout => {
    if (isTaken(day)) throw new Refusal("conflict", (say) => say.plans.alreadyDone(say.common.day(date)));
    return { exercises: [], cardio: [], notes: [], ...(day && isCardioOnly(day) ? cardioApart(day) : day), ...planned };
  };
  const after = await editOwnWorkout(deps, athlete.id, id, onto);
  const heading = voice.say.plans.planned(name, voice.say.common.day(date));
  return {
    ...(after ?? onto(null)),
    reply: asReply([heading, ...planned.plan.map((line) => plannedLine(voice, line)), addedLine]),
  };
}

/** A programme in the form that it is sent in. */
const asInput = ({ rotation, usesRpe, workouts }: Programme): ProgrammeInput => ({
  rotation,
  usesRpe,
  workouts: Object.fromEntries(workouts.map(({ name, exercises }) => [name, exercises.map(({ line }) => line)])),
});

export async function saveProgramme(
  deps: CoreDeps,
  athlete: Athlete,
  input: ProgrammeInput,
): Promise<ProgrammeInput & { reply: string }> {
  const written = Object.entries(input.workouts);
  const spelled = new Map<string, string>();
  for (const [name] of written) {
    if (spelled.has(foldName(name))) throw new Refusal("invalid", (say) => say.plans.nameTwice(name));
    spelled.set(foldName(name), name);
  }
  const rotation = input.rotation.map((name) => {
    const workout = spelled.get(foldName(name));
    if (!workout) throw new Refusal("invalid", (say) => say.plans.notInProgramme(name));
    return workout;
  });
  const { read, voice, addedLine } = await lineReader(
    deps,
    athlete,
    written.flatMap(([, each]) => each),
  );
  const programme = {
    rotation,
    usesRpe: input.usesRpe,
    workouts: written.map(([name, each]) => ({ name, exercises: each.map(read) })),
  };
  await updateProgramme(deps.table, athlete.id, () => programme);
  return { ...asInput(programme), reply: asReply([voice.say.plans.programmeSaved(rotation), addedLine]) };
}

export async function readProgramme(deps: CoreDeps, athlete: Athlete): Promise<ProgrammeInput | null> {
  const programme = await getProgramme(deps.table, athlete.id);
  return programme && asInput(programme);
}

export async function deleteProgramme(deps: CoreDeps, athlete: Athlete): Promise<void> {
  await updateProgramme(deps.table, athlete.id, () => null);
}
