import { HOUR_MS } from "../../domain/calendar.ts";
import { readNumbers } from "../../domain/dictation/answers.ts";
import { isDenial } from "../../domain/logging/answers.ts";
import { announcesCorrection } from "../../domain/logging/correction.ts";
import { statesDetail } from "../../domain/logging/details.ts";
import { housemateAskedOf, readHistoryQuestion } from "../../domain/logging/history-question.ts";
import type { Ask } from "../../domain/logging/questions.ts";
import { type Reading, readWorkout } from "../../domain/logging/reading.ts";
import type { LogResult } from "../../domain/logging/result.ts";
import { readSmallTalk, tellsOfIllness } from "../../domain/logging/small-talk.ts";
import { hasA, isUndo, namesLift, standsAlone, wordsIn } from "../../domain/logging/words.ts";
import { wordNarrowed } from "../../messages/logging/question.ts";
import { asReply, type Voice } from "../../messages/logging/voice.ts";
import { type Conversation, getConversation } from "../../store/conversation.ts";
import { getDictation, type StoredDictation } from "../../store/dictations.ts";
import { runSpokenCommand } from "../spoken.ts";
import { carryOn, isAnsweredBy, takeAnswer } from "./answer.ts";
import { correct } from "./correct.ts";
import { recall } from "./recall.ts";
import { notAWorkout, record } from "./record.ts";
import { admit, RETRY_MS } from "./retry.ts";
import { readScene, type Scene } from "./scene.ts";
import { finish, isAsking, type Outcome, type Turn } from "./turn.ts";
import { undo } from "./undo.ts";

/** Later than this, a question can only be answered by its dictation's id. */
const NEXT_SAID_MS = 12 * HOUR_MS;

/** The dictation that the next thing said may be meant for. */
async function lastAsked({ deps, speaker }: Turn, { open }: Conversation): Promise<StoredDictation | null> {
  const isRecent = open && deps.clock.nowMs() - open.atMs <= NEXT_SAID_MS;
  return isRecent ? getDictation(deps.table, speaker.id, open.dictationId) : null;
}

/** Null unless the words answer the last question asked, or repeat the answer that was just taken. */
async function asNextSaid(
  turn: Turn,
  { words: text }: StoredDictation,
  asked: StoredDictation,
  { open, steps }: Conversation,
): Promise<LogResult | null> {
  if (isAnsweredBy(turn, asked)) return asked.finished ? (asked.result ?? null) : carryOn(turn, asked);
  if (isUndo(text) && (steps.at(-1)?.atMs ?? 0) > (open?.atMs ?? 0)) return null;
  const last = asked.answers.at(-1);
  const isRepeat = last?.text === text && turn.deps.clock.nowMs() - Date.parse(last.at) <= RETRY_MS && !isUndo(text);
  if (!asked.finished) return isRepeat ? carryOn(turn, asked) : null;
  const result = isAsking(asked) ? await takeAnswer(turn, asked, text, false) : null;
  return result ?? (isRepeat && !announcesCorrection(text) ? (asked.result ?? null) : null);
}

/** An answer gone wrong is no new dictation: names without numbers to a question about names, or a feel of 7. */
function isScrap(text: string, reading: Reading, { context }: Scene, ask: Ask | undefined): boolean {
  if (reading.status !== "done" || standsAlone(reading)) return false;
  if (ask?.topic === "details") return hasA(wordsIn(text), "feel") && !namesLift(text, context.names);
  return (ask?.topic === "unknown" || ask?.topic === "ambiguous") && readNumbers(text).length === 0;
}

/** Null when the words are neither a command, a question, a correction nor a workout. */
async function outcomeOf(
  turn: Turn,
  dictation: StoredDictation,
  { scene, conversation, ask }: { scene: Scene; conversation: Conversation; ask: Ask | undefined },
): Promise<Outcome | null> {
  const { deps, speaker, preview, fullAccess, operationId } = turn;
  const { words: text, today } = dictation;
  const { voice, context } = scene;
  const said = (line: string): Outcome => ({ voice, status: "not_a_workout", lines: [line] });
  const utterance = { text, date: dictation.date ?? today, preview, fullAccess, operationId };
  const reply = scene.isOwn ? await runSpokenCommand(deps, speaker, utterance) : null;
  if (reply !== null) return { ...said(reply), isCommand: true };

  const reading = readWorkout(text, context);
  const question = standsAlone(reading) ? null : readHistoryQuestion(text, context.names, utterance.date);
  const other = question && housemateAskedOf(text, turn.housemates);
  if (other) return said(voice.say.logging.historyIsPrivate(other.name));
  if (question) return recall(deps, scene, question, utterance.date);
  const correction = await correct(turn, dictation, { scene, conversation, reading });
  if (correction) return correction;
  const talk = standsAlone(reading) || reading.status === "skipped" ? undefined : readSmallTalk(text);
  if (talk && !(talk === "stray" && ask)) return said(voice.say.logging.smallTalk[talk]);
  const isNothing = reading.status === "none" || reading.status === "too_long" || isScrap(text, reading, scene, ask);
  if (reading.status === "none" && !ask && tellsOfIllness(text)) return said(voice.say.logging.unwell);
  return isNothing ? null : record(turn, dictation, scene, reading);
}

/** The open question once more, after words that did not answer it. */
export function askedAgain(voice: Voice, { ask, result }: StoredDictation, text: string): string {
  const narrowed = ask && isDenial(text) ? wordNarrowed(voice, ask) : undefined;
  return narrowed ?? asReply([voice.say.logging.notUnderstood, result?.question?.prompt]);
}

export async function hear(turn: Turn, fresh: StoredDictation): Promise<LogResult> {
  const [dictation, conversation] = await Promise.all([
    admit(turn, fresh),
    getConversation(turn.deps.table, turn.speaker.id),
  ]);
  if (dictation.finished && dictation.result) return dictation.result;
  if (dictation.answers.length > 0) return carryOn(turn, dictation);
  const [asked, scene] = await Promise.all([
    lastAsked(turn, conversation),
    readScene(turn, dictation.athleteId, dictation.today),
  ]);
  const answered = asked && (await asNextSaid(turn, dictation, asked, conversation));
  if (answered) return answered;
  if (isUndo(dictation.words)) return undo(turn, dictation, conversation);
  // Duration and feel are asked once, so they are pressed only after an attempt to give them.
  const ask =
    isAsking(asked) && (asked.ask.topic !== "details" || statesDetail(dictation.words)) ? asked.ask : undefined;
  const outcome = await outcomeOf(turn, dictation, { scene, conversation, ask });
  const unread = notAWorkout(scene);
  const lines = asked && ask ? [askedAgain(scene.voice, asked, dictation.words)] : unread.lines;
  return finish(turn, dictation, outcome ?? { ...unread, lines, isUnread: !isDenial(dictation.words) });
}
