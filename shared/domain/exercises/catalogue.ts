import { ARMS } from "./data/arms.ts";
import { BACK } from "./data/back.ts";
import { CHEST } from "./data/chest.ts";
import { LEGS } from "./data/legs.ts";
import { SHOULDERS } from "./data/shoulders.ts";
import { TRUNK } from "./data/trunk.ts";
import type { Exercise } from "./exercise.ts";

const listOf = (text: string, separator: RegExp): string[] =>
  text
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);

/**
 * A row is `id | English name | Russian name | equipment | muscles | flags`, and the indented lines under it hold its
 * aliases. Case, word order, inflection, prepositions and the exercise's own equipment need no alias.
 */
function readRow(row: string): Exercise {
  const [heading = "", ...aliasLines] = row.split("\n");
  const [id = "", en = "", ru = "", equipment = "", muscles = "", flags = ""] = listOf(heading, /\|/);
  return {
    id,
    names: { en, ru },
    aliases: listOf(aliasLines.join(";"), /;/),
    equipment: listOf(equipment, / /),
    muscles: listOf(muscles, / /),
    main: flags.includes("main"),
    bodyweight: equipment.startsWith("bodyweight"),
    timed: flags.includes("timed"),
  };
}

export const CATALOGUE: readonly Exercise[] = [CHEST, BACK, SHOULDERS, ARMS, LEGS, TRUNK]
  .flatMap((table) => listOf(table, /\n(?! )/))
  .map(readRow);
