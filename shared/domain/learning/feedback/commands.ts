import { wordsOf } from "../../dictation/answers.ts";
import { isA, placeOf, wordsIn } from "../../logging/words.ts";
import { fitsOf, is, pattern, type Slots, without } from "../lexicon/match.ts";
import { DECISIONS, type Decision } from "../proposal.ts";
import { bare, tidy } from "./clauses.ts";
import { MAX_FEEDBACK_CHARS } from "./read.ts";

const LISTS = ["pending", "approved", "scan", "retro"] as const;

/** Proposals by number, all that could be meant, or those just read out. */
export type Which = number[] | "all" | "mentioned";

export interface Decided {
  decision: Decision;
  which: Which;
}

export type ReviewCommand =
  | { kind: (typeof LISTS)[number] }
  | { kind: "decide"; decisions: Decided[] }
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

function decidedIn(text: string): Decided | undefined {
  return DECISIONS.flatMap((decision) =>
    fitsOf(text, decision).flatMap((slots) => {
      const which = whichOf(slots.which);
      return which ? [{ decision, which }] : [];
    }),
  )[0];
}

/** "Approve 1 and 2, reject 3" breaks where a word follows, and only numbers are sure enough for it. */
function decisionsIn(text: string): Decided[] | undefined {
  const whole = decidedIn(text);
  if (whole) return [whole];
  const parts = text.split(/(?<=\d)[,;.]? (?:(?:and|but|и|а|но) )?(?!and |и )(?=\p{L})/u).map(decidedIn);
  return parts.every((part): part is Decided => Array.isArray(part?.which)) ? parts : undefined;
}

/** Only a whole utterance is a command, so none can hide a workout. */
export function readReviewCommand(said: string): ReviewCommand | null {
  if (said.length > MAX_FEEDBACK_CHARS) return null;
  const text = bare(tidy(said));
  const kind = LISTS.find((list) => fitsOf(text, list).length > 0);
  if (kind) return { kind };
  const decisions = decisionsIn(text);
  if (decisions) return { kind: "decide", decisions };
  // "The second" may be the second that was read out, or number 2, so the list is read again with its numbers.
  const isVague = ({ which = "" }: Slots): boolean => isPlace(which) || pattern("^<all>,? <except>").test(which);
  const vague = DECISIONS.find((decision) => fitsOf(text, decision).some(isVague));
  if (vague) return { kind: vague === "revoke" ? "approved" : "pending" };
  const [edit] = fitsOf(text, "edit");
  const which = whichOf(edit?.which);
  const [number] = Array.isArray(which) && which.length === 1 ? which : [];
  return edit?.text && number !== undefined ? { kind: "edit", number, text: edit.text } : null;
}
