import { type Athlete, householdIdOf } from "../../domain/athlete/athlete.ts";
import { ALL_TIME } from "../../domain/calendar.ts";
import { currentId, isOwn, namesOf, withMerge } from "../../domain/lifting/household-table.ts";
import type { Workout } from "../../domain/lifting/workout.ts";
import { listHousemates } from "../../store/athletes.ts";
import { getHouseholdTable, updateHouseholdTable } from "../../store/exercises.ts";
import { updateProgramme } from "../../store/programme.ts";
import { eachWorkout, updateWorkout } from "../../store/workouts.ts";
import type { CoreDeps } from "../deps.ts";
import { inParallel } from "../in-parallel.ts";
import { Refusal } from "../refusal.ts";
import { requestTask } from "../tasks/request.ts";
import { findExercise } from "./exercises.ts";
import { keepingIndex } from "./lift-index.ts";
import { readVocabulary } from "./names.ts";

export const MERGE_TASK = "merge";
/** The tasks are asked for before the merge is written, so they must not run until it has been. */
const MERGE_TASK_DELAY_MS = 30_000;

export const requestMerging = (deps: CoreDeps, athleteId: string): Promise<void> =>
  requestTask(
    deps,
    { owner: athleteId, kind: "logging", id: MERGE_TASK },
    { dueAtMs: deps.clock.nowMs() + MERGE_TASK_DELAY_MS, mayPostpone: true },
  );

/** Rewrites the athlete's workouts and programme to follow the household's merges. Safe to repeat. */
export async function applyMerges(deps: CoreDeps, athlete: Athlete): Promise<void> {
  const table = await getHouseholdTable(deps.table, householdIdOf(athlete));
  const names = namesOf(table);
  const isMerged = ({ exerciseId }: { exerciseId: string }): boolean => currentId(table, exerciseId) !== exerciseId;
  const moved = <Line extends { exerciseId: string; name: string }>(line: Line): Line => {
    const into = isMerged(line) ? names.byId(currentId(table, line.exerciseId)) : undefined;
    return into ? { ...line, exerciseId: into.id, name: into.names[athlete.language] } : line;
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
  await updateProgramme(
    deps.table,
    athlete.id,
    (programme) =>
      programme && {
        ...programme,
        workouts: programme.workouts.map(({ name, exercises }) => ({ name, exercises: exercises.map(moved) })),
      },
  );
}

/** Makes one of the household's exercises part of another, for every member. Gives the two names. */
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

  const members = [athlete, ...(await listHousemates(deps.table, athlete))];
  await inParallel(members, ({ id }) => requestMerging(deps, id));
  await updateHouseholdTable(deps.table, householdIdOf(athlete), (table) => {
    if (currentId(table, into.id) === from.id) throw new Refusal("conflict", (say) => say.exerciseTable.mergeSame);
    return withMerge(table, from.id, currentId(table, into.id));
  });
  await applyMerges(deps, athlete);
  return named;
}
