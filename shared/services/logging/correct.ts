// Decides whether words are about a logged workout, and about which.

import { type Amendment, readAmendment, readDeletion } from "../../domain/logging/amendment.ts";
import { cardioInstead, restatesCardio } from "../../domain/logging/cardio-again.ts";
import {
  announcesCorrection,
  onlyNames,
  readCorrection,
  readNewName,
  statesValue,
} from "../../domain/logging/correction.ts";
import { type Place, readPlace } from "../../domain/logging/place.ts";
import type { Reading } from "../../domain/logging/reading.ts";
import { readSubject, type Subject } from "../../domain/logging/subject.ts";
import { hasA, MAX_REMARK_CHARS, namesLift, standsAlone, wordsIn } from "../../domain/logging/words.ts";
import type { Conversation } from "../../store/conversation.ts";
import type { StoredDictation } from "../../store/dictations.ts";
import { getProgramme } from "../../store/programme.ts";
import { amend } from "./amend.ts";
import { hasChange } from "./change.ts";
import { type LastWorkout, lastWorkoutsOf, type Wanted } from "./last-workout.ts";
import { move } from "./move.ts";
import { readScene, type Scene } from "./scene.ts";
import type { Outcome, Turn } from "./turn.ts";

/** Up to this long, words that open like a correction and hold no whole set are taken for one that failed. */
const FAILED_CORRECTION_WORDS = 10;

interface Known {
  scene: Scene;
  conversation: Conversation;
  reading: Reading;
}

const refusal = ({ voice }: Scene, line: string): Outcome => ({ voice, status: "not_a_workout", lines: [line] });

/** A date sent beside the words is the addressed athlete's, like one that a deletion names. */
const wantedBy = ({ speaker }: Turn, { athleteId, date, today }: StoredDictation, named: Place = {}): Wanted => ({
  athleteId: named.athleteId ?? athleteId,
  date: named.date ?? date,
  today,
  isAnyones: athleteId === speaker.id && !date && !named.athleteId,
});

/** Only the speaker's own, and never a day that was neither named nor just dictated. */
async function remove(turn: Turn, dictation: StoredDictation, known: Known, athleteId?: string): Promise<Outcome> {
  const { scene, conversation } = known;
  const { logging } = scene.voice.say;
  const [last] = await lastWorkoutsOf(turn, wantedBy(turn, dictation, { athleteId }), conversation);
  if (last && last.athleteId !== turn.speaker.id) return refusal(scene, logging.deleteIsPrivate);
  const outcome = last?.isFresh && (await amend(turn, dictation, { scene, last, programmed: [] }, { kind: "delete" }));
  return outcome && typeof outcome !== "string" ? outcome : refusal(scene, logging.nothingToDelete);
}

/** The last workout, unless a "no" names a lift or sport that only the one dictated before it has. */
function meantOf([last, earlier]: LastWorkout[], { id }: StoredDictation, words: string, { context }: Scene) {
  const correction = last && earlier && announcesCorrection(words) && readCorrection(words, context, []);
  if (!last || !earlier || !correction || correction.removes || hasChange(last.workout, id)) return last;
  const has = ({ workout: { exercises, cardio } }: LastWorkout): boolean =>
    exercises.some(({ exerciseId }) => correction.lifts?.some((lift) => lift.id === exerciseId)) ||
    cardio.some(({ modality }) => modality === correction.modality);
  return correction.to !== undefined && !has(last) && has(earlier) ? earlier : last;
}

function amendmentIn(
  { words }: StoredDictation,
  { rest }: Subject,
  { scene, reading }: Known,
  last: LastWorkout | undefined,
  programmed: readonly string[],
): Amendment | null {
  const name = readNewName(words, programmed);
  if (name) return { kind: "rename", name };
  const followsCardio = last?.isFresh && last.steps[0]?.brought === "cardio";
  const correction = followsCardio && cardioInstead(words, reading, last.workout.cardio);
  if (correction) return { kind: "fix", correction };
  return readAmendment(rest, scene.context, { workout: last?.workout, isFresh: last?.isFresh ?? false });
}

async function correctLast(turn: Turn, dictation: StoredDictation, known: Known, subject: Subject) {
  const { reading, conversation } = known;
  const words = subject.rest;
  const candidates = await lastWorkoutsOf(turn, wantedBy(turn, dictation, subject), conversation);
  const last = meantOf(candidates, dictation, words, known.scene);
  const isOtherDay = last?.workout.date !== (subject.date ?? dictation.date ?? dictation.today);
  // With its distance and time, "the run was 8k in 45 minutes" is as likely today's as yesterday's.
  if (isOtherDay && !announcesCorrection(words) && reading.cardio.some(({ km, minutes }) => km && minutes)) return null;
  const isElsewhere = last && last.athleteId !== known.scene.athlete.id;
  const scene = isElsewhere ? await readScene(turn, last.athleteId, dictation.today) : known.scene;
  const { logging } = scene.voice.say;

  const programmed = (await getProgramme(turn.deps.table, scene.athlete.id))?.workouts.map(({ name }) => name) ?? [];
  const [isFresh, isAnnounced] = [last?.isFresh ?? false, announcesCorrection(words)];
  const amendment = amendmentIn(dictation, subject, { ...known, scene }, last, programmed);
  if (subject.date && amendment?.kind === "fix" && onlyNames(amendment.correction))
    return refusal(scene, logging.howToMove);
  const isWorkout = standsAlone(reading) || reading.status === "skipped";
  if (!amendment) {
    const isBroken =
      isAnnounced && isFresh && !isWorkout && (reading.status === "done" || namesLift(words, scene.context.names));
    return isBroken && wordsIn(words).length <= FAILED_CORRECTION_WORDS
      ? refusal(scene, logging.correctionUnmatched)
      : null;
  }
  // Logged as new, "no, the run was 7k" would count a run twice.
  const mayBeNew = isWorkout && !(isAnnounced && reading.exercises.length === 0 && statesValue(words));
  if (!last) return mayBeNew ? null : refusal(scene, logging.nothingToCorrect);
  const outcome = await amend(turn, dictation, { scene, last, programmed }, amendment);
  if (outcome === "which") return refusal(scene, logging.correctionUnclear);
  if (outcome !== "no_match") return outcome;
  return mayBeNew || !isAnnounced ? null : refusal(scene, logging.correctionUnmatched);
}

/** Null when the words are not about a logged workout. Those that stand alone and match nothing are a workout after all. */
export async function correct(turn: Turn, dictation: StoredDictation, known: Known): Promise<Outcome | null> {
  const { words, today } = dictation;
  const { reading, scene, conversation } = known;
  if (words.length > MAX_REMARK_CHARS || (reading.adds && !statesValue(words) && !hasA(wordsIn(words), "not", "didnt")))
    return null;
  const isUnannounced = standsAlone(reading) && !announcesCorrection(words);
  if (isUnannounced && (reading.cardio.length === 0 || !statesValue(words))) return null;
  const people = [turn.speaker, ...turn.housemates];
  const subject = readSubject(words, today, people);
  if (isUnannounced && !restatesCardio(subject, reading)) return null;
  const deletion = readDeletion(words, scene.context);
  if (deletion) return remove(turn, { ...dictation, date: deletion.date ?? dictation.date }, known, subject.athleteId);

  const place = readPlace(words, today, people);
  if (!place) return correctLast(turn, dictation, known, subject);
  const [last] = await lastWorkoutsOf(turn, wantedBy(turn, dictation), conversation);
  // A name or a day by itself may be the start of something else.
  return last && wordsIn(words).length > 1 ? move(turn, dictation, last, place) : null;
}
