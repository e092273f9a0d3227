import { exerciseNamed } from "../../../lifting/household-table.ts";
import { sortBy } from "../../../lists.ts";
import type { AskOf, Choices, NameChoice } from "../../../logging/questions.ts";
import { hasA, isA, listedIn, placeOf, without } from "../../words/lookup.ts";
import { withLifts } from "../../words/names.ts";
import type { Utterance, Word } from "../../words/utterance.ts";
import { lengthOfName, said } from "../../words/utterance.ts";
import { CONVERSATIONAL, isYes, meaningOf, placeIn } from "./choosing.ts";
import type { Reply } from "./read.ts";

// Answers about the names of exercises.

export function confirmName(
  { said: name, candidates }: AskOf<"ambiguous">,
  { utterance, isDirect }: Reply,
): Partial<Choices> | undefined {
  const { names, text } = utterance;
  const offered = candidates.flatMap(({ id }) => names.byId(id) ?? []);
  const all = utterance.words();
  const words = without(
    withLifts(utterance, all, (word) => !isA(word, "N", "ordinal", "pass")),
    ...CONVERSATIONAL,
  );
  const lifts = words.length === 1 && !hasA(all, "denial") ? (words[0]?.lifts ?? []) : [];
  const [named, another] = lifts.length > 1 ? lifts.filter((lift) => offered.includes(lift)) : lifts;
  const exercise =
    names.byId(text) ??
    (another ? undefined : named) ??
    exerciseNamed(names, `${name} ${text}`) ??
    offered[placeIn(all) ?? (isYes(all, isDirect) ? 0 : -1)];
  if (exercise) return { names: [{ said: name, meaning: "confirmed", exerciseId: exercise.id }] };
  return meaningOf(all, isDirect, { pass: ["pass"] }) && { names: [{ said: name, meaning: "left_out" }] };
}

function explanationIn(utterance: Utterance, words: readonly Word[]): Omit<NameChoice, "said"> | undefined {
  const [word, another] = without(withLifts(utterance, words), "glue", "yes", "no", "logging");
  const exercise =
    utterance.names.byId(said(utterance, words)) ?? (!another && word?.lifts?.length === 1 ? word.lifts[0] : undefined);
  if (exercise) return { meaning: "matched", exerciseId: exercise.id };
  const meaning = meaningOf<"new" | "left_out">(
    words,
    false,
    { new: ["add", "keep"], left_out: ["pass"] },
    { new: ["yes"], left_out: ["no"] },
  );
  return meaning && { meaning };
}

/** The words of a part with the name that it opens with, or holds, taken out. */
function withoutName(utterance: Utterance, part: readonly Word[], name: string): Word[] | undefined {
  for (const [from] of part.entries()) {
    const length = lengthOfName(utterance, part.slice(from), name);
    if (length > 0) return part.toSpliced(from, length);
  }
  return undefined;
}

/** One verdict for each name: in order, by its place, or beside the name. */
export function verdictsOn(
  names: readonly string[],
  utterance: Utterance,
  words: readonly Word[],
): NameChoice[] | undefined {
  const parts = listedIn(words, "and");
  const choices = parts.flatMap((part, index) => {
    const ordinal = part.find((word) => placeOf(word) >= 0 || isA(word, "last"));
    const place = ordinal ? placeOf(ordinal) : index;
    const placed = ordinal || parts.length === names.length ? names.at(place) : undefined;
    const readings = [
      ...sortBy(names, ({ length }) => -length).map((name) => ({ name, rest: withoutName(utterance, part, name) })),
      { name: placed, rest: part.filter((word) => word !== ordinal && word.value !== 1 && !isA(word, "oneWord")) },
    ];
    for (const { name, rest } of readings) {
      const explanation = name && rest && explanationIn(utterance, rest);
      if (explanation) return [{ said: name, ...explanation }];
    }
    return [];
  });
  return choices.length > 0 && choices.length === parts.length ? choices : undefined;
}

/** "Add", or one verdict for each name. Names left over are asked about again. */
export function explainNames({ names }: AskOf<"unknown">, { utterance }: Reply): Partial<Choices> | undefined {
  const whole = explanationIn(utterance, utterance.words());
  if (whole && (names.length === 1 || whole.meaning !== "matched"))
    return { names: names.map((name) => ({ said: name, ...whole })) };
  const choices = verdictsOn(names, utterance, utterance.words());
  return choices && { names: choices };
}
