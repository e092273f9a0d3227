import { type Athlete, householdIdOf } from "../../domain/athlete/athlete.ts";
import { ALL_TIME } from "../../domain/calendar.ts";
import type { Exercise } from "../../domain/exercises/exercise.ts";
import { isOwn, withNewName, withoutExercise } from "../../domain/lifting/household-table.ts";
import { allLinesOf } from "../../domain/lifting/programme.ts";
import { listHousemates } from "../../store/athletes.ts";
import { updateAliases, updateHouseholdTable } from "../../store/exercises.ts";
import { getProgramme } from "../../store/programme.ts";
import { eachWorkout } from "../../store/workouts.ts";
import type { CoreDeps } from "../deps.ts";
import { Refusal } from "../refusal.ts";
import { findExercise, refuseUsedName } from "./exercises.ts";
import { readVocabulary, type Vocabulary, vocabularyOf } from "./names.ts";

function findOwn(athlete: Athlete, { names }: Vocabulary, called: string): Exercise {
  const exercise = findExercise(athlete, names, called);
  if (isOwn(exercise.id)) return exercise;
  throw new Refusal("invalid", (say) => say.exerciseTable.builtIn(exercise.names[athlete.language]));
}

/** Workouts hold its id, so every one of them shows the new name. Gives the old one. */
export async function renameExercise(deps: CoreDeps, athlete: Athlete, called: string, name: string): Promise<string> {
  const known = await readVocabulary(deps, athlete);
  const { id, names } = findOwn(athlete, known, called);
  await updateHouseholdTable(deps.table, householdIdOf(athlete), (table) => {
    refuseUsedName(athlete, vocabularyOf(table, athlete.id, known).names, name, id);
    return withNewName(table, id, name);
  });
  return names[athlete.language];
}

async function isUsedBy({ table }: CoreDeps, athleteId: string, id: string): Promise<boolean> {
  const isOfIt = (line: { exerciseId: string; merged?: { from: string } | undefined }): boolean =>
    line.exerciseId === id || line.merged?.from === id;
  for await (const { exercises, plan = [] } of eachWorkout(table, athleteId, ALL_TIME))
    if ([...exercises, ...plan].some(isOfIt)) return true;
  return allLinesOf(await getProgramme(table, athleteId)).some(isOfIt);
}

/** Only one that nobody in the household has logged or planned. Gives its name. */
export async function removeExercise(deps: CoreDeps, athlete: Athlete, called: string): Promise<string> {
  const { id, names } = findOwn(athlete, await readVocabulary(deps, athlete), called);
  const name = names[athlete.language];
  for (const member of [athlete, ...(await listHousemates(deps.table, athlete))]) {
    if (await isUsedBy(deps, member.id, id)) throw new Refusal("conflict", (say) => say.exerciseTable.stillUsed(name));
  }
  await updateHouseholdTable(deps.table, householdIdOf(athlete), (table) => withoutExercise(table, id));
  await updateAliases(deps.table, athlete.id, (all) => all.filter(({ exerciseId }) => exerciseId !== id));
  return name;
}
