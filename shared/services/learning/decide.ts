import type { Athlete } from "../../domain/athlete/athlete.ts";
import { addDays, MINUTE_MS, toInstant } from "../../domain/calendar.ts";
import type { Action } from "../../domain/learning/actions.ts";
import { subjectOf } from "../../domain/learning/fingerprint.ts";
import {
  type Decision,
  type LedgerEntry,
  learnedFrom,
  type Proposal,
  statusOf,
} from "../../domain/learning/proposal.ts";
import { listHousemates } from "../../store/athletes.ts";
import { updateProposal } from "../../store/proposals.ts";
import type { CoreDeps } from "../deps.ts";
import { readDays } from "../facts/training.ts";
import { notFound, Refusal } from "../refusal.ts";
import { requestTask } from "../tasks/request.ts";
import { applyApproved } from "./apply.ts";
import { type Desk, type NumberedProposal, openDesk } from "./desk.ts";
import { refreshHouseholdProposals } from "./household.ts";
import { type ProposalView, proposalOn, titleOf, viewOf } from "./views.ts";

export type Via = LedgerEntry["via"];
export type Reviewed = ProposalView & { reply: string };

/** They travel in the profile, which every request reads. */
const MAX_RULES = 100;
/** Longer than any request, so that the task runs after the decision that it stands behind. */
const APPLY_AFTER_MS = 2 * MINUTE_MS;
const OUTCOMES = { approve: "approved", reject: "rejected", revoke: "revoked" } as const;

/** Everything that follows from the decisions as they stand. Safe to repeat. */
export async function applyDecisions(deps: CoreDeps, athlete: Athlete): Promise<void> {
  for (const member of [athlete, ...(await listHousemates(deps.table, athlete))]) await applyApproved(deps, member);
  await refreshHouseholdProposals(deps, athlete);
}

export function withEntry(
  deps: CoreDeps,
  desk: Desk,
  proposal: Proposal,
  entry: Pick<LedgerEntry, "change" | "via" | "action">,
): Proposal {
  const sequences = [proposal, ...desk.proposals].map(({ ledger }) => ledger.at(-1)?.sequence ?? 0);
  const stamp = { at: toInstant(deps.clock.nowMs()), by: desk.athlete.id, sequence: Math.max(...sequences) + 1 };
  return { ...proposal, action: entry.action, ledger: [...proposal.ledger, { ...entry, ...stamp }] };
}

/** One conditional write, or none in a preview. The desk is brought up to date, for the next change in the same breath. */
export async function changeProposal(
  deps: CoreDeps,
  desk: Desk,
  proposal: NumberedProposal,
  change: (current: Proposal) => Proposal,
): Promise<NumberedProposal> {
  const after = desk.preview
    ? change(proposal)
    : (await updateProposal(deps.table, desk.athlete, proposal, (current) => current && change(current))).after;
  if (!after) throw notFound();
  const changed = { ...after, number: proposal.number };
  desk.proposals = desk.proposals.map((each) => (each.id === changed.id ? changed : each));
  return changed;
}

/** A proposal may wait for days, and "the next run" is the next after the approval: today's, if it is still to come. */
async function asOfNow(deps: CoreDeps, { athlete, today }: Desk, action: Action): Promise<Action> {
  if (action.kind !== "easy_run_next") return action;
  const from = action.after < today ? addDays(action.after, 1) : today;
  const { days } = await readDays(deps, athlete, { from, to: today });
  const lastRun = days.findLast(({ entries }) => entries.some(({ sport }) => sport === "run"));
  if (!lastRun && action.after !== today) return action;
  return { ...action, after: lastRun?.date === today ? today : addDays(today, -1) };
}

function refuseBeyondLimit(desk: Desk, action: Action): void {
  const others = learnedFrom(desk.proposals).filter((each) => subjectOf(each.action) !== subjectOf(action));
  if (others.length >= MAX_RULES) throw new Refusal("conflict", (say) => say.learning.review.tooManyRules(MAX_RULES));
}

export async function decideOn(
  deps: CoreDeps,
  desk: Desk,
  id: string,
  decision: Decision,
  via: Via,
): Promise<Reviewed> {
  const { athlete, preview, say } = desk;
  const proposal = proposalOn(desk, id);
  const change = OUTCOMES[decision];
  if (decision === "approve") refuseBeyondLimit(desk, proposal.action);
  const approved = decision === "approve" ? await asOfNow(deps, desk, proposal.action) : null;

  // Asked for first: should this request be cut off after the decision, the task applies it.
  const task = { owner: athlete.id, kind: "learn", id: "apply" } as const;
  if (!preview) await requestTask(deps, task, { dueAtMs: deps.clock.nowMs() + APPLY_AFTER_MS, mayPostpone: true });
  const decided = await changeProposal(deps, desk, proposal, (current) => {
    const status = statusOf(current);
    if (status === change) return current;
    if (decision === "reject" && status === "approved")
      throw new Refusal("conflict", ({ learning }) => learning.review.revokeFirst(proposal.number));
    if (decision === "revoke" && status !== "approved")
      throw new Refusal("conflict", ({ learning }) => learning.review.notApproved(proposal.number));
    return withEntry(deps, desk, current, { change, via, action: approved ?? current.action });
  });
  if (!preview) await applyDecisions(deps, athlete);
  return { ...viewOf(desk, decided), reply: say.learning.review.done[decision](titleOf(desk, decided)) };
}

/** Repeating a decision changes nothing. A rejected or revoked proposal can still be approved. */
export const decideProposal = async (
  deps: CoreDeps,
  athlete: Athlete,
  id: string,
  decision: Decision,
  via: Via,
): Promise<Reviewed> => decideOn(deps, await openDesk(deps, athlete), id, decision, via);
