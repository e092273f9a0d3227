import { type Budget, budgetSchema, UNKNOWN_BUDGET } from "../../domain/strava/budget.ts";
import type { RecordType } from "../item.ts";
import { KEYS, SYSTEM } from "../keys.ts";
import { getRecord, updateRecord } from "../records.ts";
import type { Table } from "../table.ts";

const BUDGET: RecordType<Budget> = { name: "strava-budget", schema: budgetSchema };
const KEY = KEYS.stravaApp.key(SYSTEM, "BUDGET");

export const getBudget = async (table: Table): Promise<Budget> =>
  (await getRecord(table, BUDGET, KEY)) ?? UNKNOWN_BUDGET;

/** Gives the new budget. What `change` throws is passed on, and nothing is written. */
export const updateBudget = async (table: Table, change: (budget: Budget) => Budget): Promise<Budget> =>
  (await updateRecord(table, BUDGET, KEY, (budget) => change(budget ?? UNKNOWN_BUDGET))).after;
