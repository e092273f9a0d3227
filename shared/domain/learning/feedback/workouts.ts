import type { Dictation } from "../../dictation/dictation.ts";
import { readDictation } from "../../dictation/read.ts";
import { learnedActions } from "../actions.ts";
import { foldPhrase } from "../fingerprint.ts";
import type { Present } from "../in-force.ts";
import { numbersIn } from "./clauses.ts";

const dictationOf = (text: string, { athlete, names, today }: Present): Dictation =>
  readDictation(text, {
    language: athlete.language,
    unit: athlete.units,
    distanceUnit: athlete.distanceUnit,
    today,
    names,
  });

const holdsSnippet = (text: string, { athlete }: Present): boolean =>
  learnedActions(athlete, "snippet").some(({ phrase }) => ` ${foldPhrase(text)} `.includes(` ${foldPhrase(phrase)} `));

/** A lift or a sport that is only mentioned ("my shoulder hurts on bench") is a remark, and logs nothing. */
export function wouldLog(text: string, present: Present): boolean {
  const { status, exercises, cardio, unparsed } = dictationOf(text, present);
  const isMeasured = cardio.some(({ minutes, km }) => minutes !== undefined || km !== undefined);
  if (exercises.length > 0 || isMeasured || status === "skipped" || holdsSnippet(text, present)) return true;
  return status === "done" && (numbersIn(text).length > 0 || unparsed.some(({ reason }) => reason === "no_plan"));
}

export const touchesWorkout = (text: string, present: Present): boolean =>
  numbersIn(text).length > 0 || holdsSnippet(text, present) || dictationOf(text, present).status !== "none";
