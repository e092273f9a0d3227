import type { Athlete } from "../../domain/athlete/athlete.ts";
import { DAY_MS, MINUTE_MS } from "../../domain/calendar.ts";
import {
  type Connection,
  REQUESTED_SCOPES,
  readsActivities,
  readsPrivateActivities,
  scopesIn,
} from "../../domain/strava/connection.ts";
import { messagesFor } from "../../messages/catalogue.ts";
import { randomId, randomSecret, sha256 } from "../../platform/ids.ts";
import { isStravaError } from "../../platform/strava/errors.ts";
import { getAthlete } from "../../store/athletes.ts";
import { getConnection, updateConnection } from "../../store/strava/connections.ts";
import { getConsent, putConsent, spendConsent } from "../../store/strava/consents.ts";
import { getOwner, updateOwner } from "../../store/strava/owners.ts";
import type { Deps } from "../deps.ts";
import { noteFriction } from "../learning/note.ts";
import { Refusal } from "../refusal.ts";
import { requestTask } from "../tasks/request.ts";
import { openStrava, refuseFor, stravaSettings } from "./app.ts";
import { syncTaskOf } from "./sync-task.ts";

const STATE_MINUTES = 15;
/** For this long the status explains why the athlete is not connected. */
const LACKING_SCOPE_SHOWN_MS = DAY_MS;
/** A phone reloads a tab that was left open, days later too. */
const SUCCESS_SHOWN_MS = 7 * DAY_MS;
/** Longer than a request lasts: a younger claim may belong to a connection that is still being written. */
const CLAIM_MS = MINUTE_MS;

/** The address of Strava's consent page, for this athlete and one use. */
export async function startConnecting(deps: Deps, athlete: Athlete): Promise<{ url: string; reply: string }> {
  const strava = await openStrava(deps).catch(refuseFor);
  const state = `${athlete.id}.${randomSecret()}`;
  const expiresAtMs = deps.clock.nowMs() + STATE_MINUTES * MINUTE_MS;
  await putConsent(deps.table, athlete.id, sha256(state), { status: "open", expiresAtMs });
  const say = messagesFor(athlete.language).strava;
  const reply = `${say.consent(stravaSettings(deps).windowDays)} ${say.openLink(STATE_MINUTES)}`;
  return { url: strava.consentUrl(state), reply };
}

const athleteIdIn = (state: string): string | undefined => /^([\w-]{1,100})\./.exec(state)?.[1];

/** The athlete whom a state was made for. It works once. */
export async function redeemState(deps: Deps, state: string): Promise<Athlete> {
  const athleteId = athleteIdIn(state);
  const isOpen = athleteId && (await spendConsent(deps.table, athleteId, sha256(state)));
  const athlete = isOpen ? await getAthlete(deps.table, athleteId) : null;
  if (!athlete) throw new Refusal("bad_request", (say) => say.strava.linkUsed);
  return athlete;
}

/** What Strava's redirect carries. */
export interface ConsentAnswer {
  state: string;
  code?: string;
  scope?: string;
}

type Grant = Pick<Connection, "stravaId" | "scopes" | "tokens">;

async function checkScopes(deps: Deps, athlete: Athlete, state: string, scopes: string[]): Promise<void> {
  if (readsPrivateActivities(scopes)) return;
  const stateHash = sha256(state);
  await noteFriction(deps, athlete.id, `strava-scope-${stateHash}`, {
    kind: "strava_outdated",
    cause: "missing_scope",
  });
  if (readsActivities(scopes)) return;
  const expiresAtMs = deps.clock.nowMs() + LACKING_SCOPE_SHOWN_MS;
  await putConsent(deps.table, athlete.id, stateHash, { status: "lacked_scope", expiresAtMs });
  throw new Refusal("invalid", (say) => say.strava.problems.missing_scope);
}

async function exchange(deps: Deps, code: string, statedScopes: string[]): Promise<Grant> {
  try {
    const { scope, ...grant } = await (await openStrava(deps)).exchangeCode(code);
    return { ...grant, scopes: scope ? scopesIn(scope) : statedScopes };
  } catch (error) {
    if (isStravaError(error, "forbidden")) throw new Refusal("forbidden", (say) => say.strava.tooManyAthletes);
    return refuseFor(error, (say) => say.strava.codeRefused);
  }
}

const accountTaken = (): Refusal => new Refusal("conflict", (say) => say.strava.accountTaken);

async function refuseTakenAccount(deps: Deps, athleteId: string, grant: Grant): Promise<void> {
  const owner = await getOwner(deps.table, grant.stravaId);
  if (!owner || owner.athleteId === athleteId) return;
  // The exchange may have replaced this account's refresh token, which would cut its rightful holder off.
  const { after: theirs } = await updateConnection(deps.table, owner.athleteId, (connection) =>
    connection?.stravaId === grant.stravaId ? { ...connection, ...grant } : connection,
  );
  if (theirs?.stravaId === grant.stravaId) throw accountTaken();
}

/** Of two athletes who connect one account at the same moment, the first keeps it. */
async function claimAccount(deps: Deps, athleteId: string, stravaId: string): Promise<void> {
  const claimedAtMs = deps.clock.nowMs();
  await updateOwner(deps.table, stravaId, (owner) => {
    if (owner && owner.athleteId !== athleteId && claimedAtMs - owner.claimedAtMs < CLAIM_MS) throw accountTaken();
    return { athleteId, claimedAtMs };
  });
}

function refuseOtherAccount(connection: Connection | null, grant: Grant): void {
  if (connection && connection.stravaId !== grant.stravaId) {
    throw new Refusal("conflict", (say) => say.strava.otherAccount);
  }
}

async function storeGrant(deps: Deps, athleteId: string, grant: Grant): Promise<void> {
  const [id, nowMs] = [randomId(), deps.clock.nowMs()];
  // Asked for beforehand too, so that no crash leaves a connection without its task.
  await requestTask(deps, syncTaskOf(athleteId), { dueAtMs: nowMs + CLAIM_MS });
  await updateConnection(deps.table, athleteId, (earlier): Connection => {
    refuseOtherAccount(earlier, grant);
    return {
      ...grant,
      id,
      connectedAtMs: nowMs,
      coveredSinceMs: earlier?.coveredSinceMs ?? nowMs - stravaSettings(deps).windowDays * DAY_MS,
      lastPassAtMs: earlier?.lastPassAtMs ?? null,
      lastSyncAtMs: earlier?.lastSyncAtMs ?? null,
      fault: null,
      pass: { dueAtMs: nowMs, failures: 0 },
      backfill: null,
    };
  });
  await requestTask(deps, syncTaskOf(athleteId));
}

/** Connects the athlete that `redeemState` gave, and says so. */
export async function finishConnecting(deps: Deps, athlete: Athlete, answer: ConsentAnswer): Promise<string> {
  if (!answer.code) throw new Refusal("bad_request", (say) => say.strava.declined);
  const scopes = answer.scope === undefined ? REQUESTED_SCOPES : scopesIn(answer.scope);
  await checkScopes(deps, athlete, answer.state, scopes);
  const grant = await exchange(deps, answer.code, scopes);
  await refuseTakenAccount(deps, athlete.id, grant);
  refuseOtherAccount(await getConnection(deps.table, athlete.id), grant);
  await claimAccount(deps, athlete.id, grant.stravaId);
  await storeGrant(deps, athlete.id, grant);
  const expiresAtMs = deps.clock.nowMs() + SUCCESS_SHOWN_MS;
  await putConsent(deps.table, athlete.id, sha256(answer.state), { status: "connected", expiresAtMs });
  return connectedReply(deps, athlete, grant);
}

function connectedReply(deps: Deps, athlete: Athlete, { scopes }: Grant): string {
  const say = messagesFor(athlete.language).strava;
  const connected = say.connected(athlete.name, stravaSettings(deps).windowDays);
  return readsPrivateActivities(scopes) ? connected : `${connected} ${say.noPrivateActivities}`;
}

/** For a reload of the page that a state ended on: what it said, while that is still true. It changes nothing. */
export async function earlierSuccess(deps: Deps, state: string): Promise<{ athlete: Athlete; reply: string } | null> {
  const athleteId = athleteIdIn(state);
  if (!athleteId || (await getConsent(deps.table, athleteId, sha256(state)))?.status !== "connected") return null;
  const [athlete, connection] = await Promise.all([
    getAthlete(deps.table, athleteId),
    getConnection(deps.table, athleteId),
  ]);
  return athlete && connection && { athlete, reply: connectedReply(deps, athlete, connection) };
}
