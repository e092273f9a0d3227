import { type Athlete, householdIdOf } from "../../domain/athlete/athlete.ts";
import { ALL_TIME } from "../../domain/calendar.ts";
import { foldName } from "../../domain/exercises/folding.ts";
import {
  currentId,
  type HouseholdTable,
  isOwn,
  mergesOf,
  seenBy,
  withoutMergesOf,
} from "../../domain/lifting/household-table.ts";
import { allLinesOf, withLines } from "../../domain/lifting/programme.ts";
import type { ExerciseEntry, Workout } from "../../domain/lifting/workout.ts";
import { updateHouseholdTable } from "../../store/exercises.ts";
import { getProgramme, updateProgramme } from "../../store/programme.ts";
import { eachWorkout, updateWorkout } from "../../store/workouts.ts";
import type { CoreDeps } from "../deps.ts";
import { inParallel } from "../in-parallel.ts";
import { notFound, Refusal } from "../refusal.ts";
import { requestTask } from "../tasks/request.ts";
import { findExercise } from "./exercises.ts";
import { keepingIndex } from "./lift-index.ts";
import { readVocabulary } from "./names.ts";

type Line = Pick<ExerciseEntry, "exerciseId" | "name" | "merged">;

export const MERGE_TASK = "merge";
/** The task is asked for before the merge is written, so it must not run until it has been. */
const MERGE_TASK_DELAY_MS = 30_000;

export const requestMerging = (deps: CoreDeps, athleteId: string): Promise<void> =>
  requestTask(
    deps,
    { owner: athleteId, kind: "logging", id: MERGE_TASK },
    { dueAtMs: deps.clock.nowMs() + MERGE_TASK_DELAY_MS, mayPostpone: true },
  );

/** Rewrites the athlete's workouts and programme to follow their merges, made or taken back. Safe to repeat. */
export async function applyMerges(deps: CoreDeps, athlete: Athlete): Promise<void> {
  const { table, names } = await readVocabulary(deps, athlete);
  const originOf = ({ exerciseId, merged }: Line): string => (merged?.into === exerciseId ? merged.from : exerciseId);
  const isMerged = (line: Line): boolean => currentId(table, originOf(line)) !== line.exerciseId;
  const moved = <Each extends Line>(line: Each): Each => {
    const from = originOf(line);
    const into = isMerged(line) ? names.byId(currentId(table, from)) : undefined;
    const merged = into && into.id !== from ? { from, into: into.id } : undefined;
    return into ? { ...line, exerciseId: into.id, name: into.names[athlete.language], merged } : line;
  };
  const touched: Pick<Workout, "id" | "date">[] = [];
  for await (const { id, date, exercises, plan = [] } of eachWorkout(deps.table, athlete.id, ALL_TIME)) {
    if ([...exercises, ...plan].some(isMerged)) touched.push({ id, date });
  }
  await keepingIndex(deps, athlete.id, touched[0]?.date ?? ALL_TIME.to, () =>
    inParallel(touched, ({ id }) =>
      updateWorkout(
        deps.table,
        athlete.id,
        id,
        (workout) => workout && { ...workout, exercises: workout.exercises.map(moved), plan: workout.plan?.map(moved) },
      ),
    ),
  );
  const programme = await getProgramme(deps.table, athlete.id);
  if (!allLinesOf(programme).some(isMerged)) return;
  await keepingIndex(deps, athlete.id, programme?.from ?? ALL_TIME.from, () =>
    updateProgramme(deps.table, athlete.id, (current) => current && withLines(current, moved)),
  );
}

async function changeMerges(
  deps: CoreDeps,
  athlete: Athlete,
  change: (table: HouseholdTable) => HouseholdTable,
): Promise<void> {
  await requestMerging(deps, athlete.id);
  await updateHouseholdTable(deps.table, householdIdOf(athlete), change);
  await applyMerges(deps, athlete);
}

/** Makes one of the household's exercises part of another, for this athlete alone. Gives the two names. */
export async function mergeExercises(
  deps: CoreDeps,
  athlete: Athlete,
  called: { from: string; into: string },
): Promise<{ from: string; into: string }> {
  const { names } = await readVocabulary(deps, athlete);
  const [from, into] = [findExercise(athlete, names, called.from), findExercise(athlete, names, called.into)];
  const named = { from: from.names[athlete.language], into: into.names[athlete.language] };
  if (from === into) throw new Refusal("conflict", (say) => say.exerciseTable.mergeSame);
  if (!isOwn(from.id)) throw new Refusal("invalid", (say) => say.exerciseTable.mergeBuiltIn(named.from));

  await changeMerges(deps, athlete, (table) => {
    if (currentId(seenBy(table, athlete.id), into.id) === from.id)
      throw new Refusal("conflict", (say) => say.exerciseTable.mergeSame);
    return {
      ...table,
      ownMerges: [...(table.ownMerges ?? []), { athleteId: athlete.id, from: from.id, into: into.id }],
    };
  });
  return named;
}

export interface Merge {
  id: string;
  name: string;
  into: string;
}

/** The athlete's merges that can be taken back. */
export async function listMerges(deps: CoreDeps, athlete: Athlete): Promise<Merge[]> {
  const { shared, names, table } = await readVocabulary(deps, athlete);
  return mergesOf(shared, athlete.id).map(({ from }) => ({
    id: from,
    name: shared.exercises.find(({ id }) => id === from)?.name ?? from,
    into: names.byId(currentId(table, from))?.names[athlete.language] ?? "",
  }));
}

/** Its lines go back to the exercise. What was logged since stays where it is. */
export async function undoMerge(deps: CoreDeps, athlete: Athlete, called: string): Promise<Merge> {
  const merge = (await listMerges(deps, athlete)).find(
    ({ id, name }) => id === called || foldName(name) === foldName(called),
  );
  if (!merge) throw notFound();
  await changeMerges(deps, athlete, (table) => withoutMergesOf(table, athlete.id, merge.id));
  return merge;
}
