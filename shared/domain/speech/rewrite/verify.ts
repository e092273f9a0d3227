import type { LiftSet } from "../../lifting/workout.ts";
import type { Understood } from "../../logging/result.ts";
import type { SpeechContext } from "../intent.ts";
import { understoodOf } from "../intent.ts";
import type { Query } from "../query.ts";
import { understand } from "../understand.ts";
import { numbersIn } from "../words/lookup.ts";
import { utter } from "../words/utterance.ts";
import type { Dictation, DictationContext } from "../workout/dictation.ts";
import { hasEntries } from "../workout/dictation.ts";
import { likeliest } from "../workout/naming.ts";
import { isPossibleSet } from "../workout/plausible.ts";
import type { Reading } from "../workout/reading.ts";
import { isPossibleCardio } from "../workout/speeds.ts";
import { traitsOf } from "../workout/traits.ts";
import { NOTHING } from "./prompt.ts";
import type { Sources } from "./sources.ts";
import { isLoadIn, isOutingIn, sourcesIn } from "./sources.ts";

// A model's answer is words like any others, and is believed only as far as the athlete's own words bear it out.

export type Rewrite =
  /** To be confirmed like any reading that is not sure. */
  | { kind: "workout"; reading: Reading }
  /** It changes nothing, and is answered at once. */
  | { kind: "question"; query: Query }
  /** To be carried out once the athlete agrees that they meant it. */
  | { kind: "command"; words: string; understood: Understood[] }
  | { kind: "nothing" };

/** Models wrap their lines in a code fence or a sentence, whatever they are told. */
function linesIn(answer: string): string[] {
  const lines = answer
    .split("\n")
    .map((line) => line.replace(/^\s*(?:```\w*|[-*] )|[`*]/g, "").trim())
    .filter(Boolean);
  return lines.some((line) => /\d/.test(line)) ? lines.filter((line) => /\d/.test(line) || !/\s/.test(line)) : lines;
}

function isBorneOut(
  { exercises, cardio }: Dictation,
  sources: Sources,
  offline: Dictation | undefined,
  { distanceUnit }: DictationContext,
): boolean {
  // The offline reading may have taken a load from the plan or from a max, which the words only point to.
  const known = offline?.exercises.flatMap(({ sets }) => sets) ?? [];
  const isOfWords = (set: LiftSet): boolean =>
    isLoadIn(sources, set) || known.some(({ load, unit }) => load === set.load && unit === set.unit);
  const hasCount = ({ load, reps }: LiftSet): boolean =>
    load !== 0 || sources.numbers.includes(reps) || known.some((set) => set.reps === reps);
  return (
    exercises.every(({ naming, sets }) => {
      const lift = traitsOf(likeliest(naming));
      return sets.every((set) => isOfWords(set) && isPossibleSet(set, lift)) && sets.some(hasCount);
    }) && cardio.every((entry) => isOutingIn(sources, entry, distanceUnit) && isPossibleCardio(entry))
  );
}

/** Only the athlete's own words are kept as notes, and only details whose number they said. */
function asProposed(reading: Reading, words: string, { numbers }: Sources, offline: Reading | undefined): Reading {
  const details = Object.entries(reading.details).filter(
    ([, value]) => typeof value !== "number" || numbers.includes(value),
  );
  return {
    ...reading,
    exercises: reading.exercises.map(({ note: _note, ...entry }) => entry),
    cardio: reading.cardio.map(({ note: _note, ...entry }) => entry),
    details: Object.fromEntries(details),
    notes: reading.status === "skipped" ? [words] : offline?.status === "done" ? offline.notes : [],
    sure: false,
  };
}

/** Undefined for nonsense. `offline` is what Spotter's own readers made of the words. */
export function verifyRewrite(
  words: string,
  answer: string,
  context: SpeechContext,
  offline?: Reading,
): Rewrite | undefined {
  const lines = linesIn(answer).join("\n");
  if (lines.replace(/\.$/, "") === NOTHING) return { kind: "nothing" };
  const [intent, another] = understand(lines, {
    ...context,
    question: undefined,
    underWay: undefined,
    trustsWrittenLines: true,
  }).intents;
  if (!intent?.sure || another) return undefined;
  const sources = sourcesIn(utter(words, context.names));
  const command: Rewrite = { kind: "command", words: lines, understood: understoodOf(intent) };
  switch (intent.kind) {
    case "workout":
    case "skip": {
      const { reading } = intent;
      const saysSomething = intent.kind === "skip" || hasEntries(reading);
      const isWhole = saysSomething && reading.unparsed.length === 0 && isBorneOut(reading, sources, offline, context);
      return isWhole ? { kind: "workout", reading: asProposed(reading, words, sources, offline) } : undefined;
    }
    case "question":
      return { kind: "question", query: intent.query };
    case "hrv":
      return sources.numbers.includes(intent.hrvMs) ? command : undefined;
    case "rating":
      return sources.numbers.includes(intent.rpe) ? command : undefined;
    case "correction":
    case "feedback": {
      const isDeletion = intent.kind === "correction" && intent.correction.kind === "delete";
      const isSaid = numbersIn(utter(lines, context.names).words()).every((value) => sources.numbers.includes(value));
      return isSaid && !isDeletion ? command : undefined;
    }
    case "break":
    case "move":
    case "swap":
      return command;
    default:
      return undefined;
  }
}
