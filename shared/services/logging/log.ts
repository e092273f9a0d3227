// The two ways into the conversation: something said, and an answer to a question.

import * as z from "zod";
import type { Athlete } from "../../domain/athlete/athlete.ts";
import { dateSchema, HOUR_MS, toInstant } from "../../domain/calendar.ts";
import { MAX_DICTATION_CHARS } from "../../domain/dictation/dictation.ts";
import { readDictation } from "../../domain/dictation/read.ts";
import { foldName } from "../../domain/exercises/folding.ts";
import { createNameTable } from "../../domain/exercises/name-table.ts";
import { learnedActions } from "../../domain/learning/actions.ts";
import { personCalled, readOpening } from "../../domain/logging/addressee.ts";
import { announcesCorrection } from "../../domain/logging/correction.ts";
import { readHistoryQuestion } from "../../domain/logging/history-question.ts";
import { NO_CHOICES } from "../../domain/logging/questions.ts";
import type { LogResult } from "../../domain/logging/result.ts";
import { isUndo, standsAlone, wordsIn } from "../../domain/logging/words.ts";
import { messagesFor } from "../../messages/catalogue.ts";
import { excerpt } from "../../messages/excerpt.ts";
import { asReply } from "../../messages/logging/voice.ts";
import { randomId } from "../../platform/ids.ts";
import { listHousemates } from "../../store/athletes.ts";
import { type Conversation, getConversation } from "../../store/conversation.ts";
import { getDictation, type StoredDictation } from "../../store/dictations.ts";
import { dateOfWorkout } from "../../store/workouts.ts";
import type { Deps } from "../deps.ts";
import { notFound, Refusal } from "../refusal.ts";
import { runSpokenCommand } from "../spoken.ts";
import { refuseFutureDate, todayOf } from "../today.ts";
import { carryOn, isOwnDictation, takeAnswer } from "./answer.ts";
import { correct } from "./correct.ts";
import { recall } from "./recall.ts";
import { notAWorkout, record } from "./record.ts";
import { admit, RETRY_MS } from "./retry.ts";
import { addressee, readScene } from "./scene.ts";
import { finish, isAsking, type Outcome, type Turn } from "./turn.ts";
import { undo } from "./undo.ts";

/** Later than this, a question can only be answered by its dictation's id. */
const NEXT_SAID_MS = 12 * HOUR_MS;

const words = z.string().trim().min(1).max(MAX_DICTATION_CHARS);

export const logInputSchema = z.object({
  text: words,
  date: dateSchema.optional(),
  /** A housemate's id or name. */
  athlete: z.string().trim().max(80).optional(),
});
export type LogInput = z.infer<typeof logInputSchema>;

export const answerInputSchema = z.object({
  answer: z.union([words, z.number().transform(String)]),
  questionId: z.string().max(200).optional(),
});
export type AnswerInput = z.infer<typeof answerInputSchema>;

export interface LogOptions {
  /** Give the result, and store nothing. */
  preview?: boolean;
  /** False for a token limited to logging and advice. */
  fullAccess: boolean;
}

async function turnOf(deps: Deps, speaker: Athlete, { preview = false, fullAccess }: LogOptions): Promise<Turn> {
  return { deps, speaker, preview, fullAccess, housemates: await listHousemates(deps.table, speaker) };
}

function dictationOf(turn: Turn, { text, date, athlete: called }: LogInput): StoredDictation {
  const { deps, speaker } = turn;
  const people = [speaker, ...turn.housemates];
  const named = called ? personCalled(people, called) : undefined;
  if (called && !named) throw new Refusal("not_found", (say) => say.logging.noSuchAthlete(excerpt(called)));
  const opening = readOpening(text, named ? [named] : people, (name) => createNameTable().match(name) !== undefined);
  const athlete = addressee(turn, (named ?? opening.person ?? speaker).id);
  const stated = date ?? opening.date;
  if (stated) refuseFutureDate(deps, athlete, stated);
  const snippet = learnedActions(speaker, "snippet").findLast(
    ({ phrase }) => foldName(phrase) === foldName(opening.words),
  );
  const today = todayOf(deps, athlete);
  return {
    id: `${today}-${randomId()}`,
    at: toInstant(deps.clock.nowMs()),
    text,
    words: snippet?.expansion ?? opening.words,
    athleteId: athlete.id,
    today,
    date: stated,
    choices: NO_CHOICES,
    answers: [],
    finished: false,
  };
}

/** Null unless the words answer the last question asked, or repeat the answer that was just taken. */
async function asNextSaid(
  turn: Turn,
  { words: text }: StoredDictation,
  { open, steps }: Conversation,
): Promise<LogResult | null> {
  const { table, clock } = turn.deps;
  if (!open || clock.nowMs() - open.atMs > NEXT_SAID_MS) return null;
  if (isUndo(text) && (steps.at(-1)?.atMs ?? 0) > open.atMs) return null;
  const asked = await getDictation(table, turn.speaker.id, open.dictationId);
  const last = asked?.answers.at(-1);
  const isRepeat = last?.text === text && clock.nowMs() - Date.parse(last.at) <= RETRY_MS && !isUndo(text);
  if (asked && !asked.finished) return isRepeat ? carryOn(turn, asked) : null;
  const result = isAsking(asked) ? await takeAnswer(turn, asked, text, false) : null;
  return result ?? (isRepeat && !announcesCorrection(text) ? (asked?.result ?? null) : null);
}

async function outcomeOf(turn: Turn, dictation: StoredDictation, conversation: Conversation): Promise<Outcome> {
  const { deps, speaker, preview, fullAccess } = turn;
  const { words: text, today } = dictation;
  const scene = await readScene(turn, dictation.athleteId, today);
  const utterance = { text, date: dictation.date ?? today, preview, fullAccess };
  const reply = scene.isOwn ? await runSpokenCommand(deps, speaker, utterance) : null;
  if (reply !== null) return { voice: scene.voice, status: "not_a_workout", lines: [reply] };

  const reading = readDictation(text, scene.context);
  const question = standsAlone(reading) ? null : readHistoryQuestion(text, scene.context.names);
  if (question) return recall(deps, scene, question, utterance.date);
  const correction = await correct(turn, dictation, { scene, conversation, standsAlone: standsAlone(reading) });
  if (correction) return correction;
  return reading.status === "done" || reading.status === "skipped"
    ? record(turn, dictation, scene, reading)
    : notAWorkout(scene);
}

async function hear(turn: Turn, input: LogInput): Promise<LogResult> {
  const [dictation, conversation] = await Promise.all([
    admit(turn, dictationOf(turn, input)),
    getConversation(turn.deps.table, turn.speaker.id),
  ]);
  if (dictation.finished && dictation.result) return dictation.result;
  if (dictation.answers.length > 0) return carryOn(turn, dictation);
  const answered = await asNextSaid(turn, dictation, conversation);
  if (answered) return answered;
  if (isUndo(dictation.words)) return undo(turn, dictation, conversation);
  return finish(turn, dictation, await outcomeOf(turn, dictation, conversation));
}

/** A workout, a skip, a correction, "undo", a question about history, a spoken command, or the last question's answer. */
export const logText = async (deps: Deps, speaker: Athlete, input: LogInput, options: LogOptions): Promise<LogResult> =>
  hear(await turnOf(deps, speaker, options), input);

/** Words that answer nothing but can stand alone, such as "undo" or "I also ran 5k", are taken as newly said. */
export async function answerQuestion(
  deps: Deps,
  speaker: Athlete,
  dictationId: string,
  { answer: text, questionId }: AnswerInput,
  options: Pick<LogOptions, "fullAccess">,
): Promise<LogResult> {
  const [turn, dictation] = await Promise.all([
    turnOf(deps, speaker, options),
    getDictation(deps.table, speaker.id, dictationId),
  ]);
  if (!dictation?.result) throw notFound();
  if (!dictation.finished) return carryOn(turn, dictation);
  const { result, stored } = dictation;
  const { logging } = messagesFor(speaker.language);
  const last = dictation.answers.at(-1);
  const repeated = (line: string): LogResult => ({ ...result, reply: asReply([line, result.question?.prompt]) });
  if (!isAsking(dictation) || (questionId !== undefined && questionId !== result.question?.id)) {
    return last?.text === text && (questionId ?? last.questionId) === last.questionId
      ? result
      : repeated(logging.alreadyAnswered);
  }
  const answered = await takeAnswer(turn, dictation, text, true);
  if (answered) return answered;
  if (last?.text === text && questionId === undefined) return result;

  const { context } = await readScene(turn, result.athlete, dictation.today);
  const corrects = stored && (isUndo(text) || (announcesCorrection(text) && wordsIn(text).length > 2));
  if (!corrects && !isOwnDictation({ text, context })) return repeated(logging.notUnderstood);
  const namesDay = readDictation(text, context).date !== undefined;
  const date = namesDay ? undefined : stored ? dateOfWorkout(stored.workoutId) : dictation.date;
  return hear(turn, { text, date, athlete: result.athlete });
}
