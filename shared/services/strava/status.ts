import * as z from "zod";
import type { Athlete } from "../../domain/athlete/athlete.ts";
import { instantSchema, localDateAt, localTimeAt, MINUTE_MS, toInstant } from "../../domain/calendar.ts";
import { opensAtMs } from "../../domain/strava/budget.ts";
import { type Connection, readsPrivateActivities } from "../../domain/strava/connection.ts";
import { PROBLEMS, type Problem, problemOf } from "../../domain/strava/health.ts";
import { messagesFor } from "../../messages/catalogue.ts";
import { getBudget } from "../../store/strava/budget.ts";
import { getConnection, getEnding, updateConnection } from "../../store/strava/connections.ts";
import { listConsents } from "../../store/strava/consents.ts";
import { getSubscription } from "../../store/strava/subscription.ts";
import type { Deps } from "../deps.ts";
import { Refusal } from "../refusal.ts";
import { requestTask } from "../tasks/request.ts";
import { stateOf } from "./subscription.ts";
import { syncTaskOf } from "./sync-task.ts";

const MIN_MINUTES_BETWEEN_PASSES = 5;

export const stravaStatusSchema = z.object({
  /** Whether the operator has set Strava up. */
  available: z.boolean(),
  connected: z.boolean(),
  lastSyncAt: instantSchema.nullable(),
  /** What is wrong and how to mend it. */
  problem: z.string().nullable(),
  problemCode: z.enum(PROBLEMS).nullable(),
  scopes: z.array(z.string()),
  /** Summaries or streams are still being fetched. */
  backfilling: z.boolean(),
  reply: z.string(),
});
export type StravaStatus = z.infer<typeof stravaStatusSchema>;

export async function findProblem(
  deps: Deps,
  athleteId: string,
  connection: Connection | null,
): Promise<Problem | null> {
  if (!connection) return (await getEnding(deps.table, athleteId))?.reason === "revoked" ? "revoked" : null;
  const vitals = {
    apiUrl: deps.config.strava?.apiUrl ?? null,
    fault: connection.fault?.cause ?? null,
    confirmedAtMs: Math.max(connection.lastPassAtMs ?? 0, connection.connectedAtMs),
    subscriptionLost: stateOf(await getSubscription(deps.table)) === "lost",
  };
  return problemOf(vitals, deps.clock.nowMs());
}

async function describe(deps: Deps, { language, timezone }: Athlete, connection: Connection): Promise<string[]> {
  const say = messagesFor(language).strava;
  const [subscription, budget] = await Promise.all([getSubscription(deps.table), getBudget(deps.table)]);
  const { lastSyncAtMs: atMs, scopes } = connection;
  const opensAt = opensAtMs(budget, "live");
  return [
    atMs === null ? say.firstSync : say.synced(localDateAt(atMs, timezone), localTimeAt(atMs, timezone)),
    ...(opensAt > deps.clock.nowMs() ? [say.rateLimited(localTimeAt(opensAt, timezone))] : []),
    ...(stateOf(subscription) === "none" ? [say.noSubscription] : []),
    ...(readsPrivateActivities(scopes) ? [] : [say.noPrivateActivities]),
  ];
}

export async function stravaStatus(deps: Deps, athlete: Athlete): Promise<StravaStatus> {
  const say = messagesFor(athlete.language).strava;
  const connection = await getConnection(deps.table, athlete.id);
  const consents = connection ? [] : await listConsents(deps.table, athlete.id);
  const lackedScope = consents.some(({ status }) => status === "lacked_scope");
  const problemCode = lackedScope ? "missing_scope" : await findProblem(deps, athlete.id, connection);
  const problem = problemCode && say.problems[problemCode];
  const [headline, ...remarks] = connection ? await describe(deps, athlete, connection) : [say.notConnected];
  return {
    available: deps.config.strava !== null,
    connected: connection !== null,
    lastSyncAt: connection?.lastSyncAtMs ? toInstant(connection.lastSyncAtMs) : null,
    problem,
    problemCode,
    scopes: connection?.scopes ?? [],
    backfilling: connection !== null && (connection.lastPassAtMs === null || connection.backfill !== null),
    reply: [headline, problem, ...remarks].filter(Boolean).join(" "),
  };
}

/** Brings the next pass forward, for an athlete who has edited something that Strava sends no event for. */
export async function requestPass(deps: Deps, athlete: Athlete): Promise<{ reply: string }> {
  await updateConnection(deps.table, athlete.id, (connection) => {
    if (!connection) throw new Refusal("conflict", (say) => say.strava.notConnected);
    const soonestMs = (connection.lastPassAtMs ?? 0) + MIN_MINUTES_BETWEEN_PASSES * MINUTE_MS;
    return { ...connection, pass: { ...connection.pass, dueAtMs: Math.min(connection.pass.dueAtMs, soonestMs) } };
  });
  await requestTask(deps, syncTaskOf(athlete.id));
  return { reply: messagesFor(athlete.language).strava.syncRequested(MIN_MINUTES_BETWEEN_PASSES) };
}
