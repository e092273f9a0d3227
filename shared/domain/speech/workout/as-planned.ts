// "As planned" means what the day held: a run, the programme's workout, or both.

import type { Sport } from "../../activity/recording.ts";
import type { Status } from "../../coaching/day/schema.ts";
import type { CardioEntry, PlannedExercise } from "../../lifting/workout.ts";
import { sportOfModality } from "../../load/accounts.ts";
import type { SpeechContext } from "../intent.ts";
import type { Tag } from "../lexicon/tags.ts";
import { type Clause, clausesIn } from "../talk/clauses.ts";
import { sportIn } from "../talk/sports.ts";
import { hasA, without } from "../words/lookup.ts";
import { is, isAny, isOneWord } from "../words/term.ts";
import { mentions, spanOf, type Utterance, utter, type WordClass } from "../words/utterance.ts";
import { type Read, readDictation } from "./read.ts";
import { writeCardio } from "./write.ts";

export interface PlannedDay {
  lifts: readonly PlannedExercise[];
  /** Undefined on a day with no lifting. */
  liftingStatus: Status | undefined;
  cardio: readonly { entry: CardioEntry; status: Status }[];
  /** The week's plan rests on too little to say that a day is not for lifting. */
  isGuess: boolean;
}

// biome-ignore format: a plain list
const PLAIN: WordClass[] = [
  "asPlanned", "everything", "did", "glue", "filler", "courtesy", "joinsClauses", "modality", "cardioVerb", "runKind", "longRun",
  "easyRun", "qualityRun", "anyRun", "anyRide", "anySwim", "workoutNoun", "sessionWord", "went", "runWalkName",
];

const isOpen = (status: Status | undefined): boolean => status === "planned" || status === "cancelled";

/** "Did my couch to 5k" is the day's run as planned. */
const sportMeant = (clause: Clause): Sport | undefined => (hasA(clause, "runWalkName") ? "run" : sportIn(clause));

/** The outings that a clause means, if it says nothing more than that they went as planned. */
function outingsMeant(clause: Clause, day: PlannedDay, isOfLifting: boolean): PlannedDay["cardio"] {
  if (without(clause, ...PLAIN).some((word) => !word.day)) return [];
  const sport = sportMeant(clause);
  if (sport) return day.cardio.filter(({ entry }) => sportOfModality(entry.modality) === sport).slice(0, 1);
  const isGuessed = day.isGuess && day.lifts.length > 0 && day.liftingStatus !== undefined;
  return isOfLifting || isGuessed
    ? []
    : day.cardio.filter(({ entry, status }) => isOpen(status) && !(day.isGuess && entry.modality === "other"));
}

/** A figure that the athlete gives holds in the place of the plan's. */
function spelledOut(
  { terms }: Utterance,
  { km, minutes, zone, modality }: CardioEntry,
  context: SpeechContext,
): string {
  const says = (...tags: Tag[]): boolean => terms.some((term) => isAny(term, tags));
  const own = says("kmWord", "k", "mileWord") || (!km && says("minuteWord", "hourWord"));
  return writeCardio(
    { modality, zone: says("zoneWord", "rpeWord") ? undefined : zone, ...(!own && { km, minutes }) },
    context,
  );
}

/** Reads a dictation, with "as planned" filled in. It is sure only when the day leaves one meaning. */
export function readAgainst(utterance: Utterance, context: SpeechContext, name?: string): Read {
  const { terms } = utterance;
  const isOfPlan =
    terms.some((term) => is(term, "asPlanned")) ||
    (terms.some((term) => term.modality === "run" && !isOneWord(term)) && mentions(utterance, "runWalkName"));
  const day = isOfPlan ? context.plannedDay?.(name) : undefined;
  if (!day) return readDictation(utterance, context);
  const namesLifting = name !== undefined || utterance.terms.some((term) => is(term, "name") && !is(term, "modality"));
  let [text, isSure] = [" ".repeat(utterance.start) + utterance.text.slice(utterance.start, utterance.end), true];
  for (const clause of clausesIn(utterance.words())
    .filter((each) => hasA(each, "asPlanned", "runWalkName"))
    .toReversed()) {
    const isGeneral = !sportMeant(clause) && !namesLifting && !context.plan;
    const outings = outingsMeant(clause, day, !isGeneral);
    const isWithLifting = isGeneral && day.lifts.length > 0 && isOpen(day.liftingStatus);
    if (outings.length === 0) {
      const isDue =
        day.liftingStatus === "planned" ||
        day.liftingStatus === "partly_done" ||
        (day.isGuess && day.cardio.every(({ entry }) => entry.modality === "other"));
      isSure &&= !isGeneral || isDue || day.lifts.length === 0;
      continue;
    }
    isSure &&= !isWithLifting && outings.every(({ status }) => status === "planned");
    const { start, end } = spanOf(clause);
    const kept = isWithLifting
      ? [text.slice(start, end)]
      : clause.filter((word) => word.day).map((word) => text.slice(word.start, word.end));
    const lines = outings.map(({ entry }) => spelledOut(utterance, entry, context));
    const lead = hasA(clause.slice(0, 1), "joinsClauses") ? ", " : "";
    text = `${text.slice(0, start)}${lead}${[...kept, ...lines].join(", ")}${text.slice(end)}`;
  }
  const isRewritten = text.trim() !== utterance.text.slice(utterance.start, utterance.end).trim();
  const plan = context.plan ?? day.lifts;
  const read = readDictation(isRewritten ? utter(text, utterance.names) : utterance, { ...context, plan });
  return { ...read, sure: read.sure && isSure };
}
