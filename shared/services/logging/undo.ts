import { writeLines } from "../../domain/dictation/write.ts";
import type { Workout } from "../../domain/lifting/workout.ts";
import type { LogResult } from "../../domain/logging/result.ts";
import { headingOf } from "../../messages/logging/voice.ts";
import { type Conversation, type Step, updateConversation } from "../../store/conversation.ts";
import { getDictation, type StoredDictation, updateDictation } from "../../store/dictations.ts";
import { changeWorkout, readVersion } from "./change.ts";
import { readScene, type Scene } from "./scene.ts";
import { note, type Outcome, resultOf, type Turn } from "./turn.ts";
import { versionIdOf } from "./workout-ids.ts";

function undoneLines(
  { voice, athlete, isOwn }: Scene,
  undone: Workout | null,
  restored: Workout | null,
): Outcome["lines"] {
  const { logging, common } = voice.say;
  if (!restored) return [logging.undone, undone ? logging.removed(undone.name, common.day(undone.date)) : undefined];
  return [
    logging.undone,
    headingOf(voice, athlete.name, restored),
    ...(isOwn ? writeLines(restored, voice) : []),
    restored.status === "planned" && logging.stillPlanned,
  ];
}

/** Its questions go with a dictation that is taken back. */
async function withdraw(turn: Turn, undoId: string, { id, dictationId }: Step, reply: string): Promise<void> {
  const { table } = turn.deps;
  const dictation = dictationId ? await getDictation(table, turn.speaker.id, dictationId) : null;
  if (!dictation || id !== dictation.id) return;
  await note(turn, undoId, { kind: "undo", text: dictation.words });
  await updateDictation(table, turn.speaker.id, dictation, ({ result, ...current }) => ({
    ...current,
    ask: undefined,
    result: result && {
      ...result,
      reply,
      status: "cancelled",
      workout: null,
      question: null,
      records: [],
      deviations: [],
    },
  }));
}

/** Takes back the speaker's last change, unless that would overwrite something newer. */
export async function undo(turn: Turn, dictation: StoredDictation, { steps }: Conversation): Promise<LogResult> {
  const { deps, speaker, preview } = turn;
  const step = steps.at(-1);
  const scene = await readScene(turn, step?.athleteId ?? speaker.id, dictation.today);
  const { voice, athlete } = scene;
  const { logging } = voice.say;
  if (!step) return resultOf(dictation, { voice, status: "not_a_workout", lines: [logging.nothingToUndo] });

  const version = (id: string | null): Promise<Workout | null> => readVersion(deps, athlete.id, step.workoutId, id);
  const restored = await version(step.before);
  const { before, after } = await changeWorkout(deps, {
    id: dictation.id,
    athleteId: athlete.id,
    workoutId: step.workoutId,
    undoes: step.id,
    preview,
    apply: (current) => (versionIdOf(current) === step.after ? restored : current),
  });
  if (versionIdOf(after) !== step.before)
    return resultOf(dictation, { voice, status: "not_a_workout", lines: [logging.cannotUndo] });

  const lines = undoneLines(scene, before ?? (await version(step.after)), after);
  const status = after && after.status !== "planned" ? "logged" : "cancelled";
  const result = resultOf(dictation, {
    voice,
    status,
    lines,
    athleteId: athlete.id,
    workout: scene.isOwn ? after : null,
  });
  if (preview) return result;
  await withdraw(turn, step.id, step, logging.cancelled);
  // The last write: until it lands, saying "undo" again finishes this undo and starts no other.
  await updateConversation(deps.table, speaker.id, (current) => ({
    ...current,
    steps: current.steps.filter(({ id }) => id !== step.id),
    unread: step.id === step.dictationId ? { dictationId: step.id, atMs: deps.clock.nowMs() } : current.unread,
  }));
  return result;
}
