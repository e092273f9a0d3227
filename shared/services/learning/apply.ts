import { isDeepStrictEqual } from "node:util";
import type { Athlete } from "../../domain/athlete/athlete.ts";
import { learnedFrom } from "../../domain/learning/proposal.ts";
import { getAthlete, updateAthlete } from "../../store/athletes.ts";
import { listProposals } from "../../store/proposals.ts";
import type { CoreDeps } from "../deps.ts";

/**
 * Rebuilds the profile's `learned` from the approved proposals, the household's included. It looks again after
 * writing, so that of two decisions at once the slower cannot leave an outdated list behind.
 */
export async function applyApproved(deps: CoreDeps, athlete: Pick<Athlete, "id" | "household">): Promise<void> {
  for (;;) {
    const learned = learnedFrom(await listProposals(deps.table, athlete));
    const current = await getAthlete(deps.table, athlete.id);
    if (!current || isDeepStrictEqual(current.learned, learned)) return;
    await updateAthlete(deps.table, athlete.id, (stored) => ({ ...stored, learned }));
  }
}
