import { wordsOf } from "../../dictation/answers.ts";
import { isA, placeOf, wordsIn } from "../../logging/words.ts";
import { fitsOf, is, without } from "../lexicon/match.ts";
import { DECISIONS, type Decision } from "../proposal.ts";
import { bare, tidy } from "./clauses.ts";
import { MAX_FEEDBACK_CHARS } from "./read.ts";

const LISTS = ["pending", "approved", "scan", "retro"] as const;

/** Proposals by number, all that could be meant, or those just read out. */
export type Which = number[] | "all" | "mentioned";

export type ReviewCommand =
  | { kind: (typeof LISTS)[number] }
  | { kind: "decide"; decision: Decision; which: Which }
  | { kind: "edit"; number: number; text: string };

function whichOf(said = ""): Which | null {
  const rest = without(said, "numbering");
  if (is(rest, "all")) return "all";
  const values = rest
    .split(/[,#№]/)
    .flatMap(wordsOf)
    .map(({ value }) => value);
  if (!values.every((value): value is number => Number.isInteger(value))) return null;
  return values.length > 0 ? values : "mentioned";
}

function isPlace(said = ""): boolean {
  const [word, another] = wordsIn(without(said, "numbering")).filter((each) => !isA(each, "filler"));
  return word !== undefined && !another && (placeOf(word) >= 0 || isA(word, "last"));
}

/** Only a whole utterance is a command, so none can hide a workout. */
export function readReviewCommand(said: string): ReviewCommand | null {
  if (said.length > MAX_FEEDBACK_CHARS) return null;
  const text = bare(tidy(said));
  const kind = LISTS.find((list) => fitsOf(text, list).length > 0);
  if (kind) return { kind };
  for (const decision of DECISIONS) {
    const [which] = fitsOf(text, decision).flatMap((slots) => [whichOf(slots.which)]);
    if (which) return { kind: "decide", decision, which };
    // "The second" may be the second that was read out, or number 2, so the list is read again with its numbers.
    const isByPlace = fitsOf(text, decision).some((slots) => isPlace(slots.which));
    if (isByPlace) return { kind: decision === "revoke" ? "approved" : "pending" };
  }
  const [edit] = fitsOf(text, "edit");
  const which = whichOf(edit?.which);
  const [number] = Array.isArray(which) && which.length === 1 ? which : [];
  return edit?.text && number !== undefined ? { kind: "edit", number, text: edit.text } : null;
}
