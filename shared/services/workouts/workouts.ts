import * as z from "zod";
import type { Athlete } from "../../domain/athlete/athlete.ts";
import { clockTimeSchema, dateSchema } from "../../domain/calendar.ts";
import type { NameTable } from "../../domain/exercises/name-table.ts";
import { MAX_LOAD, MAX_MINUTES, MAX_REPS } from "../../domain/lifting/limits.ts";
import { beyond } from "../../domain/lifting/rebase.ts";
import {
  cardioEntrySchema,
  type ExerciseEntry,
  isEmpty,
  setsOfExercise,
  type Workout,
  workoutSchema,
} from "../../domain/lifting/workout.ts";
import { sortBy } from "../../domain/lists.ts";
import { checkedWorkout } from "../../domain/plausibility.ts";
import { MAX_DICTATION_CHARS } from "../../domain/speech/workout/dictation.ts";
import { traitsOf } from "../../domain/speech/workout/traits.ts";
import { toKg, weightUnitSchema } from "../../domain/units.ts";
import { withCurrentNames } from "../../messages/logging/names.ts";
import { spokenLines } from "../../messages/logging/spoken.ts";
import { asReply, headingOf, voiceFor } from "../../messages/logging/voice.ts";
import {
  getWorkout,
  listVersions,
  type StoredWorkout,
  type Version,
  withoutBookkeeping,
} from "../../store/workouts.ts";
import type { CoreDeps } from "../deps.ts";
import { flag, label, listOf, numeric } from "../input.ts";
import { notFound, Refusal } from "../refusal.ts";
import { refuseFutureDate, todayOf } from "../today.ts";
import { fromText } from "./as-text.ts";
import { editOwnWorkout } from "./change.ts";
import { findExercise } from "./exercises.ts";
import { moveToDate } from "./move-to-date.ts";
import { readNames } from "./names.ts";
import { versionIdOf } from "./workout-ids.ts";

const between = (lowest: number, highest: number): z.ZodType<number> => numeric(z.number().min(lowest).max(highest));
const rpe = numeric(z.number().min(1).max(10).multipleOf(0.5));
const remark = z.string().trim().max(2000);

const entrySchema = z.object({
  /** One of the two; the id wins. */
  exerciseId: z.string().max(200).optional(),
  name: z.string().max(200).optional(),
  sets: z
    .array(
      z
        .object({
          load: between(-MAX_LOAD, MAX_LOAD),
          unit: weightUnitSchema.optional(),
          bw: flag.default(false),
          reps: numeric(z.number().int().min(1).max(MAX_REPS)),
          rpe: rpe.optional(),
          warmup: flag.optional(),
        })
        .refine(({ load, bw }) => bw || load >= 0, { path: ["load"] }),
    )
    .max(100),
  miss: z.object({ where: remark.optional() }).optional(),
  note: remark.optional(),
});

/** Null clears a field; one that is left out stays. */
export const workoutPatchSchema = z
  .strictObject({
    /** The version that the edit was made on. The edit is refused if the workout has changed since. */
    version: z.string().max(40),
    name: label(80),
    date: dateSchema,
    status: workoutSchema.shape.status,
    /** The whole content as lines, in the written form. Fields sent beside it win. */
    text: z.string().max(MAX_DICTATION_CHARS),
    time: clockTimeSchema.nullable(),
    durationMin: between(1, MAX_MINUTES).nullable(),
    feel: between(1, 5).nullable(),
    rpe: rpe.nullable(),
    bodyweight: between(1, MAX_LOAD).nullable(),
    bodyweightUnit: weightUnitSchema,
    exercises: z.array(entrySchema).max(100),
    cardio: z.array(cardioEntrySchema).max(50),
    notes: listOf(z.array(remark).max(100)),
  })
  .partial();
export type WorkoutPatch = z.infer<typeof workoutPatchSchema>;

const WORKOUT_ID = /^\d{4}-\d\d-\d\d-[0-9a-f]+$/;

export async function readStoredWorkout(deps: CoreDeps, athleteId: string, id: string): Promise<StoredWorkout> {
  const stored = WORKOUT_ID.test(id) ? await getWorkout(deps.table, athleteId, id) : null;
  if (!stored) throw notFound();
  return stored;
}

export const readWorkout = async (deps: CoreDeps, athleteId: string, id: string): Promise<Workout> =>
  withoutBookkeeping(await readStoredWorkout(deps, athleteId, id));

/** What a workout was before each change, oldest first. They outlive its deletion. */
export async function readVersions(deps: CoreDeps, athleteId: string, id: string): Promise<Version[]> {
  const versions = WORKOUT_ID.test(id) ? await listVersions(deps.table, athleteId, id) : [];
  if (versions.length === 0) await readStoredWorkout(deps, athleteId, id);
  return sortBy(versions, ({ replacedAt }) => replacedAt);
}

function entryOf(athlete: Athlete, names: NameTable, entry: z.infer<typeof entrySchema>): ExerciseEntry {
  const exercise = findExercise(athlete, names, entry.exerciseId ?? entry.name ?? "");
  const sets = entry.sets.map((set) => ({ ...set, unit: set.unit ?? athlete.units }));
  return { ...entry, exerciseId: exercise.id, name: exercise.names[athlete.language], sets };
}

function refuseStale(workout: Workout, version: string | undefined): void {
  if (version && version !== versionIdOf(workout)) throw new Refusal("conflict", (say) => say.liftHistory.stale);
}

/** For typed lines. What was stored before is not judged again, so that it cannot stand in the way of another correction. */
function refuseImpossible(names: NameTable, before: Workout, after: Workout): void {
  const heavy = after.exercises.flatMap(({ exerciseId, name, sets }) => {
    const { heaviestKg } = traitsOf(names.byId(exerciseId));
    return beyond(setsOfExercise(before.exercises, exerciseId), sets)
      .filter(({ load, unit }) => toKg(load, unit) > heaviestKg)
      .map((set) => ({ name, set }));
  })[0];
  if (heavy) {
    const { name, set } = heavy;
    throw new Refusal("invalid", (say) => say.liftHistory.tooHeavy(name, say.common.weight(set.load, set.unit)));
  }
  const cardio = beyond(before.cardio, after.cardio);
  if (checkedWorkout({ ...after, identity: "", exercises: [], cardio, durationMin: undefined }).doubts.length > 0)
    throw new Refusal("invalid", (say) => say.liftHistory.impossibleCardio);
}

function patched(
  athlete: Athlete,
  names: NameTable,
  workout: Workout,
  { text, exercises, version, date: _date, ...fields }: WorkoutPatch,
): Workout {
  refuseStale(workout, version);
  const stated = Object.entries(fields).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, value ?? undefined]],
  );
  const edited: Workout = {
    ...workout,
    ...(text !== undefined && fromText(athlete, names, workout, text)),
    ...(exercises && { exercises: exercises.map((entry) => entryOf(athlete, names, entry)) }),
    ...Object.fromEntries(stated),
  };
  if (text !== undefined) refuseImpossible(names, workout, edited);
  // Sets are never kept where no record or load would count them.
  const status = fields.status ?? (edited.exercises.length > 0 ? "done" : edited.status);
  if (status === "done" && isEmpty(edited)) throw new Refusal("invalid", (say) => say.liftHistory.emptyWorkout);
  const bodyweightUnit = edited.bodyweight === undefined ? undefined : (edited.bodyweightUnit ?? athlete.units);
  return { ...edited, status, bodyweightUnit };
}

export async function editWorkout(
  deps: CoreDeps,
  athlete: Athlete,
  id: string,
  patch: WorkoutPatch,
): Promise<Workout & { reply: string }> {
  const [names, stored] = await Promise.all([readNames(deps, athlete), readWorkout(deps, athlete.id, id)]);
  const { date = stored.date } = patch;
  const edit = (workout: Workout): Workout => {
    const edited = patched(athlete, names, workout, patch);
    if (edited.status === "done") refuseFutureDate(todayOf(deps, athlete), date);
    return edited;
  };
  const after = await (date === stored.date
    ? editOwnWorkout(deps, athlete.id, id, (workout) => workout && edit(workout))
    : moveToDate(deps, athlete, { before: stored, edited: edit(stored), date }));
  if (!after) throw notFound();
  const voice = voiceFor(athlete, names);
  return {
    ...withCurrentNames(voice, after),
    reply: asReply([headingOf(voice, athlete.name, after), voice.say.liftHistory.saved, ...spokenLines(after, voice)]),
  };
}

/** Gives the workout as it was. Its versions stay, and "undo" brings it back. */
export async function deleteWorkout(deps: CoreDeps, athlete: Athlete, id: string, version?: string): Promise<Workout> {
  const workout = await readWorkout(deps, athlete.id, id);
  refuseStale(workout, version);
  await editOwnWorkout(deps, athlete.id, id, () => null);
  return workout;
}
