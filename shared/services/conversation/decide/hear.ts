import { HOUR_MS } from "../../../domain/calendar.ts";
import { workoutOf } from "../../../domain/conversation/conversation.ts";
import { type Asking, isAsking, type StoredDictation } from "../../../domain/conversation/dictation.ts";
import { dateOfWorkout } from "../../../domain/lifting/workout.ts";
import { isFollowUp } from "../../../domain/logging/questions.ts";
import type { LogResult } from "../../../domain/logging/result.ts";
import type { Meaning } from "../../../domain/speech/intent.ts";
import { understand } from "../../../domain/speech/understand.ts";
import { standsAlone } from "../../../domain/speech/workout/reading.ts";
import { excerpt } from "../../../messages/excerpt.ts";
import { asReply } from "../../../messages/logging/voice.ts";
import { notFound } from "../../refusal.ts";
import type { Arrival } from "../input.ts";
import { actOn } from "./act.ts";
import { type Outcome, onlySaid } from "./outcome.ts";
import { asItStands, repeatsAnswer, retryOf, SHORTEST_SET_MS } from "./repeats.ts";
import { withModel } from "./rewrite.ts";
import { dictationOf } from "./said.ts";
import { sceneOf } from "./scene.ts";
import { askingScene, questionOf, surroundingsOf } from "./speech-context.ts";
import { askedAgain, type Heard, smallTalk } from "./talk.ts";
import { underWayIn } from "./under-way.ts";
import type { World } from "./world.ts";

// The two ways into the conversation: something said, and the answer to a question.

/** Later than this, a question can only be answered by its dictation's id. */
const NEXT_SAID_MS = 12 * HOUR_MS;

const isJustAsked = ({ nowMs }: World, { at, answers }: Asking): boolean =>
  nowMs - Date.parse(answers.at(-1)?.at ?? at) <= SHORTEST_SET_MS;

/** A workout that was just logged for a housemate may be given the name of one in their programme. */
function housemateWorkoutNames(world: World): string[] {
  const step = world.conversation.steps.at(-1);
  const athleteId = (step && workoutOf(step)?.athleteId) ?? world.speaker.id;
  return athleteId === world.speaker.id ? [] : (world.programme(athleteId)?.workouts.map(({ name }) => name) ?? []);
}

/** A new dictation takes the floor from one that waits, which the athlete may think is logged. */
function withReminder(outcome: Outcome, { scene, asked }: Heard): Outcome {
  const takesFloor = outcome.ask || (outcome.step?.brought && !outcome.stored?.isCorrection);
  if (!takesFloor || !asked || isFollowUp(asked.ask) || outcome.dictation?.id === asked.id) return outcome;
  return { ...outcome, lines: [...outcome.lines, scene.voice.say.logging.stillWaiting(excerpt(asked.words))] };
}

/** Figures beside a statement may be a workout that was not understood, which the athlete would think is logged. */
function leftOver({ scene }: Heard, meanings: readonly Meaning[], unread: readonly string[]): Outcome[] {
  const isStated = meanings.some(
    ({ kind }) => kind === "symptom" || kind === "hrv" || kind === "break" || kind === "rating",
  );
  const figures =
    isStated && !meanings.some((meaning) => "reading" in meaning) ? unread.filter((text) => /\d/.test(text)) : [];
  return figures.map((text) => onlySaid(scene, scene.voice.say.logging.leftOver(excerpt(text.replace(/ {2,}/g, " ")))));
}

function outcomesOf(world: World, heard: Heard, meanings: readonly Meaning[]): Outcome[] {
  const [only, another] = meanings;
  // Words that correct nothing in the log may be a workout, which a model may then read.
  const isCorrection = only?.kind === "correction" && !another;
  const corrections = isCorrection ? actOn(world, world.said, heard, [{ ...only, otherwise: undefined }]) : [];
  if (corrections.length > 0) return corrections;
  const rest = !isCorrection ? meanings : only.otherwise ? [only.otherwise] : [];
  const outcomes = withModel(world, heard, rest) ?? actOn(world, world.said, heard, rest);
  return outcomes.length > 0 ? outcomes : [smallTalk(world, heard)];
}

/** A workout, a correction, a question, an order, the last question's answer, or several of these. */
export function hear(world: World): Outcome[] | LogResult {
  const { said, conversation, nowMs } = world;
  const retried = retryOf(world);
  if (retried) return asItStands(world, retried);

  const { words, athleteId, date, today } = said;
  const { open, steps } = conversation;
  const last = open && nowMs - open.atMs <= NEXT_SAID_MS ? world.dictation(open.dictationId) : null;
  const asked = isAsking(last) ? last : undefined;
  const heard = {
    scene: sceneOf(world, athleteId, today),
    background: world.background(athleteId, date ?? today),
    asked,
  };
  const isLatest = !open?.isOvertaken;
  const context = {
    ...surroundingsOf(world, heard.scene, heard.background),
    statedDate: date,
    otherWorkoutNames: housemateWorkoutNames(world),
    underWay: underWayIn(world, athleteId, date)?.lines,
  };
  const question = asked && {
    ...questionOf(asked, askingScene(world, asked)),
    isDirect: false,
    isLatest,
    isOfItsDay: isLatest && athleteId === asked.athleteId && (date ?? today) === (asked.date ?? asked.today),
    isJustAsked: isJustAsked(world, asked),
  };
  const { intents, unread } = understand(words, { ...context, question });
  const [first] = intents;
  // A correction that was an answer first is a correction to the log the second time.
  const isCorrection =
    first?.kind === "correction" && first.correction.kind === "amend" && first.correction.isAnnounced;
  const mayRepeat =
    !isCorrection && !intents.some(({ kind }) => kind === "answer" || kind === "undo" || kind === "symptom");
  if (last && mayRepeat && repeatsAnswer(world, last, words)) return asItStands(world, last);
  // "Undo" cancels a dictation that waits, and takes back whatever was said in the same breath.
  const hasSideEffects = first?.kind === "answer" && first.answer.kind === "cancel" && steps.at(-1)?.id === asked?.id;
  const undoing = hasSideEffects ? understand(words, context).intents.filter(({ kind }) => kind === "undo") : [];
  const outcomes = outcomesOf(world, heard, [...intents, ...undoing]).map((outcome) => withReminder(outcome, heard));
  return [...outcomes, ...leftOver(heard, intents, unread)];
}

/** While a dictation waits, a correction or "undo" is never about the workout before it. */
function standsApart(meaning: Meaning, { stored }: StoredDictation): boolean {
  if ("reading" in meaning) return meaning.kind === "skip" || standsAlone(meaning.reading);
  return meaning.kind === "correction" || meaning.kind === "undo" ? stored !== undefined : meaning.kind !== "talk";
}

/** Words that answer nothing but can stand alone, such as "undo" or "I also ran 5k", are taken as newly said. */
function hearApart(world: World, asked: StoredDictation, meanings: readonly Meaning[]): Outcome[] | LogResult {
  const { said } = world;
  const isOfItsDay = meanings.some(
    (meaning) => meaning.kind === "correction" || ("reading" in meaning && meaning.reading.date === undefined),
  );
  const date = !isOfItsDay ? undefined : asked.stored ? dateOfWorkout(asked.stored.workoutId) : asked.date;
  const anew = dictationOf(world, "", { kind: "words", text: said.text, date, athlete: asked.result?.athlete });
  return hear({ ...world, said: { ...anew, id: said.id } });
}

export function hearAnswer(
  world: World,
  { dictationId, questionId, text }: Arrival & { kind: "answer" },
): Outcome[] | LogResult {
  const dictation = world.dictation(dictationId);
  if (!dictation?.result) throw notFound();
  const { result } = dictation;
  const last = dictation.answers.at(-1);
  const asked =
    isAsking(dictation) && (questionId ?? result.question?.id) === result.question?.id ? dictation : undefined;
  const scene = asked ? askingScene(world, asked) : sceneOf(world, world.speaker.id, world.said.today);
  const background = world.background(scene.athlete.id, dictation.date ?? dictation.today);
  const question = asked && {
    ...questionOf(asked, scene),
    isDirect: true,
    isLatest: true,
    isOfItsDay: true,
    isJustAsked: isJustAsked(world, asked),
  };
  const underWay = underWayIn(world, scene.athlete.id)?.lines;
  const { intents } = understand(text, { ...surroundingsOf(world, scene, background), question, underWay });
  if (intents.some(({ kind }) => kind === "answer"))
    return actOn(world, world.said, { scene, background, asked }, intents);
  if (intents.some(({ kind }) => kind === "symptom")) return hearApart(world, dictation, intents);
  if (last?.text === text && (questionId ?? last.questionId) === last.questionId) return asItStands(world, dictation);
  if (!asked) return { ...result, reply: asReply([scene.voice.say.logging.alreadyAnswered, result.question?.prompt]) };
  if (intents.some((intent) => standsApart(intent, asked))) return hearApart(world, asked, intents);
  const talk = intents.find((intent) => intent.kind === "talk")?.talk;
  return { ...result, reply: askedAgain(scene.voice, asked, talk), understood: [] };
}
