import type { Athlete } from "../../../shared/domain/athlete/athlete.ts";
import type { TokenScope } from "../../../shared/domain/athlete/scope.ts";
import { type Actor, actorOf } from "../../../shared/domain/conversation/rights.ts";
import { authenticate, type Caller } from "../../../shared/services/athletes/tokens.ts";
import type { Speaking } from "../../../shared/services/conversation/turn.ts";
import type { Deps } from "../../../shared/services/deps.ts";
import { Refusal } from "../../../shared/services/refusal.ts";
import type { Access, Incoming } from "./route.ts";
import { saidAtMsOf } from "./said-at.ts";

export async function identify(deps: Deps, request: Request): Promise<Caller> {
  const token = /^Bearer\s+(\S.*)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
  if (!token) throw new Refusal("unauthenticated", (say) => say.errors.noToken);
  const caller = await authenticate(deps, token.trim());
  if (!caller) throw new Refusal("unauthenticated", (say) => say.errors.badToken);
  return caller;
}

export function authorise(caller: Caller, access: Access): void {
  if (access === "admin") {
    if (caller.role !== "admin") throw new Refusal("forbidden", (say) => say.errors.adminOnly);
  } else if (caller.role === "admin") {
    throw new Refusal("forbidden", (say) => say.errors.athleteOnly);
  } else if (access === "athlete" && caller.scope !== "full") {
    throw new Refusal("forbidden", (say) => say.errors.limitedToken);
  }
}

type Call = Pick<Incoming, "deps" | "caller" | "request" | "operationId"> & { athlete: Athlete };

const scopeOf = ({ caller }: Call): TokenScope => (caller?.role === "athlete" ? caller.scope : "logging");

export const actorIn = (call: Call): Actor => actorOf(call.athlete, scopeOf(call), call.deps.clock.nowMs());

export const speakingOf = (call: Call): Speaking => ({
  speaker: call.athlete,
  scope: scopeOf(call),
  operationId: call.operationId,
  saidAtMs: saidAtMsOf(call.request, call.athlete),
});

export const hasFullAccess = (caller: Caller | null): boolean => caller?.role === "athlete" && caller.scope === "full";
