import { isValidName, MAX_NAME_CHARS } from "../../domain/lifting/household-table.ts";
import { excerpt } from "../../messages/excerpt.ts";
import { Refusal } from "../refusal.ts";

export const MAX_PERSONAL_ALIASES = 1000;

export function refuseBadName(name: string): void {
  if (!isValidName(name))
    throw new Refusal("invalid", (say) => say.exerciseTable.badName(excerpt(name), MAX_NAME_CHARS));
}

export const tableIsFull = (): Refusal => new Refusal("too_large", (say) => say.exerciseTable.full);
