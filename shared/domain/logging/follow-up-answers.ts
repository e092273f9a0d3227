import { readEfforts } from "../dictation/answers.ts";
import { isRpe } from "../dictation/limits.ts";
import { readDictation } from "../dictation/read.ts";
import type { Exercise } from "../exercises/exercise.ts";
import { type ExerciseEntry, type Workout, workingSets } from "../lifting/workout.ts";
import { type Heard, meaningOf } from "./answers.ts";
import { corrected } from "./corrected.ts";
import { readCorrection } from "./correction.ts";
import { detailsIn } from "./details.ts";
import { isUnrated } from "./follow-ups.ts";
import type { AskOf, FollowUp, Named } from "./questions.ts";
import { hasA, isA, numbersIn, wordsWithNames } from "./words.ts";

export interface FollowUpAnswer {
  /** It only fills what is still empty, or changes the very value that was asked about: never anything newer. */
  change?(workout: Workout): Workout;
  /** The lift whose load was put right. */
  fixedId?: string;
  savesAliases?: boolean;
  /** What the answer left open. */
  rest?: FollowUp;
}

const exercisesOf = (lifts: readonly Named[], { context }: Heard): Exercise[] =>
  lifts.flatMap(({ id }) => context.names.byId(id) ?? []);

function settleDoubt({ doubts }: AskOf<"misheard">, heard: Heard): FollowUpAnswer | undefined {
  const asked = exercisesOf(
    doubts.map(({ lift }) => lift),
    heard,
  );
  const correction = readCorrection(heard.text, heard.context, asked);
  const isFix = correction && (correction.to !== undefined || correction.unit || correction.restate);
  if (!isFix) return meaningOf(heard, { fine: ["yes", "pass", "keep"], wrong: ["no"] }) === "fine" ? {} : undefined;
  const [doubt, another] = doubts.filter(
    ({ lift, heard: { load } }) =>
      (correction.lifts?.some(({ id }) => id === lift.id) ?? true) && (correction.from ?? load) === load,
  );
  if (!doubt || another || (correction.field && !correction.restate && correction.field !== "load")) return undefined;
  const from = Math.abs(doubt.heard.load);
  const fix = { ...correction, lifts: exercisesOf([doubt.lift], heard), field: "load" as const, from };
  const others = doubts.filter((each) => each !== doubt);
  const rest: FollowUp | undefined = others.length > 0 ? { topic: "misheard", doubts: others } : undefined;
  if (fix.to === from && (fix.unit ?? doubt.heard.unit) === doubt.heard.unit) return { rest };
  const isAsAsked = ({ exerciseId, sets }: ExerciseEntry): boolean =>
    exerciseId === doubt.lift.id &&
    sets.some(({ load, unit }) => load === doubt.heard.load && unit === doubt.heard.unit);
  const change = (workout: Workout): Workout => {
    const at = workout.exercises.findLastIndex(isAsAsked);
    const line = { exercises: at < 0 ? [] : workout.exercises.slice(at, at + 1), cardio: [], notes: [] };
    const outcome = corrected(line, fix, heard.context);
    if (typeof outcome === "string") return workout;
    return { ...workout, exercises: workout.exercises.toSpliced(at, 1, ...outcome.content.exercises) };
  };
  return { change, fixedId: doubt.lift.id, rest };
}

/** One rating covers every working set, or only the last if the athlete says so; several go to the last sets in order. */
function rated(entry: ExerciseEntry, ratings: readonly number[], lastOnly: boolean): ExerciseEntry {
  let left = workingSets(entry).length;
  const sets = entry.sets.map((set) => {
    if (set.warmup) return set;
    return { ...set, rpe: ratings.at(-left--) ?? (ratings.length === 1 && !lastOnly ? ratings[0] : undefined) };
  });
  return { ...entry, sets };
}

function rateLifts({ lifts }: AskOf<"rpe">, heard: Heard): FollowUpAnswer | undefined {
  const { status, details } = readDictation(heard.text, heard.context);
  if (status === "none" && details.rpe)
    return { change: (workout) => ({ ...workout, rpe: workout.rpe ?? details.rpe }) };
  const words = wordsWithNames(heard.text, heard.context.names, exercisesOf(lifts, heard));
  const efforts = readEfforts(heard.text, heard.context);
  const ratings = efforts.length > 0 ? efforts : numbersIn(words);
  const strays = words.filter((word) => word.value === undefined && !word.lifts);
  const isPlain = efforts.length > 0 || strays.every((word) => isA(word, "filler", "rpe", "sets", "last", "feel"));
  if (ratings.length === 0 || !ratings.every(isRpe) || !isPlain) return undefined;

  const named = words.flatMap((word) =>
    word.lifts ? [lifts.find(({ id }) => word.lifts?.some((lift) => lift.id === id))] : [],
  );
  const order = named.length > 0 ? named : lifts;
  const isOneEach = ratings.length === order.length;
  if (order.includes(undefined) || !(isOneEach || order.length === 1 || ratings.length === 1)) return undefined;
  const ratingsOf = new Map(order.map((lift, at) => [lift?.id, isOneEach ? ratings.slice(at, at + 1) : ratings]));
  const change = (workout: Workout): Workout => ({
    ...workout,
    exercises: workout.exercises.map((entry) => {
      const given = ratingsOf.get(entry.exerciseId);
      return given && isUnrated(entry) ? rated(entry, given, hasA(words, "last")) : entry;
    }),
  });
  return { change };
}

function fillDetails({ text, context, isDirect }: Heard): FollowUpAnswer | undefined {
  const details = Object.entries(detailsIn(text, context, isDirect) ?? {});
  const change = (workout: Workout): Workout => ({
    ...workout,
    ...Object.fromEntries(details.filter(([key]) => workout[key as keyof Workout] === undefined)),
  });
  return details.length > 0 ? { change } : undefined;
}

/** Undefined when the words do not answer the question. Declining is an answer, and changes nothing. */
export function readFollowUpAnswer(ask: FollowUp, heard: Heard): FollowUpAnswer | undefined {
  if (ask.topic === "misheard") return settleDoubt(ask, heard);
  const declines = meaningOf({ ...heard, isDirect: false }, { declines: ["no", "not", "pass", "cancel", "keep"] });
  if (ask.topic === "alias") {
    const agrees = meaningOf(heard, { yes: ["yes", "keep"], no: ["no"] }) === "yes";
    return agrees || declines ? { savesAliases: agrees } : undefined;
  }
  if (declines) return {};
  return ask.topic === "rpe" ? rateLifts(ask, heard) : fillDetails(heard);
}
