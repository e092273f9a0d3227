import { type Athlete, householdIdOf } from "../../domain/athlete/athlete.ts";
import type { Alias } from "../../domain/exercises/exercise.ts";
import type { NameTable } from "../../domain/exercises/name-table.ts";
import { learnedActions } from "../../domain/learning/actions.ts";
import {
  exerciseWritten,
  type HouseholdTable,
  MAX_OWN_EXERCISES,
  type NewExercise,
  namesOf,
  seenBy,
  withExercise,
} from "../../domain/lifting/household-table.ts";
import { type Voice, voiceFor } from "../../messages/logging/voice.ts";
import { getAliases, getHouseholdTable, updateHouseholdTable } from "../../store/exercises.ts";
import type { CoreDeps } from "../deps.ts";
import { ownExerciseId } from "./workout-ids.ts";

type Reads = Pick<CoreDeps, "table">;

export interface Vocabulary {
  names: NameTable;
  /** As the household has it, and with the athlete's merges. */
  shared: HouseholdTable;
  table: HouseholdTable;
  /** The athlete's own aliases: those approved as proposals, then those agreed to directly. */
  personal: Alias[];
  agreed: Alias[];
}

export function vocabularyOf(
  shared: HouseholdTable,
  athleteId: string,
  own: Pick<Vocabulary, "personal" | "agreed">,
): Vocabulary {
  const table = seenBy(shared, athleteId);
  return { ...own, shared, table, names: namesOf(table, own.personal) };
}

export async function readVocabulary(deps: Reads, athlete: Athlete): Promise<Vocabulary> {
  const [shared, agreed] = await Promise.all([
    getHouseholdTable(deps.table, householdIdOf(athlete)),
    getAliases(deps.table, athlete.id),
  ]);
  const personal = [...learnedActions(athlete, "alias").toReversed(), ...agreed];
  return vocabularyOf(shared, athlete.id, { personal, agreed });
}

/** Every name that the athlete can use: the catalogue, the household's table and their own aliases. */
export const readNames = async (deps: Reads, athlete: Athlete): Promise<NameTable> =>
  (await readVocabulary(deps, athlete)).names;

/** Adds those that mean nothing yet, as written and while there is room. */
export async function addMissingExercises(
  deps: Reads,
  athlete: Athlete,
  wanted: readonly NewExercise[],
): Promise<Vocabulary & { added: string[] }> {
  const known = await readVocabulary(deps, athlete);
  const { personal } = known;
  const missingFrom = ({ table, names }: Vocabulary): NewExercise[] =>
    wanted.filter(({ name }) => !exerciseWritten(names, [...personal, ...table.aliases], name));
  const missing = missingFrom(known);
  if (missing.length === 0) return { ...known, added: [] };

  const table = await updateHouseholdTable(deps.table, householdIdOf(athlete), (current) =>
    missingFrom(vocabularyOf(current, athlete.id, known))
      .slice(0, Math.max(0, MAX_OWN_EXERCISES - current.exercises.length))
      .reduce((grown, exercise) => withExercise(grown, ownExerciseId(exercise.name), exercise), current),
  );
  const added = table.exercises.filter(({ name }) => missing.some((exercise) => exercise.name === name));
  return { ...vocabularyOf(table, athlete.id, known), added: added.map(({ name }) => name) };
}

/** How to word an athlete's own log for them. */
export const readVoice = async (deps: Reads, athlete: Athlete): Promise<Voice> =>
  voiceFor(athlete, await readNames(deps, athlete));
