import type { Athlete } from "../../domain/athlete/athlete.ts";
import type { TokenScope } from "../../domain/athlete/scope.ts";
import { toInstant } from "../../domain/calendar.ts";
import { sortBy } from "../../domain/lists.ts";
import { matchesHash, randomId, randomSecret, sha256 } from "../../platform/ids.ts";
import { getAthlete } from "../../store/athletes.ts";
import * as store from "../../store/tokens.ts";
import { noteRevoked } from "../archive/revocations.ts";
import type { CoreDeps, Deps } from "../deps.ts";
import { notFound, Refusal } from "../refusal.ts";

const MAX_TOKENS = 50;

// A token names its athlete, so that it is found with one consistent read and erased with their other data.
const ATHLETE_TOKEN = /^spt\.([a-z0-9_-]{1,40})\.([0-9a-f]{20})\.[\w-]+$/;

export interface AthleteCaller {
  role: "athlete";
  athlete: Athlete;
  scope: TokenScope;
  tokenId: string;
}
export type Caller = AthleteCaller | { role: "admin" };
export type IssuedToken = store.TokenInfo & { token: string };

export async function listTokens(deps: CoreDeps, athleteId: string): Promise<store.TokenInfo[]> {
  const tokens = await store.listTokens(deps.table, athleteId);
  return sortBy(tokens, (token) => token.createdAt).map(({ hash: _hash, ...info }) => info);
}

async function storeNewToken(deps: CoreDeps, athleteId: string, name: string, scope: TokenScope) {
  const info = { id: randomId(), name, scope, createdAt: toInstant(deps.clock.nowMs()) };
  const token = `spt.${athleteId}.${info.id}.${randomSecret()}`;
  await store.putToken(deps.table, athleteId, { ...info, hash: sha256(token) });
  return { ...info, token };
}

/** The token itself is in the answer only: just its hash is stored. */
export async function issueToken(
  deps: CoreDeps,
  athleteId: string,
  { name, scope }: Pick<store.TokenInfo, "name" | "scope">,
): Promise<IssuedToken> {
  // Counted after the write: of simultaneous requests, the last to count sees them all.
  const issued = await storeNewToken(deps, athleteId, name, scope);
  if ((await listTokens(deps, athleteId)).length <= MAX_TOKENS) return issued;
  await store.deleteToken(deps.table, athleteId, issued.id);
  throw new Refusal("conflict", (say) => say.account.tooManyTokens(MAX_TOKENS));
}

export async function revokeToken(deps: Deps, athleteId: string, tokenId: string): Promise<void> {
  if (!(await store.getToken(deps.table, athleteId, tokenId))) throw notFound();
  await noteRevoked(deps.blobs, { athleteId, tokenId });
  await store.deleteToken(deps.table, athleteId, tokenId);
}

/** For a lost or leaked token: a new full one, and every earlier one stops working. */
export async function reissueToken(deps: Deps, athleteId: string): Promise<IssuedToken> {
  if (!(await getAthlete(deps.table, athleteId))) throw notFound();
  const earlier = await listTokens(deps, athleteId);
  const issued = await storeNewToken(deps, athleteId, "main", "full");
  for (const { id } of earlier) await revokeToken(deps, athleteId, id);
  return issued;
}

export async function setAdminToken(
  deps: Pick<CoreDeps, "table">,
  token = `spt-admin.${randomSecret()}`,
): Promise<string> {
  await store.putAdminTokenHash(deps.table, sha256(token));
  return token;
}

/** Null for a token that is unknown or revoked. */
export async function authenticate(deps: CoreDeps, token: string): Promise<Caller | null> {
  const [, athleteId, tokenId] = ATHLETE_TOKEN.exec(token) ?? [];
  if (!athleteId || !tokenId) {
    const hash = await store.getAdminTokenHash(deps.table);
    return hash !== null && matchesHash(token, hash) ? { role: "admin" } : null;
  }
  const [stored, athlete] = await Promise.all([
    store.getToken(deps.table, athleteId, tokenId),
    getAthlete(deps.table, athleteId),
  ]);
  if (!stored || !athlete || !matchesHash(token, stored.hash)) return null;
  return { role: "athlete", athlete, scope: stored.scope, tokenId };
}
