import { type Athlete, householdIdOf } from "../../domain/athlete/athlete.ts";
import { toInstant } from "../../domain/calendar.ts";
import type { Action } from "../../domain/learning/actions.ts";
import { fingerprintOf } from "../../domain/learning/fingerprint.ts";
import { learnedFrom, type Proposal } from "../../domain/learning/proposal.ts";
import { groupBy } from "../../domain/lists.ts";
import { stableId } from "../../platform/ids.ts";
import { listHousemates } from "../../store/athletes.ts";
import { getAliases } from "../../store/exercises.ts";
import { listProposals, updateProposal } from "../../store/proposals.ts";
import type { CoreDeps } from "../deps.ts";

const MEMBERS_NEEDED = 2;

/** Deletes a proposal unless the athlete has touched it. */
export async function withdraw(
  deps: CoreDeps,
  athlete: Athlete,
  proposal: Pick<Proposal, "scope" | "id">,
): Promise<void> {
  await updateProposal(deps.table, athlete, proposal, (current) => (current?.ledger.length ? current : null));
}

/** By fingerprint: the names that a member has agreed to, as a proposal or when logging asked. */
async function namesAgreedBy(deps: CoreDeps, { id }: Athlete): Promise<[string, Action][]> {
  const [proposals, aliases] = await Promise.all([
    listProposals(deps.table, { id, household: null }),
    getAliases(deps.table, id),
  ]);
  const actions = [
    ...learnedFrom(proposals)
      .map(({ action }) => action)
      .filter(({ kind }) => kind === "alias" || kind === "ambiguous_default"),
    ...aliases.map((alias): Action => ({ kind: "alias", ...alias })),
  ];
  return [...new Map(actions.map((action) => [fingerprintOf(action), action]))];
}

/** Offers the household each name that two members use. The offer holds the name and nothing of whose it was. */
export async function refreshHouseholdProposals(deps: CoreDeps, athlete: Athlete): Promise<void> {
  if (athlete.household === null) return;
  const offered = (await listProposals(deps.table, athlete)).filter(({ scope }) => scope === "household");
  const members = [athlete, ...(await listHousemates(deps.table, athlete))];
  const agreed = (await Promise.all(members.map((member) => namesAgreedBy(deps, member)))).flat();
  const common = [...groupBy(agreed, ([fingerprint]) => fingerprint).values()].filter(
    (each) => each.length >= MEMBERS_NEEDED,
  );
  const shared = new Map(common.flat());

  for (const proposal of offered) {
    if (!shared.delete(proposal.fingerprint)) await withdraw(deps, athlete, proposal);
  }
  for (const [fingerprint, action] of shared) {
    const proposal: Proposal = {
      id: stableId(householdIdOf(athlete), fingerprint),
      scope: "household",
      fingerprint,
      origin: fingerprint,
      action,
      evidence: [],
      createdAt: toInstant(deps.clock.nowMs()),
      ledger: [],
    };
    await updateProposal(deps.table, athlete, proposal, (current) => current ?? proposal);
  }
}
