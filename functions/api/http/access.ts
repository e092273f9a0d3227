import type { Athlete } from "../../../shared/domain/athlete/athlete.ts";
import { authenticate, type Caller } from "../../../shared/services/athletes/tokens.ts";
import type { Speaking } from "../../../shared/services/conversation/turn.ts";
import type { Deps } from "../../../shared/services/deps.ts";
import { Refusal } from "../../../shared/services/refusal.ts";
import type { Access, Incoming } from "./route.ts";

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

export const speakingOf = ({
  athlete,
  caller,
  operationId,
}: Pick<Incoming, "caller" | "operationId"> & { athlete: Athlete }): Speaking => ({
  speaker: athlete,
  scope: caller?.role === "athlete" ? caller.scope : "logging",
  operationId,
});

export const hasFullAccess = (caller: Caller | null): boolean => caller?.role === "athlete" && caller.scope === "full";
