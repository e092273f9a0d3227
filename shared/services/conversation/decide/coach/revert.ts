import { ftpOf } from "../../../../domain/activity/ftp.ts";
import { areSameAims } from "../../../../domain/coaching/goal/goal.ts";
import { type ChangeOf, type Exchange, reversed, type Undoable } from "../../../../domain/conversation/change.ts";
import { proposalAfter } from "../../../../domain/conversation/effects.ts";
import { statusOf } from "../../../../domain/learning/proposal.ts";
import { isSameProgramme } from "../../../../domain/lifting/programme.ts";
import { beyond } from "../../../../domain/lifting/rebase.ts";
import { adjustmentLine, takenBackLine } from "../../../../messages/coaching/adjustments.ts";
import { ledgerChange } from "../../../learning/decide.ts";
import { titleOf } from "../../../learning/views.ts";
import { type Scene, sceneOf } from "../scene.ts";
import type { Reverted } from "../undo.ts";
import type { World } from "../world.ts";
import { deskOf } from "./proposals.ts";
import { historyOf } from "./training.ts";

// "Undo" for everything but a workout.

function breakLines({ voice, isOwn }: Scene, { before, after }: ChangeOf<"breaks">): string[] {
  const { breaks } = voice.say.coaching;
  const removed = after.filter(({ id }) => !before.some((each) => each.id === id));
  return [...removed.map(breaks.deleted), ...(isOwn ? before.map(breaks.restored) : [])];
}

function exchangeLines(scene: Scene, change: Exchange): string[] {
  const { coaching, answers, account, exerciseTable, common } = scene.voice.say;
  switch (change.kind) {
    case "breaks":
      return breakLines(scene, change);
    case "adjustments":
      return [
        ...change.after.map((each) => takenBackLine(coaching, each)),
        ...change.before.map((each) => adjustmentLine(coaching, each)),
      ];
    case "aims":
      return [coaching.goal.restored];
    case "ftp":
      return [change.before ? coaching.goal.ftp(change.before) : coaching.goal.noFtp];
    case "programme":
      return [change.before ? scene.voice.say.programme.restored : scene.voice.say.plans.programmeDeleted];
    case "aliases":
      return change.after.map(({ name }) => exerciseTable.aliasRemoved(name));
    case "hrv":
      return [change.before === null ? account.hrvDeleted(change.date) : account.hrvSaved(change.before, change.date)];
    case "hrvDay":
      return [account.hrvRestored(change.date)];
    case "rating":
      return [answers.unrated(common.day(change.recording.date), change.before)];
  }
}

function decisionReverted(world: World, { proposal: { id }, place, before }: ChangeOf<"decision">): Reverted {
  const desk = deskOf(world);
  const proposal = desk.proposals.find((each) => each.id === id);
  if (!proposal || proposal.ledger.at(-1)?.change !== proposal.ledger[place]?.change) return null;
  const change = ledgerChange(desk, proposal, { ...before, via: "voice" });
  const restored = proposalAfter(proposal, change);
  return {
    changes: [change],
    lines: [desk.say.learning.review.restored(proposal.number, titleOf(desk, restored), statusOf(restored))],
  };
}

export function reverted(world: World, own: Scene, change: Exclude<Undoable, { kind: "workout" }>): Reverted {
  if (change.kind === "decision") return decisionReverted(world, change);
  if (change.kind === "feedback") {
    const desk = deskOf(world);
    const made = desk.proposals.filter(({ id }) => change.proposalIds.includes(id));
    if (made.some(({ ledger }) => ledger.length > 0 && statusOf({ ledger }) !== "pending")) return null;
    const lines = made.map((proposal) => desk.say.learning.review.withdrawn(titleOf(desk, proposal)));
    return { changes: [{ ...change, kind: "withdrawal" }], lines };
  }
  if (change.kind === "programme" && !isSameProgramme(world.programme(world.speaker.id), change.after)) return null;
  if (change.kind === "aims" && !areSameAims(historyOf(world, world.said.today).aims, change.after)) return null;
  if (change.kind === "ftp" && ftpOf(world.speaker) !== change.after) return null;
  if (change.kind !== "breaks") return { changes: [reversed(change)], lines: exchangeLines(own, change) };
  const scene = sceneOf(world, change.athleteId, world.said.today);
  const isAsLeft = beyond(world.breaks(change.athleteId), change.after).length === 0;
  return isAsLeft ? { changes: [reversed(change)], lines: exchangeLines(scene, change) } : null;
}
