import type { DictationContext } from "../dictation/dictation.ts";
import { readDictation } from "../dictation/read.ts";
import { foldName } from "../exercises/folding.ts";
import { exerciseNamed } from "../lifting/household-table.ts";
import { unique } from "../lists.ts";
import { personCalled } from "./addressee.ts";
import type { WordClass } from "./phrases.ts";
import type { AskOf, Choices, Holding, NameChoice } from "./questions.ts";
import { hasA, isA, modalityOf, numbersIn, placeOf, standsAlone, wordsIn, wordsWithNames } from "./words.ts";

/** Words that may answer a question. */
export interface Heard {
  text: string;
  context: DictationContext;
  /** They were sent as its answer, and are not merely the next thing said. */
  isDirect: boolean;
}

type Answer = Partial<Choices> | undefined;

const MAX_STRAY_WORDS = 3;
const CONVERSATIONAL: WordClass[] = ["filler", "yes", "no", "not", "logging"];

/** The one meaning whose words were said and not denied. Meanings are tried in groups, the most explicit first. */
export function meaningOf<Meaning extends string>(
  { text, isDirect }: Pick<Heard, "text" | "isDirect">,
  ...groups: Partial<Record<Meaning, WordClass[]>>[]
): Meaning | undefined {
  const words = wordsIn(text);
  const options = groups.map((group) => Object.entries(group) as [Meaning, WordClass[]][]);
  const known = [...CONVERSATIONAL, ...options.flat().flatMap(([, classes]) => classes)];
  const strays = words.filter((word) => !isA(word, ...known));
  if (strays.length > (isDirect ? MAX_STRAY_WORDS : 0)) return undefined;
  const isDenied = (at: number): boolean =>
    isA(
      words.slice(0, at).findLast((word) => !isA(word, "filler")),
      "not",
    );
  const affirmed = words.filter((word, at) => !isDenied(at) || isA(word, "pass", "cancel"));
  for (const group of options) {
    const [meaning, another] = group.filter(([, classes]) => hasA(affirmed, ...classes));
    if (meaning) return another ? undefined : meaning[0];
  }
  return undefined;
}

/** An option by its place: "the second one", "2". */
function placeIn(text: string): number | undefined {
  const [word, another] = wordsIn(text).filter((each) => !isA(each, "filler", "yes") && each.value !== 1);
  if (!word) return numbersIn(wordsIn(text))[0] === 1 ? 0 : undefined;
  const place = word.value === undefined ? placeOf(word) : word.value - 1;
  return another || place < 0 ? undefined : place;
}

function chooseAthlete({ own, other }: AskOf<"athlete">, heard: Heard): Answer {
  const side = meaningOf<"own" | "other">(heard, { own: ["mine"], other: ["theirs"] }, { own: ["no"], other: ["yes"] });
  const person = personCalled([own, other], heard.text) ?? (side && { own, other }[side]);
  return person && { athleteId: person.id };
}

function chooseDay({ date }: AskOf<"latePlan">, heard: Heard): Answer {
  const day = meaningOf<"planned" | "today">(
    heard,
    { planned: ["planned"], today: ["today"] },
    { planned: ["yes"], today: ["no"] },
  );
  return day && { date: day === "planned" ? date : heard.context.today };
}

function confirmName({ said, candidates }: AskOf<"ambiguous">, heard: Heard): Answer {
  const { names } = heard.context;
  const offered = candidates.flatMap(({ id }) => names.byId(id) ?? []);
  const words = wordsWithNames(heard.text, names, offered).filter((word) => !isA(word, ...CONVERSATIONAL));
  const lifts = words.length === 1 && !hasA(wordsIn(heard.text), "not") ? (words[0]?.lifts ?? []) : [];
  const [named, another] = lifts.length > 1 ? lifts.filter((lift) => offered.includes(lift)) : lifts;
  const exercise =
    names.byId(heard.text) ??
    (another ? undefined : named) ??
    exerciseNamed(names, `${said} ${heard.text}`) ??
    offered[placeIn(heard.text) ?? (meaningOf(heard, { yes: ["yes"], no: ["no"] }) === "yes" ? 0 : -1)];
  if (exercise) return { names: [{ said, meaning: "confirmed", exerciseId: exercise.id }] };
  return meaningOf(heard, { pass: ["pass"] }) && { names: [{ said, meaning: "left_out" }] };
}

function explanationIn(text: string, heard: Heard): Omit<NameChoice, "said"> | undefined {
  const { names } = heard.context;
  const [word, another] = wordsWithNames(text, names).filter((each) => !isA(each, "filler", "yes", "no", "logging"));
  const exercise = names.byId(text.trim()) ?? (!another && word?.lifts?.length === 1 ? word.lifts[0] : undefined);
  if (exercise) return { meaning: "matched", exerciseId: exercise.id };
  const meaning = meaningOf<"new" | "left_out">(
    { text, isDirect: false },
    { new: ["add", "keep"], left_out: ["pass"] },
    { new: ["yes"], left_out: ["no"] },
  );
  return meaning && { meaning };
}

/** "Add", or one verdict for each name: in order, or each beside its name. Names left over are asked about again. */
function explainNames({ names }: AskOf<"unknown">, heard: Heard): Answer {
  const whole = explanationIn(heard.text, heard);
  if (whole && (names.length === 1 || whole.meaning !== "matched")) {
    return { names: names.map((said) => ({ said, ...whole })) };
  }
  const parts = foldName(heard.text.replaceAll("\n", ",")).split(/[,;]| and | и /);
  const choices = parts.map((part, index) => {
    const said = names.find((name) => part.includes(foldName(name)));
    const ordinal = wordsIn(part).find((word) => placeOf(word) >= 0);
    const explanation = explanationIn(part.replace(said ? foldName(said) : (ordinal?.text ?? ""), " "), heard);
    const meant = said ?? names[ordinal ? placeOf(ordinal) : parts.length === names.length ? index : -1];
    return explanation && meant ? { said: meant, ...explanation } : undefined;
  });
  return choices.includes(undefined) ? undefined : { names: choices.filter((choice) => choice !== undefined) };
}

function chooseReading({ key, name, readings }: AskOf<"readings">, heard: Heard): Answer {
  const place = placeIn(heard.text) ?? (meaningOf(heard, { yes: ["yes"], no: ["no"] }) === "yes" ? 0 : -1);
  const { exercises, unparsed } = readDictation(`${name} ${heard.text}`, heard.context);
  const [entry, another] = unparsed.length === 0 ? exercises : [];
  const sets = readings[place] ?? (another || entry?.alternatives ? undefined : entry?.sets);
  return sets && { readings: [{ key, sets }] };
}

/** The answer is tried in each place where the missing part could go, and taken where the whole then reads cleanly. */
function completeFragment({ text, reason, about }: AskOf<"fragment">, heard: Heard): Answer {
  const meaning = meaningOf<"note" | "drop">(
    { ...heard, isDirect: false },
    { note: ["keep"], drop: ["pass", "remove"] },
  );
  if (meaning) return { fragments: [{ text, asNote: meaning === "note" }] };
  const answer = heard.text;
  const isOneNumber = numbersIn(wordsIn(answer)).length === 1;
  const completed = [
    reason === "no_load" && isOneNumber && `${text} at ${answer}`,
    reason === "no_reps" && isOneNumber && `${text} for ${answer}`,
    reason === "no_exercise" && `${answer} ${text}`,
  ];
  const attempts = unique([
    answer,
    ...completed,
    about && `${about} ${answer}`,
    about && `${about} ${text} ${answer}`,
    `${text} ${answer}`,
  ]);
  const hasSubstance =
    heard.isDirect ||
    wordsWithNames(answer, heard.context.names).some(
      (word) => word.value !== undefined || word.lifts || modalityOf(word),
    );
  const words = attempts.find((attempt) => {
    const reading = attempt && hasSubstance ? readDictation(attempt, heard.context) : undefined;
    return (
      reading && standsAlone(reading) && reading.unparsed.length === 0 && (heard.isDirect || reading.notes.length === 0)
    );
  });
  return words ? { fragments: [{ text, words }] } : undefined;
}

/** Undefined when the words do not answer the question. */
export function readAnswer(ask: Holding, heard: Heard): Answer | "cancel" {
  if (meaningOf({ ...heard, isDirect: false }, { cancel: ["cancel"] })) return "cancel";
  switch (ask.topic) {
    case "athlete":
      return chooseAthlete(ask, heard);
    case "latePlan":
      return chooseDay(ask, heard);
    case "existing": {
      const action = meaningOf<"add" | "replace" | "cancel">(heard, {
        add: ["add"],
        replace: ["replace"],
        cancel: ["cancel"],
      });
      return action === "cancel" ? action : action && { existing: { action, version: ask.version } };
    }
    case "ambiguous":
      return confirmName(ask, heard);
    case "unknown":
      return explainNames(ask, heard);
    case "readings":
      return chooseReading(ask, heard);
    case "fragment":
      return completeFragment(ask, heard);
  }
}

/** A bare "no" to "is this right?" is understood, and still leaves the question open. */
export const isDenial = (text: string): boolean => meaningOf({ text, isDirect: false }, { no: ["no", "not"] }) === "no";
