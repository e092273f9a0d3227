// Reads the lines of a plan or a programme, or refuses the first that is at fault.

import type { Athlete } from "../../domain/athlete/athlete.ts";
import type { NameTable } from "../../domain/exercises/name-table.ts";
import { isMisspelt } from "../../domain/exercises/near-names.ts";
import { exerciseNamed } from "../../domain/lifting/household-table.ts";
import type { ProgrammeLine } from "../../domain/lifting/programme.ts";
import { uniqueBy } from "../../domain/lists.ts";
import { type LineContent, partsOfLine, readLineContent } from "../../domain/speech/workout/programme-line.ts";
import { excerpt } from "../../messages/excerpt.ts";
import { voiceFor } from "../../messages/logging/voice.ts";
import type { CoreDeps } from "../deps.ts";
import { Refusal } from "../refusal.ts";
import { todayOf } from "../today.ts";
import { refuseBadName, tableIsFull } from "./name-rules.ts";
import { addMissingExercises, readNames } from "./names.ts";

interface ReadLine extends LineContent {
  said: string;
  isNew: boolean;
  /** What a new name may have meant. */
  near: string | undefined;
}

function readLine({ language, units }: Athlete, names: NameTable, today: string, line: string): ReadLine {
  const { name: said, body } = partsOfLine(line, names);
  const found = names.resolve(said);
  if (found.kind === "ambiguous") {
    const candidates = found.candidates.map((exercise) => exercise.names[language]);
    throw new Refusal("invalid", (say) => say.exerciseTable.ambiguous(said, candidates));
  }
  const near = found.kind === "unknown" ? found.near : [];
  const meant = near.find((exercise) => isMisspelt(said, exercise));
  if (meant) throw new Refusal("invalid", (say) => say.programme.misspelt(said, meant.names[language]));
  const content = readLineContent(body, found.kind === "known" ? found.exercise : undefined, {
    language,
    unit: units,
    today,
    names,
  });
  if (content === "unread" || said === "") throw new Refusal("invalid", (say) => say.plans.badLine(excerpt(line)));
  if (content === "misfit") throw new Refusal("invalid", (say) => say.programme.misfit(excerpt(line)));
  if (found.kind === "unknown") refuseBadName(said);
  return { ...content, said, isNew: found.kind === "unknown", near: near[0]?.names[language] };
}

export interface ReadLines {
  names: NameTable;
  lineOf(written: string): ProgrammeLine;
  /** On the names that were new. */
  remarks: string[];
}

/** Every line is read and passed to `check` before any new name joins the household's table. */
export async function readLines(
  deps: CoreDeps,
  athlete: Athlete,
  written: readonly string[],
  check?: (line: string, content: LineContent) => void,
): Promise<ReadLines> {
  const known = await readNames(deps, athlete);
  const read = new Map(written.map((line) => [line, readLine(athlete, known, todayOf(deps, athlete), line)]));
  for (const [line, content] of read) check?.(line, content);
  const unknown = uniqueBy(
    [...read.values()].filter(({ isNew }) => isNew),
    ({ said }) => said,
  );
  const { names, added } = await addMissingExercises(
    deps,
    athlete,
    unknown.map(({ said }) => ({ name: said })),
  );
  const { logging, programme } = voiceFor(athlete, names).say;
  return {
    names,
    lineOf(line) {
      const { said = "", sets = [], later, rule, trainingMax } = read.get(line) ?? {};
      const exercise = exerciseNamed(names, said);
      if (!exercise) throw tableIsFull();
      const name = exercise.names[athlete.language];
      return { line: line.replace(/^-\s+/, ""), exerciseId: exercise.id, name, sets, later, rule, trainingMax };
    },
    remarks: [
      ...(added.length > 0 ? [logging.exercisesAdded(added)] : []),
      ...unknown.flatMap(({ said, near }) => (near ? programme.mayBe(said, near) : [])),
    ],
  };
}
