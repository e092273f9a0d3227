import type { Athlete } from "../../domain/athlete/athlete.ts";
import { randomId, stableId } from "../../platform/ids.ts";
import { spendAllowance } from "../../store/allowances.ts";
import type { CoreDeps } from "../deps.ts";
import { Refusal } from "../refusal.ts";
import { todayOf } from "../today.ts";

export const MAX_CHANNELS = 10;
/** They go to addresses whose owners have not agreed to anything yet. */
const CONFIRMATIONS = { name: "confirmations", perDay: 5 };
/** Tests, and reports that the athlete asks for. */
const ON_REQUEST = { name: "on-request", perDay: 100 };

/** The same for a request that is repeated under its `Idempotency-Key`, and new once the key is used on a later day. */
export const occasionId = (deps: CoreDeps, athlete: Athlete, operationId: string | undefined): string =>
  operationId ? stableId(operationId, todayOf(deps, athlete)) : randomId();

export async function spendConfirmation(deps: CoreDeps, athleteId: string, id: string): Promise<void> {
  if (await spendAllowance(deps.table, athleteId, CONFIRMATIONS, id)) return;
  throw new Refusal("too_many", (say) => say.delivery.refused.tooManyConfirmations(CONFIRMATIONS.perDay));
}

export async function spendOnRequest(deps: CoreDeps, athleteId: string, id: string): Promise<void> {
  if (await spendAllowance(deps.table, athleteId, ON_REQUEST, id)) return;
  throw new Refusal("too_many", (say) => say.delivery.refused.tooManyRequests(ON_REQUEST.perDay));
}
