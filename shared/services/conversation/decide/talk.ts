import type { Asking } from "../../../domain/conversation/dictation.ts";
import { isFollowUp } from "../../../domain/logging/questions.ts";
import type { SmallTalk } from "../../../domain/speech/talk/small-talk.ts";
import { wordNarrowed } from "../../../messages/logging/question.ts";
import { asReply, type Voice } from "../../../messages/logging/voice.ts";
import { type Outcome, onlySaid } from "./outcome.ts";
import type { Loaded, Scene } from "./scene.ts";
import type { World } from "./world.ts";

// Replies to words that change nothing.

export interface Heard extends Loaded {
  /** The dictation whose question is open. */
  asked?: Asking | undefined;
}

export const notAWorkout = (scene: Scene): Outcome => ({
  ...onlySaid(scene, scene.voice.say.logging.notAWorkout),
  isUnread: true,
});

/** The open question once more, after words that did not answer it. */
export function askedAgain(voice: Voice, { ask, result, readBack }: Asking, talk: SmallTalk | undefined): string {
  // "Is that right?" means nothing without the reading.
  const question = ask.topic === "confirm" ? (readBack ?? result?.reply) : result?.question?.prompt;
  return wordNarrowed(voice, ask, talk) ?? asReply([voice.say.logging.notUnderstood, question]);
}

/** A "yes" that answers nothing is likeliest meant for a dictation that still waits, which is then asked about again. */
function waitingAgain(world: World, { scene, asked }: Heard): Outcome | undefined {
  const mark = asked && !isFollowUp(asked.ask) ? undefined : world.waiting().at(-1);
  const waiting = mark && world.dictation(mark.id);
  if (!waiting?.result) return undefined;
  const open = { dictationId: waiting.id, atMs: world.nowMs };
  return { ...onlySaid(scene, waiting.readBack ?? waiting.result.reply), remembers: { open } };
}

/** With no `talk`, the words were not understood at all. */
export function smallTalk(world: World, heard: Heard, talk?: SmallTalk): Outcome {
  const { scene, asked } = heard;
  const replies = scene.voice.say.logging.smallTalk;
  const isVague =
    talk === undefined || talk === "yes" || talk === "no" || talk === "failedAnswer" || talk === "unrelated";
  if (!isVague) return onlySaid(scene, replies[talk]);
  const again = talk === "yes" && waitingAgain(world, heard);
  if (again) return again;
  // Duration and feel are asked once, so they are pressed only after an attempt to give them.
  if (asked && (asked.ask.topic !== "details" || talk === "failedAnswer"))
    return { ...onlySaid(scene, askedAgain(scene.voice, asked, talk)), isUnread: talk !== "no" };
  if (talk === "yes" || talk === "no") return onlySaid(scene, replies.stray);
  return talk === "unrelated" ? { ...onlySaid(scene, replies.unrelated), isUnread: true } : notAWorkout(scene);
}
