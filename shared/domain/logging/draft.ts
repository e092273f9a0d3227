import type { Details, DictatedExercise, Dictation, DictationContext, Unparsed } from "../dictation/dictation.ts";
import { readDictation } from "../dictation/read.ts";
import { writeSets } from "../dictation/write.ts";
import type { Exercise } from "../exercises/exercise.ts";
import { foldName } from "../exercises/folding.ts";
import type { Workout } from "../lifting/workout.ts";
import { unique } from "../lists.ts";
import type { Choices, Holding, Named, Spelling } from "./questions.ts";

/** What a dictation adds to a day. */
export type Content = Pick<Workout, "exercises" | "cardio" | "notes"> & Details;

/** A dictation under the answers given so far. */
export interface Draft {
  /** An exercise that is still in question has an empty id. */
  content: Content;
  kind: "lifting" | "cardio" | "skip" | "undecided" | "empty";
  unparsed: Unparsed[];
  /** The first thing about the words that still has to be asked. */
  ask?: Holding;
  /** Names that were not the table's own, by how each was settled. */
  spellings: (Spelling & { by: "plan" | "default" | "answer" })[];
}

export const namedIn = ({ language }: Pick<DictationContext, "language">, { id, names }: Exercise): Named => ({
  id,
  name: names[language],
});

function joined(reading: Dictation, piece: Dictation): Dictation {
  const exercises = [...reading.exercises];
  for (const entry of piece.exercises) {
    const at = exercises.findLastIndex(({ said }) => foldName(said) === foldName(entry.said));
    const earlier = exercises[at];
    if (earlier && !earlier.alternatives && !entry.alternatives) {
      exercises[at] = { ...earlier, ...entry, sets: [...earlier.sets, ...entry.sets] };
    } else exercises.push(entry);
  }
  return {
    ...reading,
    exercises,
    cardio: [...reading.cardio, ...piece.cardio],
    details: { ...reading.details, ...piece.details },
    notes: [...reading.notes, ...piece.notes],
  };
}

function withFragments(reading: Dictation, choices: Choices, context: DictationContext): Dictation {
  let whole: Dictation = { ...reading, unparsed: [] };
  for (const fragment of reading.unparsed) {
    const choice = choices.fragments.find(({ text }) => text === fragment.text);
    if (!choice) whole = { ...whole, unparsed: [...whole.unparsed, fragment] };
    else if (choice.words) whole = joined(whole, readDictation(choice.words, context));
    else if (choice.asNote) whole = { ...whole, notes: [...whole.notes, fragment.text] };
  }
  return whole;
}

const readingKey = ({ said, sets }: DictatedExercise): string => `${foldName(said)}: ${writeSets(sets, "kg")}`;

function settled(entry: DictatedExercise, choices: Choices, { names }: DictationContext): DictatedExercise {
  const chosenId = choices.names.find(({ said }) => foldName(said) === foldName(entry.said))?.exerciseId;
  const exercise = names.byId(chosenId ?? "");
  const sets = choices.readings.find(({ key }) => key === readingKey(entry))?.sets;
  return {
    ...entry,
    ...(exercise && { naming: { kind: "known", exercise, by: "name" } }),
    ...(sets && { sets, alternatives: undefined }),
  };
}

function firstAsk(entries: DictatedExercise[], unparsed: Unparsed[], context: DictationContext): Holding | undefined {
  const named = (exercise: Exercise): Named => namedIn(context, exercise);
  for (const { said, naming } of entries) {
    if (naming.kind === "ambiguous") return { topic: "ambiguous", said, candidates: naming.candidates.map(named) };
  }
  const unknown = entries.flatMap(({ said, naming }) => (naming.kind === "unknown" ? [{ said, ...naming }] : []));
  const names = [...new Map(unknown.map(({ said }) => [foldName(said), said])).values()];
  if (names.length > 0) {
    return { topic: "unknown", names, near: names.length === 1 ? (unknown[0]?.near.map(named) ?? []) : [] };
  }
  const twofold = entries.find(({ alternatives }) => alternatives?.length);
  if (twofold) {
    const readings = [twofold.sets, ...(twofold.alternatives ?? [])];
    return { topic: "readings", key: readingKey(twofold), name: twofold.said, readings };
  }
  return unparsed[0] && { topic: "fragment", ...unparsed[0] };
}

function spellingsOf(entries: DictatedExercise[], choices: Choices, context: DictationContext): Draft["spellings"] {
  const matched = choices.names.filter(({ meaning }) => meaning === "matched").map(({ said }) => foldName(said));
  const spellings = entries.flatMap(({ said, naming }): Draft["spellings"] => {
    if (naming.kind !== "known") return [];
    const by = matched.includes(foldName(said)) ? "answer" : naming.by;
    return by === "name" ? [] : [{ said, lift: namedIn(context, naming.exercise), by }];
  });
  return [...new Map(spellings.map((spelling) => [foldName(spelling.said), spelling])).values()];
}

function kindOf({ status, unparsed, cardio, notes }: Dictation, lifts: number, wasTrimmed: boolean): Draft["kind"] {
  if (status === "skipped") return "skip";
  if (lifts > 0 || unparsed.some(({ reason }) => reason === "no_plan")) return "lifting";
  if (unparsed.length > 0) return "undecided";
  if (cardio.length > 0) return "cardio";
  return notes.length > 0 && !wasTrimmed ? "lifting" : "empty";
}

export function draftOf(reading: Dictation, choices: Choices, context: DictationContext): Draft {
  const whole = withFragments(reading, choices, context);
  const leftOut = choices.names.filter(({ meaning }) => meaning === "left_out").map(({ said }) => foldName(said));
  const isLeftOut = ({ said }: DictatedExercise): boolean => leftOut.includes(foldName(said));
  const entries = whole.exercises.filter((entry) => !isLeftOut(entry)).map((entry) => settled(entry, choices, context));
  // What the athlete leaves out of the exercises still keeps its numbers.
  const asNotes = whole.exercises
    .filter(isLeftOut)
    .map(({ said, sets }) => `${said}: ${writeSets(sets, context.unit)}`);
  const exercises = entries.map(({ said, naming, sets, miss, note }) => {
    const { id, name } = naming.kind === "known" ? namedIn(context, naming.exercise) : { id: "", name: said };
    return { exerciseId: id, name, sets, miss, note };
  });
  return {
    content: { ...whole.details, exercises, cardio: whole.cardio, notes: unique([...whole.notes, ...asNotes]) },
    kind: kindOf(whole, entries.length, asNotes.length > 0),
    unparsed: whole.unparsed,
    ask: firstAsk(entries, whole.unparsed, context),
    spellings: spellingsOf(entries, choices, context),
  };
}
