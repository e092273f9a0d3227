// A line of a plan or a programme, in its notation or in the words of a dictation.

import type { Language } from "../../athlete/athlete.ts";
import type { Exercise } from "../../exercises/exercise.ts";
import type { NameTable } from "../../exercises/name-table.ts";
import { readPlannedSets, splitLine, writePlannedSets } from "../../lifting/plan-line.ts";
import { isByPercent, type ProgrammeLine, type Rule, stagesOf } from "../../lifting/programme.ts";
import { heaviestSets } from "../../lifting/progression/attempt.ts";
import type { PlannedSet } from "../../lifting/workout.ts";
import type { Tag } from "../lexicon/tags.ts";
import { is, isAny, type Term, termAt } from "../words/term.ts";
import { utter } from "../words/utterance.ts";
import type { DictationContext } from "./dictation.ts";
import { readDictation } from "./read.ts";
import { type RuleWords, readRuleWords, splitRule, writeRuleWords } from "./rule-words.ts";

const MAX_STAGES = 16;

export type LineContent = Pick<ProgrammeLine, "sets" | "later" | "rule" | "trainingMax">;

/** Without a colon the name ends where the numbers begin, unless a known one holds a number or follows them. */
export function partsOfLine(line: string, names: NameTable): { name: string; body: string } {
  const { name: front, body } = splitLine(line.includes(":") ? line : line.replace(/\s(?:—|–|--)\s.*$/s, ""));
  if (line.includes(":") || names.match(front)) return { name: front, body };
  const { terms } = utter(front, names);
  const [first, known] = [termAt(terms, 0), terms.find(({ match }) => match)];
  if (is(first, "N") && known)
    return {
      name: front.slice(known.start, known.end),
      body: `${front.slice(0, known.start)} ${front.slice(known.end)}`,
    };
  const at = terms.find((term) => isAny(term, ["N", "bw"]))?.start ?? front.length;
  return { name: front.slice(0, at).replace(/[\s,–—-]+$/, ""), body: front.slice(at) };
}

const SIGNS: [Tag, string][] = [
  ["setWord", "x"],
  ["x", "x"],
  ["at", "@"],
  ["atSign", "@"],
  ["with", "@"],
  ["rpeWord", "rpe"],
  ["to", "-"],
  ["dash", "-"],
  ["plus", "+"],
  ["percent", "%"],
  ["kg", "kg"],
  ["lb", "lb"],
  ["bw", "bw"],
  ["comma", ","],
];

/** "3 sets of 8 to 12 reps at 70%" holds what no dictation does: a range, a percentage, or no load at all. */
function asNotation(terms: readonly Term[]): string {
  const signs = terms.map((term, at) => {
    if (is(term, "N")) return `${term.value}${is(termAt(terms, at + 1), "N") ? "?" : ""}`;
    if (is(term, "of") && is(termAt(terms, at - 1), "N") && is(termAt(terms, at + 1), "N")) return "x";
    if (isAny(term, ["of", "repWord", "timesWord", "line", "filler"])) return "";
    return SIGNS.find(([tag]) => is(term, tag))?.[1] ?? "?";
  });
  return signs.join("").replace(/,(?=@|rpe)/g, "");
}

function readSets(text: string, exercise: Exercise | undefined, context: DictationContext): PlannedSet[] | null {
  const { unit, names, language } = context;
  const written = readPlannedSets(text, exercise, unit);
  if (written) return written;
  const told = exercise && readDictation(utter(`${exercise.names[language]} ${text}`, names), context);
  const [entry, another] = told?.sure && told.unparsed.length + told.notes.length === 0 ? told.exercises : [];
  if (entry && !another) return entry.sets.filter(({ warmup }) => !warmup);
  // A hold is never compared with a plan, so its words are simply kept.
  return readPlannedSets(asNotation(utter(text, names).terms), exercise, unit) ?? (exercise?.timed ? [] : null);
}

/** The sets say which rule a bare step up means. */
function kindFitting({ sets, later }: LineContent, { atReps }: RuleWords): Rule["kind"] {
  if (isByPercent({ sets })) return "waves";
  if (later) return "stages";
  return atReps || sets.some(({ repsTo }) => repsTo) ? "double" : "linear";
}

function fits({ kind, atReps, retest }: Rule, line: LineContent): boolean {
  const { sets, later } = line;
  if (sets.length === 0 || (atReps && kind !== "double") || (retest && kind !== "stages")) return false;
  if (kind === "waves" || isByPercent(line))
    return kind === "waves" && stagesOf(line).every((each) => isByPercent({ sets: each }));
  if (kind === "stages" || later) return kind === "stages" && !!later;
  if (kind === "rpe") return heaviestSets(sets).every(({ rpe }) => rpe);
  return kind === "linear" || sets.some(({ repsTo, amrap }) => (atReps ? amrap : repsTo));
}

/** `misfit`: the rule was read, and these sets cannot follow it. */
export function readLineContent(
  body: string,
  exercise: Exercise | undefined,
  context: DictationContext,
): LineContent | "unread" | "misfit" {
  const [front, back] = splitRule(body);
  const words = readRuleWords(back, context.unit);
  const stages = front.split("/", MAX_STAGES + 1).map((text) => readSets(text, exercise, context));
  const [sets, ...rest] = stages.filter((each) => each !== null);
  if (!words || !sets || stages.includes(null) || stages.length > MAX_STAGES || rest.some(({ length }) => !length))
    return "unread";
  const { load = null, unit = context.unit } = heaviestSets(sets)[0] ?? {};
  const later = rest.map((each) => each.map((set) => (set.load === null && !set.pct ? { ...set, load, unit } : set)));
  const { trainingMax, ...stated } = words;
  const line = { sets, ...(later.length > 0 && { later }), ...(trainingMax && { trainingMax }) };
  const hasRule = Object.values(stated).some(Boolean) || (later.length > 0 && !isByPercent(line));
  const rule = hasRule ? { ...stated, kind: stated.kind ?? kindFitting(line, words) } : undefined;
  if ((rule && !fits(rule, line)) || (trainingMax && !isByPercent(line))) return "misfit";
  return { ...line, ...(rule && { rule }) };
}

/** Keeps the note of the line as it was written. */
export function rewritten(line: ProgrammeLine, language: Language): ProgrammeLine {
  const stages = stagesOf(line).map((sets, at) => writePlannedSets(sets, at === 0));
  const [rule, { note }] = [writeRuleWords(line, language), splitLine(line.line)];
  return { ...line, line: `${line.name}: ${stages.join(" / ")}${rule && `; ${rule}`}${note ? ` — ${note}` : ""}` };
}
