import { mayRestOnStrava } from "../../domain/learning/evidence.ts";
import type { Proposal } from "../../domain/learning/proposal.ts";
import { deleteFriction } from "../../store/friction.ts";
import { listProposals, updateProposal } from "../../store/proposals.ts";
import type { CoreDeps } from "../deps.ts";
import { wakeLearning } from "./note.ts";

/** What the athlete decided or edited is their own word and stays, without the evidence. */
function withoutStrava(proposal: Proposal | null): Proposal | null {
  const evidence = proposal?.evidence.filter(({ observation }) => !mayRestOnStrava(observation)) ?? [];
  if (!proposal || evidence.length === proposal.evidence.length) return proposal;
  const isBaseless = proposal.ledger.length === 0 && evidence.every(({ signal }) => signal === "tone");
  return isBaseless ? null : { ...proposal, evidence };
}

/** Call it once Strava's recordings are gone: what the athlete's own files show is then found again. Safe to repeat. */
export async function forgetStravaEvidence(deps: CoreDeps, athleteId: string): Promise<void> {
  const owner = { id: athleteId, household: null };
  await deleteFriction(deps.table, athleteId, ({ friction }) => mayRestOnStrava(friction));
  for (const proposal of await listProposals(deps.table, owner)) {
    await updateProposal(deps.table, owner, proposal, withoutStrava);
  }
  await wakeLearning(deps, athleteId);
}
