import { toInstant } from "../../domain/calendar.ts";
import { type Heard, readAnswer } from "../../domain/logging/answers.ts";
import { corrected, liftsIn } from "../../domain/logging/corrected.ts";
import { announcesCorrection, readCorrection } from "../../domain/logging/correction.ts";
import { readFollowUpAnswer } from "../../domain/logging/follow-up-answers.ts";
import { readPlace } from "../../domain/logging/place.ts";
import { type Ask, type Choices, type Holding, isFollowUp, withChoices } from "../../domain/logging/questions.ts";
import { readWorkout } from "../../domain/logging/reading.ts";
import type { LogResult } from "../../domain/logging/result.ts";
import { isUndo, MAX_REMARK_CHARS, standsAlone, wordsIn } from "../../domain/logging/words.ts";
import { type StoredDictation, updateDictation } from "../../store/dictations.ts";
import { followUp } from "./follow-up.ts";
import { record } from "./record.ts";
import { addressee, readScene, type Scene, withNames } from "./scene.ts";
import { finish, note, type Turn } from "./turn.ts";

type Asking = StoredDictation & { ask: Ask };

const sceneOf = (turn: Turn, { stored, choices, athleteId, today }: StoredDictation): Promise<Scene> =>
  readScene(turn, stored?.athleteId ?? choices.athleteId ?? athleteId, today);

/** Takes a waiting dictation on from the answers that it holds. */
export async function carryOn(turn: Turn, dictation: StoredDictation): Promise<LogResult> {
  const scene = await sceneOf(turn, dictation);
  return finish(turn, dictation, await record(turn, dictation, scene, readWorkout(dictation.words, scene.context)));
}

function withAnswer({ deps, operationId }: Turn, dictation: StoredDictation, text: string): StoredDictation {
  const questionId = dictation.result?.question?.id ?? "";
  const answer = { questionId, text, at: toInstant(deps.clock.nowMs()), operationId };
  return { ...dictation, answers: [...dictation.answers, answer] };
}

/** Whether this very request gave the last answer, in an attempt that was cut off before it could reply. */
export const isAnsweredBy = ({ operationId }: Turn, { answers }: StoredDictation): boolean =>
  operationId !== undefined && answers.at(-1)?.operationId === operationId;

/** The answer is kept before it is acted on, so that of two answers at once only one counts. */
async function keepAnswer(turn: Turn, asked: StoredDictation, answered: StoredDictation): Promise<StoredDictation> {
  if (turn.preview) return answered;
  return updateDictation(turn.deps.table, turn.speaker.id, asked, (current) =>
    current.answers.length === asked.answers.length ? answered : current,
  );
}

/** A correction to a waiting dictation changes that dictation, never the workout before it. */
function correctionOf({ result }: StoredDictation, { text, context }: Heard): Partial<Choices> | undefined {
  const draft = announcesCorrection(text) ? result?.workout : undefined;
  const correction = draft && readCorrection(text, context, liftsIn(draft, context));
  return draft && correction && typeof corrected(draft, correction, context) !== "string"
    ? { corrections: [text] }
    : undefined;
}

async function noteExplanations(turn: Turn, { id }: StoredDictation, ask: Holding, { names = [] }: Partial<Choices>) {
  for (const { said: name, exerciseId } of names) {
    if (!exerciseId) continue;
    await note(turn, `${id}/${name}`, {
      kind: "name_explained",
      name,
      exerciseId,
      ambiguous: ask.topic === "ambiguous",
    });
  }
}

/** Whether the words are a dictation in their own right. A bare "skip" is an option, not a skipped workout. */
export function isOwnDictation({ text, context }: Pick<Heard, "text" | "context">): boolean {
  const reading = readWorkout(text, context);
  return (
    standsAlone(reading) ||
    (reading.status === "skipped" && !/^(skip|пропусти(ть|м)?)$/.test(wordsIn(text)[0]?.text ?? ""))
  );
}

/** Acts on words that answer the dictation's open question. Null when they do not. */
export async function takeAnswer(
  turn: Turn,
  dictation: Asking,
  text: string,
  isDirect: boolean,
): Promise<LogResult | null> {
  const { ask } = dictation;
  // A dictation can be cancelled even when its athlete can no longer be logged for.
  const cancels = !isFollowUp(ask) && (isUndo(text) || text === "cancel");
  const scene = withNames(
    await (cancels ? readScene(turn, turn.speaker.id, dictation.today) : sceneOf(turn, dictation)),
    dictation.choices.names,
  );
  const heard = { text, context: scene.context, isDirect };
  const restates = isDirect && (ask.topic === "fragment" || ask.topic === "readings");
  const corrects = announcesCorrection(text) && readCorrection(text, scene.context, []) !== null;
  const mayAnswer = restates || (text.length <= MAX_REMARK_CHARS && (corrects || !isOwnDictation(heard)));
  if (!mayAnswer) return null;
  const answered = withAnswer(turn, dictation, text);

  if (isFollowUp(ask)) {
    const answer = isUndo(text) ? undefined : readFollowUpAnswer(ask, heard);
    return answer ? finish(turn, answered, await followUp(turn, dictation, scene, { ...answer, text, ask })) : null;
  }
  const place = readPlace(text, dictation.today, [turn.speaker, ...turn.housemates]);
  const answer = cancels ? "cancel" : (place ?? correctionOf(dictation, heard) ?? readAnswer(ask, heard));
  if (!answer) return null;
  const { voice } = scene;
  if (answer === "cancel")
    return finish(turn, answered, { voice, status: "cancelled", lines: [voice.say.logging.cancelled] });
  if (answer.athleteId) addressee(turn, answer.athleteId);
  await noteExplanations(turn, dictation, ask, answer);
  const kept = await keepAnswer(turn, dictation, {
    ...answered,
    choices: withChoices(dictation.choices, answer),
    finished: false,
  });
  return kept.finished && kept.result ? kept.result : carryOn(turn, kept);
}
