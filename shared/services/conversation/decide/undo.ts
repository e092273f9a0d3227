import type { Change, WorkoutVersions } from "../../../domain/conversation/change.ts";
import type { Step } from "../../../domain/conversation/conversation.ts";
import { rebased } from "../../../domain/lifting/rebase.ts";
import type { Workout } from "../../../domain/lifting/workout.ts";
import { newsIn } from "../../../domain/logging/target.ts";
import { spokenLines } from "../../../messages/logging/spoken.ts";
import { headingOf } from "../../../messages/logging/voice.ts";
import { denied } from "../../changes/rights.ts";
import { versionIdOf, workoutChange } from "../../workouts/workout-ids.ts";
import { noted, type Outcome, onlySaid } from "./outcome.ts";
import { isWithinReach } from "./own-edits.ts";
import { isOpen, type Scene, sceneOf } from "./scene.ts";
import type { World } from "./world.ts";

/** The changes that take one back, and the lines that say so. Null when that would overwrite something newer. */
export type Reverted = (Pick<Outcome, "lines" | "athleteId" | "workout"> & { changes: Change[] }) | null;

function workoutLines(scene: Scene, undone: Workout | null, restored: Workout | null): Outcome["lines"] {
  const { voice, athlete } = scene;
  const { name = "", date = "" } = restored ?? undone ?? {};
  const { logging, common } = voice.say;
  const linesIn = (before: Workout | null, after: Workout | null): string[] =>
    after ? spokenLines(newsIn(before, after), voice) : [];
  const [gone, back] = [linesIn(restored, undone), isOpen(scene, { date }) ? linesIn(undone, restored) : []];
  return [
    restored ? headingOf(voice, athlete.name, restored) : logging.removed(name, common.day(date)),
    ...(gone.length > 0 ? [logging.takenOut, ...gone] : []),
    ...(back.length > 0 ? [logging.backIn, ...back] : []),
    restored?.status === "planned" && logging.stillPlanned,
  ];
}

/** What others have written to the workout since stays. */
function workoutReverted(world: World, step: Step, { athleteId, workoutId, before, after }: WorkoutVersions): Reverted {
  const scene = sceneOf(world, athleteId, world.said.today);
  const current = world.workout(athleteId, workoutId);
  const made = versionIdOf(current) === after ? current : world.version(athleteId, workoutId, after);
  const restored =
    after && !(made && current) ? "conflict" : rebased(current, made, world.version(athleteId, workoutId, before));
  if (restored === "conflict") return null;
  return {
    changes: workoutChange(athleteId, current, restored).map((change) => ({ ...change, undoes: step.id })),
    lines: workoutLines(scene, current, restored),
    athleteId,
    workout: restored && isOpen(scene, restored) ? restored : null,
  };
}

/** Its questions go with a dictation that is taken back. */
function withdrawn(world: World, { id, dictationId = "", brought }: Step, reply: string): Change[] {
  const dictation = brought || id === dictationId ? world.dictation(dictationId) : null;
  if (!dictation?.result || !dictation.stored) return [];
  const cleared = { workout: null, question: null, questionId: undefined, records: [], deviations: [] };
  const result = { ...dictation.result, ...cleared, reply, status: "cancelled" as const };
  return [
    { kind: "dictation", dictation: { ...dictation, revision: dictation.revision + 1, ask: undefined, result } },
    noted(world, id, { kind: "undo", text: dictation.words }),
  ];
}

/** Takes back all that the speaker's last utterance or edit changed, and says what that was. */
export function undo(world: World): Outcome {
  const { conversation, speaker, said, nowMs } = world;
  const scene = sceneOf(world, speaker.id, said.today);
  const { logging } = scene.voice.say;
  const step = conversation.steps.at(-1);
  if (!step) return onlySaid(scene, logging.nothingToUndo);
  if (world.actor.scope === "logging" && !isWithinReach(world, step)) throw denied("too_old");
  const steps = conversation.steps.slice(0, -1);
  // In reverse, so that a moved workout is back before it leaves again.
  const parts = step.changes
    .toReversed()
    .map((change) =>
      change.kind === "workout" ? workoutReverted(world, step, change) : world.coach().reverted(world, scene, change),
    );
  const reverted = parts.filter((part) => part !== null);
  // The step is let go all the same, or it would stand in the way of every earlier one.
  if (reverted.length < parts.length) return { ...onlySaid(scene, logging.cannotUndo), remembers: { steps } };

  const { athleteId, workout } = reverted.find((part) => part.athleteId) ?? {};
  const withdrawal = withdrawn(world, step, logging.cancelled);
  return {
    voice: scene.voice,
    status: workout && workout.status !== "planned" ? "logged" : "cancelled",
    lines: [logging.undone, ...reverted.flatMap(({ lines }) => lines)],
    changes: [...reverted.flatMap(({ changes }) => changes), ...withdrawal],
    remembers: {
      steps,
      ...(withdrawal.length > 0 && { unread: { dictationId: step.dictationId ?? "", atMs: nowMs } }),
    },
    athleteId,
    workout,
    isUndo: true,
  };
}
