import type { Change } from "../../../domain/conversation/change.ts";
import type { Asking } from "../../../domain/conversation/dictation.ts";
import { proposalShown, revised } from "../../../domain/logging/proposal.ts";
import { type Choices, withChoices } from "../../../domain/logging/questions.ts";
import type { Answer } from "../../../domain/speech/talk/answers/read.ts";
import { ownExerciseId } from "../../workouts/workout-ids.ts";
import { followUp } from "./follow-up.ts";
import { noted, type Outcome } from "./outcome.ts";
import { record } from "./record.ts";
import { addressee, type Scene, sceneOf } from "./scene.ts";
import { askedFor, askingScene, asNew } from "./speech-context.ts";
import type { World } from "./world.ts";

export function withAnswer({ said }: World, asked: Asking): Asking {
  const answer = { questionId: asked.result?.question?.id ?? "", text: said.words, at: said.at };
  return { ...asked, answers: [...asked.answers, answer] };
}

const explanationsNoted = (world: World, { id, ask }: Asking, { names = [] }: Partial<Choices>): Change[] =>
  names.flatMap(({ said: name, exerciseId }) =>
    exerciseId
      ? noted(world, `${id}/${name}`, {
          kind: "name_explained",
          name,
          exerciseId,
          ambiguous: ask.topic === "ambiguous",
        })
      : [],
  );

/** What an answer to a question that holds the workout back adds to the earlier ones. */
function choicesOf(
  { ask, result }: Asking,
  answer: Exclude<Answer, { kind: "cancel" | "followUp" }>,
  { context }: Scene,
): Partial<Choices> {
  if (answer.kind === "choices") return answer.choices;
  if (ask.topic !== "confirm" || !result?.workout) return {};
  const shown = proposalShown(result.workout, ask.guesses);
  const guessing = {
    ...context,
    likelyIds: shown.content.exercises.map(({ exerciseId }) => exerciseId),
    newId: ownExerciseId,
  };
  const proposal = answer.kind === "accept" ? { ...shown, accepted: true } : revised(shown, answer, guessing);
  return { proposal, names: asNew(proposal.guesses.added) };
}

/** Acts on the answer to a dictation's open question. A waiting one is read afresh under all its answers. */
export function takeAnswer(world: World, asked: Asking, answer: Answer): Outcome {
  const { ask } = asked;
  const itsScene = askingScene(world, asked);
  const { voice } = itsScene;
  const answered = withAnswer(world, asked);
  // A dictation can be cancelled even when its athlete can no longer be logged for.
  if (answer.kind === "cancel") {
    const isMisread = ask.topic === "confirm" || ask.topic === "rewrite";
    const line = isMisread ? voice.say.logging.rejected : voice.say.logging.cancelled;
    return { voice, status: "cancelled", lines: [line], isUnread: isMisread, dictation: answered };
  }
  addressee(world, askedFor(asked));
  if (answer.kind === "followUp")
    return { ...followUp(world, asked, itsScene, { ...answer.followUp, ask: answer.ask }), dictation: answered };
  const later = choicesOf(asked, answer, itsScene);
  // A reading that was put to the athlete already holds the corrections made before.
  const choices = withChoices(later.proposal ? { ...asked.choices, corrections: [] } : asked.choices, later);
  const dictation = { ...answered, choices };
  const scene = sceneOf(world, askedFor(dictation), dictation.today);
  const background = world.background(scene.athlete.id, choices.date ?? dictation.date ?? dictation.today);
  const outcome = record(world, dictation, { scene, background });
  return { ...outcome, dictation, changes: [...(outcome.changes ?? []), ...explanationsNoted(world, asked, later)] };
}
