import type { StoredDictation } from "../../../domain/conversation/dictation.ts";
import { sortBy } from "../../../domain/lists.ts";
import type { SpokenCorrection } from "../../../domain/logging/correction.ts";
import { type Meaning, understoodOf } from "../../../domain/speech/intent.ts";
import { understand } from "../../../domain/speech/understand.ts";
import { orRefusal } from "../../refusal.ts";
import { takeAnswer, withAnswer } from "./answer.ts";
import { conversationAfter } from "./conclude.ts";
import { correct } from "./correct.ts";
import { type Outcome, onlySaid } from "./outcome.ts";
import { withinRights } from "./own-edits.ts";
import { record } from "./record.ts";
import { RETRY_MS } from "./repeats.ts";
import { sceneOf } from "./scene.ts";
import { surroundingsOf } from "./speech-context.ts";
import { type Heard, notAWorkout, smallTalk } from "./talk.ts";
import { finish } from "./under-way.ts";
import { undo } from "./undo.ts";
import { type World, withChanges } from "./world.ts";

// Gives each intent to the function that decides it.

/** "No", and then "it was 85": that is about what was turned down, and not about the workout before it. */
function isOfCancelled(world: World, spoken: SpokenCorrection): boolean {
  const { open } = world.conversation;
  if (spoken.kind !== "amend" || !open || open.isOvertaken || world.nowMs - open.atMs > RETRY_MS) return false;
  const last = world.dictation(open.dictationId);
  const isOfLog = spoken.subject.date || (spoken.fix?.lifts !== undefined && spoken.fix.from !== undefined);
  return !isOfLog && !spoken.mayBeNew && last?.result?.status === "cancelled" && !last.stored;
}

/** Null when the log has nothing that a correction could be about. */
function outcomeOf(world: World, dictation: StoredDictation, heard: Heard, meaning: Meaning): Outcome | null {
  const { scene, asked } = heard;
  switch (meaning.kind) {
    case "workout":
    case "skip":
    case "note":
      return record(world, dictation, heard, meaning.reading);
    case "correction":
      if (isOfCancelled(world, meaning.correction)) return onlySaid(scene, scene.voice.say.logging.wasCancelled);
      return correct(world, dictation, scene, meaning.correction);
    case "answer":
      return asked ? takeAnswer(world, asked, meaning.answer) : null;
    case "finish":
      return finish(world, dictation, scene, meaning.details);
    case "undo":
      return world.changes.length > 0 ? onlySaid(scene, scene.voice.say.logging.undoAlone) : undo(world);
    case "talk":
      return smallTalk(world, heard, meaning.talk);
    default:
      return world.coach().outcomeOf(world, dictation, scene, meaning);
  }
}

/** What is heard of one intent, which may be by way of a model or of words that the athlete has agreed to. */
function outcomesOf(world: World, dictation: StoredDictation, heard: Heard, meaning: Meaning): Outcome[] {
  const meant =
    meaning.kind === "answer" &&
    meaning.answer.kind === "accept" &&
    heard.asked?.ask.topic === "rewrite" &&
    heard.asked.ask.words;
  if (meant && heard.asked) {
    const answered = withAnswer(world, heard.asked);
    const scene = sceneOf(world, answered.athleteId, answered.today);
    const loaded = { scene, background: world.background(answered.athleteId, answered.date ?? answered.today) };
    const { intents } = understand(meant, {
      ...surroundingsOf(world, scene, loaded.background),
      statedDate: answered.date,
    });
    const [first = notAWorkout(scene), ...others] = actOn(world, { ...answered, words: meant }, loaded, intents);
    return [{ ...first, dictation: answered, understood: [{ kind: "answer" }] }, ...others];
  }
  const outcome = outcomeOf(world, dictation, heard, meaning);
  if (outcome) return [{ ...withinRights(world, outcome), understood: understoodOf(meaning) }];
  return meaning.kind === "correction" && meaning.otherwise
    ? outcomesOf(world, dictation, heard, meaning.otherwise)
    : [];
}

/** Each intent sees what the earlier ones changed, and questions see it all. The outcomes are in the order said. */
export function actOn(start: World, dictation: StoredDictation, heard: Heard, meanings: readonly Meaning[]): Outcome[] {
  const decided = new Map<Meaning, Outcome[]>();
  for (const meaning of sortBy(meanings, ({ kind }) => Number(kind === "question"))) {
    const earlier = [...decided.values()].flat();
    const changes = earlier.flatMap((outcome) => outcome.changes ?? []);
    const world = earlier.length > 0 ? withChanges(start, changes, conversationAfter(start, earlier)) : start;
    const background = world.background(heard.scene.athlete.id, heard.background.date);
    const decide = (): Outcome[] => outcomesOf(world, dictation, { ...heard, background }, meaning);
    const refused = (line: string): Outcome[] => [
      { ...onlySaid(heard.scene, line), understood: understoodOf(meaning) },
    ];
    decided.set(meaning, meanings.length > 1 ? orRefusal(heard.scene.voice.say, decide, refused) : decide());
  }
  return meanings.flatMap((meaning) => decided.get(meaning) ?? []);
}
