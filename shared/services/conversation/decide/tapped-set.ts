import { blankDictation } from "../../../domain/speech/workout/dictation.ts";
import { isPossibleSet } from "../../../domain/speech/workout/plausible.ts";
import type { Reading } from "../../../domain/speech/workout/reading.ts";
import { traitsOf } from "../../../domain/speech/workout/traits.ts";
import { notFound, Refusal } from "../../refusal.ts";
import type { Arrival } from "../input.ts";
import type { Outcome } from "./outcome.ts";
import { record } from "./record.ts";
import { sceneOf } from "./scene.ts";
import type { World } from "./world.ts";

/** A tap leaves nothing to understand: it is one more set of the speaker's own, and never a question's answer. */
export function hearSet(world: World, { text, workoutName, exerciseId, set }: Arrival & { kind: "set" }): Outcome {
  const { said, speaker } = world;
  const scene = sceneOf(world, speaker.id, said.today);
  const exercise = scene.context.names.byId(exerciseId);
  if (!exercise) throw notFound();
  if (!isPossibleSet(set, { ...traitsOf(exercise), plateLoaded: false }))
    throw new Refusal("invalid", (say) => say.liftHistory.impossibleSet(text));
  const reading: Reading = {
    ...blankDictation("done"),
    exercises: [
      { said: exercise.names[speaker.language], naming: { kind: "known", exercise, by: "name" }, sets: [set] },
    ],
    name: workoutName,
    sure: true,
    adds: true,
    isFurtherSet: true,
  };
  const dictation = { ...said, choices: { ...said.choices, athleteId: speaker.id } };
  const outcome = record(world, dictation, { scene, background: world.background(speaker.id, said.today) }, reading);
  return { ...outcome, dictation, understood: [{ kind: "workout" }] };
}
