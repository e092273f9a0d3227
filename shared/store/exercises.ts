import * as z from "zod";
import type { Alias } from "../domain/exercises/exercise.ts";
import {
  aliasSchema,
  EMPTY_TABLE,
  type HouseholdTable,
  householdTableSchema,
} from "../domain/lifting/household-table.ts";
import type { RecordType } from "./item.ts";
import { KEYS } from "./keys.ts";
import { getRecord, updateRecord } from "./records.ts";
import type { Table } from "./table.ts";

const HOUSEHOLD_TABLE: RecordType<HouseholdTable> = {
  name: "household-exercises",
  schema: householdTableSchema,
};
export const ALIASES: RecordType<{ aliases: Alias[] }> = {
  name: "aliases",
  schema: z.object({ aliases: z.array(aliasSchema) }),
};

export const getHouseholdTable = async (table: Table, householdId: string): Promise<HouseholdTable> =>
  (await getRecord(table, HOUSEHOLD_TABLE, KEYS.householdExercises.key(householdId))) ?? EMPTY_TABLE;

export async function updateHouseholdTable(
  table: Table,
  householdId: string,
  change: (current: HouseholdTable) => HouseholdTable,
): Promise<HouseholdTable> {
  const { after } = await updateRecord(table, HOUSEHOLD_TABLE, KEYS.householdExercises.key(householdId), (stored) => {
    const changed = change(stored ?? EMPTY_TABLE);
    return changed === EMPTY_TABLE ? stored : changed;
  });
  return after ?? EMPTY_TABLE;
}

export const getAliases = async (table: Table, athleteId: string): Promise<Alias[]> =>
  (await getRecord(table, ALIASES, KEYS.aliases.key(athleteId)))?.aliases ?? [];

export async function updateAliases(table: Table, athleteId: string, change: (all: Alias[]) => Alias[]): Promise<void> {
  await updateRecord(table, ALIASES, KEYS.aliases.key(athleteId), (stored) => ({
    aliases: change(stored?.aliases ?? []),
  }));
}
