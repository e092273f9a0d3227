import * as z from "zod";
import { type Athlete, householdIdOf } from "../../domain/athlete/athlete.ts";
import type { Alias, Exercise } from "../../domain/exercises/exercise.ts";
import { foldName } from "../../domain/exercises/folding.ts";
import type { NameTable } from "../../domain/exercises/name-table.ts";
import {
  exerciseNamed,
  isOwn,
  MAX_NAME_CHARS,
  MAX_OWN_EXERCISES,
  withExercise,
} from "../../domain/lifting/household-table.ts";
import { excerpt } from "../../messages/excerpt.ts";
import { updateAliases, updateHouseholdTable } from "../../store/exercises.ts";
import type { CoreDeps } from "../deps.ts";
import { flag, label, listOf } from "../input.ts";
import { revokeOverruled } from "../learning/overrule.ts";
import { notFound, Refusal } from "../refusal.ts";
import { MAX_PERSONAL_ALIASES, refuseBadName, tableIsFull } from "./name-rules.ts";
import { readVocabulary, type Vocabulary, vocabularyOf } from "./names.ts";
import { ownExerciseId } from "./workout-ids.ts";

const shortList = listOf(z.array(label(MAX_NAME_CHARS)).max(20));

export const newExerciseSchema = z.strictObject({
  name: label(MAX_NAME_CHARS),
  aliases: shortList.optional(),
  equipment: shortList.optional(),
  /** The prime mover first. */
  muscles: shortList.optional(),
  main: flag.optional(),
  bodyweight: flag.optional(),
});

export const listedExerciseSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** The household's spellings and the athlete's own; the catalogue's are not listed. */
  aliases: z.array(z.string()),
  equipment: z.array(z.string()),
  muscles: z.array(z.string()),
  main: z.boolean(),
  bodyweight: z.boolean(),
  /** Added by the household. */
  own: z.boolean(),
});
export type ListedExercise = z.infer<typeof listedExerciseSchema>;

function listed(
  athlete: Athlete,
  { table, personal }: Pick<Vocabulary, "table" | "personal">,
  exercise: Exercise,
): ListedExercise {
  const { id, names, equipment, muscles, main, bodyweight } = exercise;
  const aliases = [...table.aliases, ...personal].filter(({ exerciseId }) => exerciseId === id).map(({ name }) => name);
  return {
    id,
    name: names[athlete.language],
    aliases,
    equipment: [...equipment],
    muscles: [...muscles],
    main,
    bodyweight,
    own: isOwn(id),
  };
}

export async function listExercises(deps: CoreDeps, athlete: Athlete): Promise<ListedExercise[]> {
  const vocabulary = await readVocabulary(deps, athlete);
  return vocabulary.names.exercises.map((exercise) => listed(athlete, vocabulary, exercise));
}

/** By id or by name. An ambiguous name is refused with what it could mean. */
export function findExercise(athlete: Athlete, names: NameTable, called: string): Exercise {
  const match = names.match(called);
  const exercise = names.byId(called) ?? (match?.kind === "known" ? match.exercise : undefined);
  if (exercise) return exercise;
  const candidates = match?.kind === "ambiguous" ? match.candidates.map((each) => each.names[athlete.language]) : [];
  throw new Refusal("not_found", ({ exerciseTable }) =>
    candidates.length > 0
      ? exerciseTable.ambiguous(excerpt(called), candidates)
      : exerciseTable.unknown(excerpt(called)),
  );
}

export function refuseUsedName(athlete: Athlete, names: NameTable, name: string, exceptId?: string): void {
  refuseBadName(name);
  const owner = exerciseNamed(names, name);
  if (!owner || owner.id === exceptId) return;
  throw new Refusal("conflict", (say) => say.exerciseTable.inUse(name, owner.names[athlete.language]));
}

export async function addExercise(
  deps: CoreDeps,
  athlete: Athlete,
  wanted: z.infer<typeof newExerciseSchema>,
): Promise<ListedExercise> {
  const known = await readVocabulary(deps, athlete);
  const id = ownExerciseId(wanted.name);
  const table = await updateHouseholdTable(deps.table, householdIdOf(athlete), (current) => {
    const { names } = vocabularyOf(current, athlete.id, known);
    for (const name of [wanted.name, ...(wanted.aliases ?? [])]) refuseUsedName(athlete, names, name);
    if (current.exercises.length >= MAX_OWN_EXERCISES) throw tableIsFull();
    return withExercise(current, id, wanted);
  });
  const vocabulary = vocabularyOf(table, athlete.id, known);
  return listed(athlete, vocabulary, findExercise(athlete, vocabulary.names, id));
}

/** An athlete's aliases are their own. A spelling that they had taught before takes its new meaning. */
export function saveAliases(deps: CoreDeps, athlete: Athlete, aliases: readonly Alias[]): Promise<void> {
  const spellings = aliases.map(({ name }) => foldName(name));
  return updateAliases(deps.table, athlete.id, (all) => {
    if (all.length >= MAX_PERSONAL_ALIASES) throw tableIsFull();
    return [...all.filter(({ name }) => !spellings.includes(foldName(name))), ...aliases];
  });
}

export async function addAlias(deps: CoreDeps, athlete: Athlete, called: string, alias: string): Promise<Exercise> {
  const { names } = await readVocabulary(deps, athlete);
  const exercise = findExercise(athlete, names, called);
  refuseUsedName(athlete, names, alias, exercise.id);
  await saveAliases(deps, athlete, [{ name: alias, exerciseId: exercise.id }]);
  return exercise;
}

/** An own exercise's id is made from its first name, so that name can never go to another. */
export const isFirstName = ({ name, exerciseId }: Alias): boolean => ownExerciseId(name) === exerciseId;

/** The athlete's own spelling, one that they approved, or else the household's. */
export async function removeAlias(deps: CoreDeps, athlete: Athlete, alias: string): Promise<void> {
  const isMeant = ({ name }: { name: string }): boolean => foldName(name) === foldName(alias);
  const { personal, shared } = await readVocabulary(deps, athlete);
  if (personal.some(isMeant)) {
    await revokeOverruled(deps, athlete, (action) => action.kind === "alias" && isMeant(action));
    return updateAliases(deps.table, athlete.id, (all) => all.filter((each) => !isMeant(each)));
  }
  const found = shared.aliases.find(isMeant);
  if (!found) throw notFound();
  if (isFirstName(found)) throw new Refusal("conflict", (say) => say.exerciseTable.firstNameStays(found.name));
  await updateHouseholdTable(deps.table, householdIdOf(athlete), (table) => ({
    ...table,
    aliases: table.aliases.filter((each) => !isMeant(each)),
  }));
}
