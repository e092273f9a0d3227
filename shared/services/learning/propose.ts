import { isDeepStrictEqual } from "node:util";
import type { Athlete } from "../../domain/athlete/athlete.ts";
import { toInstant } from "../../domain/calendar.ts";
import { currentEvents, frictionClues } from "../../domain/learning/clues/friction.ts";
import { trainingClues } from "../../domain/learning/clues/training.ts";
import { type Draft, draftsFrom } from "../../domain/learning/drafts.ts";
import type { Clue } from "../../domain/learning/evidence.ts";
import type { FrictionEvent } from "../../domain/learning/friction.ts";
import { isAlreadySo } from "../../domain/learning/in-force.ts";
import { type Proposal, statusOf, withStatus } from "../../domain/learning/proposal.ts";
import { outburstsIn } from "../../domain/learning/tone.ts";
import { stableId } from "../../platform/ids.ts";
import { listFriction } from "../../store/friction.ts";
import { updateProposal } from "../../store/proposals.ts";
import { readHistory } from "../coaching/history.ts";
import type { CoreDeps, Deps } from "../deps.ts";
import { type Desk, hasTarget, openDesk, withNumbers } from "./desk.ts";

export const MAX_PENDING = 50;

function isWanted(desk: Desk, { action, evidence }: Clue): boolean {
  const { observation } = evidence;
  const hasRecovered =
    observation.kind === "channel_failed" &&
    desk.channels.some(({ id, failure }) => id === observation.channelId && !failure);
  return !hasRecovered && hasTarget(desk, action) && !isAlreadySo(action, desk);
}

export function draftsOn(
  deps: CoreDeps,
  desk: Desk,
  friction: readonly FrictionEvent[],
  seen: readonly Clue[] = [],
): Draft[] {
  const events = currentEvents(friction, deps.clock.nowMs());
  const clues = [...frictionClues(events, desk.say.proposals.reminders), ...seen];
  return draftsFrom(
    clues.filter((clue) => isWanted(desk, clue)),
    outburstsIn(events),
    desk.proposals,
  );
}

/** A decision or an edit that came in meanwhile stands. */
function merged(current: Proposal, { fingerprint, action, evidence }: Draft): Proposal {
  if (statusOf(current) !== "pending" || current.fingerprint !== fingerprint) return current;
  const next = { ...current, evidence, action: current.ledger.length > 0 ? current.action : action };
  return isDeepStrictEqual(next, current) ? current : next;
}

async function store(deps: CoreDeps, { athlete, preview }: Desk, draft: Draft): Promise<Proposal> {
  const { fingerprint, action, evidence, open, round } = draft;
  const proposal: Proposal = {
    id: open?.id ?? stableId(athlete.id, fingerprint, String(round)),
    scope: "athlete",
    fingerprint,
    origin: fingerprint,
    action,
    evidence,
    createdAt: toInstant(deps.clock.nowMs()),
    ledger: [],
  };
  if (preview) return open ?? proposal;
  return (
    await updateProposal(deps.table, athlete, proposal, (current) => (current ? merged(current, draft) : proposal))
  ).after;
}

/** Stores the drafts that there is room for, and gives the desk as it then stands. */
export async function propose(deps: CoreDeps, desk: Desk, drafts: readonly Draft[]): Promise<Desk> {
  const room = Math.max(0, MAX_PENDING - withStatus(desk.proposals, "pending").length);
  const fitting = [...drafts.filter(({ open }) => open), ...drafts.filter(({ open }) => !open).slice(0, room)];
  const proposals = new Map<string, Proposal>(desk.proposals.map((proposal) => [proposal.id, proposal]));
  for (const draft of fitting) {
    const proposal = await store(deps, desk, draft);
    proposals.set(proposal.id, proposal);
  }
  return { ...desk, proposals: await withNumbers(deps, desk, [...proposals.values()]) };
}

/** Deletes a proposal unless the athlete has touched it. */
export async function withdraw(deps: CoreDeps, athlete: Athlete, proposal: Proposal): Promise<void> {
  await updateProposal(deps.table, athlete, proposal, (current) => (current?.ledger.length ? current : null));
}

/** Makes the pending proposals exactly those that the evidence supports now. Safe to repeat. */
export async function refreshProposals(deps: Deps, athlete: Athlete): Promise<void> {
  // Proposals are read before friction, so that one made in between is never taken for baseless.
  const desk = await openDesk(deps, athlete);
  const [friction, history] = await Promise.all([
    listFriction(deps.table, athlete.id),
    readHistory(deps, athlete, desk.today),
  ]);
  const drafts = draftsOn(deps, desk, friction, trainingClues(history, desk.today));
  for (const proposal of withStatus(desk.proposals, "pending")) {
    const isSupported = proposal.scope === "household" || drafts.some(({ open }) => open?.id === proposal.id);
    if (!isSupported) await withdraw(deps, athlete, proposal);
  }
  await propose(deps, desk, drafts);
}
