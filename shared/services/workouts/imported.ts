import type { Athlete } from "../../domain/athlete/athlete.ts";
import { ALL_TIME, type DateRange } from "../../domain/calendar.ts";
import type { Alias } from "../../domain/exercises/exercise.ts";
import { foldName } from "../../domain/exercises/folding.ts";
import { exerciseNamed, exerciseWritten, type NewExercise } from "../../domain/lifting/household-table.ts";
import { LOG_SOURCE, type Workout, type WorkoutDraft } from "../../domain/lifting/workout.ts";
import { groupBy } from "../../domain/lists.ts";
import { messagesFor } from "../../messages/catalogue.ts";
import {
  eachWorkout,
  getWorkout,
  listDeletions,
  type StoredWorkout,
  updateWorkout,
  withoutBookkeeping,
} from "../../store/workouts.ts";
import type { CoreDeps } from "../deps.ts";
import { inParallel } from "../in-parallel.ts";
import { keepVersion, readVersion } from "./change.ts";
import { saveAliases } from "./exercises.ts";
import { keepingIndex } from "./lift-index.ts";
import { requestMerging } from "./merge.ts";
import { MAX_PERSONAL_ALIASES } from "./name-rules.ts";
import { addMissingExercises, type Vocabulary } from "./names.ts";
import { versionIdOf, workoutIdOf } from "./workout-ids.ts";

/** The source of a day file whose date already has another workout. */
const BESIDE_LOG = "day-file";

export interface Imported {
  /** Both counts hold when the same upload's step is repeated. */
  workouts: number;
  duplicates: number;
  /** Names that became exercises of the household in this call. */
  addedNames: string[];
  problems: { where: string; message: string }[];
}

type Identified = Workout & { identity: string };

function exercisesIn(drafts: readonly WorkoutDraft[]): NewExercise[] {
  const lines = drafts.flatMap(({ exercises, plan = [] }) => [...exercises, ...plan]);
  return [...groupBy(lines, ({ name }) => name)].map(([name, entries]) => {
    const sets = entries.flatMap((entry): { bw: boolean }[] => entry.sets);
    return { name, ...(sets.length > 0 && sets.every(({ bw }) => bw) && { bodyweight: true }) };
  });
}

/** Null when a name found no room in the household's table. */
function resolved(draft: WorkoutDraft, athlete: Athlete, { names }: Vocabulary): Identified | null {
  const named = <Line extends { name: string }>(line: Line): Line & { exerciseId: string } => {
    const exercise = exerciseNamed(names, line.name);
    return { ...line, exerciseId: exercise?.id ?? "", name: exercise?.names[athlete.language] ?? line.name };
  };
  const [exercises, plan] = [draft.exercises.map(named), draft.plan?.map(named)];
  if ([...exercises, ...(plan ?? [])].some(({ exerciseId }) => !exerciseId)) return null;
  return { ...draft, id: workoutIdOf(athlete.id, draft.date, draft.source, draft.identity), exercises, plan };
}

const isOnlyImported = (stored: StoredWorkout): boolean => !!stored.uploads?.length && !stored.changes?.length;

/** A day file takes its date's shared workout, unless that would overwrite something else that was said here. */
async function placed(deps: CoreDeps, athleteId: string, workout: Identified): Promise<Identified> {
  const stored = workout.source === LOG_SOURCE ? await getWorkout(deps.table, athleteId, workout.id) : null;
  const versions = [versionIdOf(stored), ...(stored?.changes ?? []).map(({ replaced }) => replaced)];
  if (!stored || isOnlyImported(stored) || versions.includes(versionIdOf(workout))) return workout;
  return { ...workout, source: BESIDE_LOG, id: workoutIdOf(athleteId, workout.date, BESIDE_LOG, workout.identity) };
}

/** True when this upload was the first to bring it. A later export refreshes it, unless it was changed here. */
async function store(deps: CoreDeps, athleteId: string, workout: Identified, uploadId: string): Promise<boolean> {
  const refreshes = (stored: StoredWorkout): boolean =>
    isOnlyImported(stored) && versionIdOf(stored) !== versionIdOf(workout);
  // A version is kept before it is replaced, so the update waits for that and then runs again.
  for (let keptId: string | null = null; ; ) {
    const { after } = await updateWorkout(deps.table, athleteId, workout.id, (stored) => {
      if (!stored) return { ...workout, uploads: [uploadId] };
      if (!stored.uploads?.length || stored.uploads.includes(uploadId)) return stored;
      const uploads = [...stored.uploads, uploadId];
      if (!refreshes(stored)) return { ...stored, uploads };
      return keptId && keptId === versionIdOf(stored)
        ? { ...workout, uploads, replacedBy: { ...stored.replacedBy, [uploadId]: keptId } }
        : stored;
    });
    if (!after?.uploads?.length || after.uploads.includes(uploadId)) return after?.uploads?.[0] === uploadId;
    await keepVersion(deps, athleteId, withoutBookkeeping(after));
    keptId = versionIdOf(after);
  }
}

/** Stores an upload's workouts. Give it many at once: beyond a few calls for the batch, each costs a read and a write. */
export async function saveImportedWorkouts(
  deps: CoreDeps,
  athlete: Athlete,
  drafts: readonly WorkoutDraft[],
  uploadId: string,
): Promise<Imported> {
  const dates = drafts.map(({ date }) => date).sort();
  const [from, to] = [dates[0], dates.at(-1)];
  if (!from || !to) return { workouts: 0, duplicates: 0, addedNames: [], problems: [] };

  const vocabulary = await addMissingExercises(deps, athlete, exercisesIn(drafts));
  const deleted = new Set(await listDeletions(deps.table, athlete.id, { from, to }));
  const workouts = drafts.map((draft) => resolved(draft, athlete, vocabulary));
  const usable = workouts.filter((workout) => workout !== null);
  const wanted = usable.filter(({ id }) => !deleted.has(id));
  const brought = await keepingIndex(deps, athlete.id, from, () =>
    inParallel(wanted, async (workout) => store(deps, athlete.id, await placed(deps, athlete.id, workout), uploadId)),
  );
  const count = brought.filter(Boolean).length;
  const message = messagesFor(athlete.language).exerciseTable.full;
  return {
    workouts: count,
    duplicates: usable.length - count,
    addedNames: vocabulary.added,
    problems: drafts.filter((_, index) => !workouts[index]).map(({ date }) => ({ where: date, message })),
  };
}

/**
 * The rows of an `exercises.md`; gives the names that were new. Its spellings become the athlete's own aliases,
 * except one that is taught already or is itself some exercise's name. Of two rows with one spelling, the first has it.
 */
export async function saveImportedExercises(
  deps: CoreDeps,
  athlete: Athlete,
  rows: readonly NewExercise[],
): Promise<string[]> {
  const withoutAliases = rows.map(({ aliases: _aliases, ...exercise }) => exercise);
  const { names, table, personal, added } = await addMissingExercises(deps, athlete, withoutAliases);
  const taught = [...personal, ...table.aliases].map(({ name }) => name);
  const taken = new Set(
    [...taught, ...names.exercises.flatMap((exercise) => Object.values(exercise.names))].map(foldName),
  );
  const aliases: Alias[] = [];
  for (const row of rows) {
    const exerciseId = exerciseNamed(names, row.name)?.id;
    for (const name of row.aliases ?? []) {
      const isNeeded = !taken.has(foldName(name)) && exerciseWritten(names, [], name)?.id !== exerciseId;
      if (exerciseId && isNeeded) aliases.push({ name, exerciseId });
      taken.add(foldName(name));
    }
  }
  const fitting = aliases.slice(0, Math.max(0, MAX_PERSONAL_ALIASES - personal.length));
  if (fitting.length > 0) await saveAliases(deps, athlete, fitting);
  return added;
}

/** The workout as if the upload had never come. `earlier` is the version that the upload replaced. */
function withoutUpload(stored: StoredWorkout, uploadId: string, earlier: Workout | null): StoredWorkout | null {
  const { uploads: all = [], identity } = stored;
  const uploads = all.filter((id) => id !== uploadId);
  if (uploads.length === 0 && !(stored.source === LOG_SOURCE && stored.changes?.length)) return null;
  const { [uploadId]: replaced, ...replacedBy } = stored.replacedBy ?? {};
  const next = all[all.indexOf(uploadId) + 1];
  if (next) return { ...stored, uploads, replacedBy: { ...replacedBy, ...(replaced && { [next]: replaced }) } };
  return { ...(earlier && isOnlyImported(stored) ? earlier : stored), identity, uploads, replacedBy };
}

/** Deletes the workouts that only this upload brought, and counts them. One that was dictated into since is kept. */
export async function removeImportedWorkouts(
  deps: CoreDeps,
  athleteId: string,
  uploadId: string,
  range: DateRange = ALL_TIME,
): Promise<number> {
  const brought: Pick<StoredWorkout, "id" | "date" | "replacedBy">[] = [];
  for await (const { id, date, uploads, replacedBy } of eachWorkout(deps.table, athleteId, range)) {
    if (uploads?.includes(uploadId)) brought.push({ id, date, replacedBy });
  }
  // A version that comes back may name an exercise that has been merged away since.
  if (brought.some(({ replacedBy }) => replacedBy?.[uploadId])) await requestMerging(deps, athleteId);
  const changes = await keepingIndex(deps, athleteId, brought[0]?.date ?? ALL_TIME.to, () =>
    inParallel(brought, async ({ id, replacedBy }) => {
      const earlier = await readVersion(deps, athleteId, id, replacedBy?.[uploadId] ?? null);
      return updateWorkout(deps.table, athleteId, id, (stored) =>
        stored?.uploads?.includes(uploadId) ? withoutUpload(stored, uploadId, earlier) : stored,
      );
    }),
  );
  return changes.filter(({ after }) => after === null).length;
}
