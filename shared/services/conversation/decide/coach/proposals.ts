import { MINUTE_MS } from "../../../../domain/calendar.ts";
import { type Change, changesOf } from "../../../../domain/conversation/change.ts";
import type { StoredDictation } from "../../../../domain/conversation/dictation.ts";
import { proposalAfter } from "../../../../domain/conversation/effects.ts";
import { learnedFrom, withStatus } from "../../../../domain/learning/proposal.ts";
import type { Feedback } from "../../../../domain/speech/talk/feedback/read.ts";
import type { ReviewCommand, Decided as Ruling } from "../../../../domain/speech/talk/proposals.ts";
import type { Decided } from "../../../changes/apply.ts";
import { refuseQuestion } from "../../../changes/rights.ts";
import { daysBearingOn, decidedOn } from "../../../learning/decide.ts";
import type { Desk, NumberedProposal } from "../../../learning/desk.ts";
import { editedOn } from "../../../learning/edit.ts";
import { feedbackTaken } from "../../../learning/feedback.ts";
import { pendingLines, pendingOn, proposalOn, titleOf } from "../../../learning/views.ts";
import { orRefusal, Refusal } from "../../../refusal.ts";
import { type Outcome, onlySaid } from "../outcome.ts";
import type { Scene } from "../scene.ts";
import type { World } from "../world.ts";
import { daysOf } from "./training.ts";

// Feedback, and what is said about proposals.

const MENTION_MS = 15 * MINUTE_MS;

/** `mentions` are those that a bare "approve" or "reject" then refers to. */
type Said = Decided<{ reply: string; mentions?: readonly NumberedProposal[] }>;

const saying = (reply: string): Said => ({ reply, changes: [] });

/** With the decisions made earlier in the same breath. */
export function deskOf(world: World, changes: readonly Change[] = []): Desk {
  const desk = world.desk();
  const decisions = changesOf([...world.changes, ...changes], "decision");
  const decided = (proposal: NumberedProposal): NumberedProposal =>
    decisions.filter((change) => change.proposal.id === proposal.id).reduce(proposalAfter, proposal);
  return { ...desk, proposals: desk.proposals.map(decided) };
}

/** After a list, a bare "approve" would be a guess. */
function pendingRead(desk: Desk): Said {
  const pending = pendingOn(desk);
  return {
    ...saying(pendingLines(desk).join("\n") || desk.say.learning.review.nonePending),
    mentions: pending.length === 1 ? pending : [],
  };
}

function approvedRead(desk: Desk): Said {
  const { rule, review } = desk.say.learning;
  const inForce = new Set(learnedFrom(desk.proposals).map(({ proposalId }) => proposalId));
  const rules = desk.proposals.filter(({ id }) => inForce.has(id));
  if (!rules[0]) return saying(review.noneApproved);
  return saying(
    [...rules.map((each) => rule(each.number, titleOf(desk, each))), review.howToRevoke(rules[0].number)].join("\n"),
  );
}

function withNumber(desk: Desk, number: number): NumberedProposal {
  const proposal = desk.proposals.find((each) => each.number === number);
  if (!proposal) throw new Refusal("not_found", (say) => say.learning.review.noSuchNumber(number));
  return proposal;
}

function meantBy(
  { conversation: { mentioned }, nowMs }: World,
  desk: Desk,
  { decision, which }: Ruling,
): NumberedProposal[] {
  if (which === "all") return withStatus(desk.proposals, decision === "revoke" ? "approved" : "pending");
  if (which !== "mentioned") return which.map((number) => withNumber(desk, number));
  return desk.proposals.filter(
    ({ id }) => mentioned && nowMs - mentioned.atMs < MENTION_MS && mentioned.ids.includes(id),
  );
}

function decisionsMade(world: World, rulings: readonly Ruling[]): Said {
  const said: Said[] = [];
  const deskNow = (): Desk =>
    deskOf(
      world,
      said.flatMap(({ changes }) => changes),
    );
  const attempt = (work: () => void): void => orRefusal(world.desk().say, work, (line) => void said.push(saying(line)));
  for (const ruling of rulings) {
    attempt(() => {
      const meant = meantBy(world, deskNow(), ruling);
      if (meant.length === 0) said.push((ruling.decision === "revoke" ? approvedRead : pendingRead)(deskNow()));
      for (const { id } of meant) {
        attempt(() => {
          const desk = deskNow();
          const proposal = proposalOn(desk, id);
          const range = daysBearingOn(desk, proposal);
          said.push(
            decidedOn(
              desk,
              proposal,
              { decision: ruling.decision, via: "voice" },
              range ? daysOf(world, range).days : [],
            ),
          );
        });
      }
    });
  }
  const mentions = said.findLast((each) => each.mentions)?.mentions;
  return {
    reply: said.map(({ reply }) => reply).join("\n"),
    changes: said.flatMap(({ changes }) => changes),
    ...(mentions && { mentions }),
  };
}

function reviewed(world: World, command: ReviewCommand): Said {
  const desk = deskOf(world);
  switch (command.kind) {
    case "pending":
      return pendingRead(desk);
    case "approved":
      return approvedRead(desk);
    case "decide":
      return decisionsMade(world, command.decisions);
    case "edit": {
      const proposal = withNumber(desk, command.number);
      return { ...editedOn(desk, proposal.id, { text: command.text }, "voice"), mentions: [proposal] };
    }
    case "scan":
    case "retro":
      return saying(world.audit(command.kind));
  }
}

function outcomeFrom({ nowMs }: World, scene: Scene, { reply, changes, mentions }: Said): Outcome {
  const mentioned = mentions && { ids: mentions.map(({ id }) => id), atMs: nowMs };
  return { ...onlySaid(scene, reply), changes, remembers: mentioned ? { mentioned } : {} };
}

export function takeReviewCommand(world: World, scene: Scene, command: ReviewCommand): Outcome {
  refuseQuestion(world.actor, "proposals", world.said.today);
  const { changes, ...said } = reviewed(world, command);
  // A number that has been read out must hold.
  return outcomeFrom(world, scene, {
    ...said,
    changes: [{ kind: "numbering", ids: world.desk().numbering }, ...changes],
  });
}

export function takeFeedback(world: World, scene: Scene, { words }: StoredDictation, feedback: Feedback): Outcome {
  const asksForSomething = feedback.actions.length + feedback.channelsOff.length > 0;
  const occasion = { id: `${world.said.id}/${world.changes.length}`, text: words };
  const { offered, ...said } = feedbackTaken(
    deskOf(world),
    asksForSomething ? world.friction() : [],
    occasion,
    feedback,
  );
  return outcomeFrom(world, scene, { ...said, mentions: offered });
}
