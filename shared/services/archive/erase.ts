import { MINUTE_MS } from "../../domain/calendar.ts";
import { BLOBS } from "../../manifest.ts";
import { unlistAthlete } from "../../store/athletes.ts";
import { KEYS, wholePartition } from "../../store/keys.ts";
import { deleteRange, queryItems } from "../../store/queries.ts";
import { deleteRecord } from "../../store/records.ts";
import { listTasks } from "../../store/tasks.ts";
import type { Deps } from "../deps.ts";
import { disconnectStrava } from "../strava/disconnect.ts";
import type { TaskHandler } from "../tasks/handler.ts";
import { erasurePayloadSchema } from "./requests.ts";

/** Longer than any request that was under way when the tokens stopped. */
const REQUESTS_END_MS = MINUTE_MS;

/** An exercise table goes with the last member of its household. */
async function leaveHousehold({ table }: Deps, athleteId: string, householdId: string): Promise<void> {
  await unlistAthlete(table, athleteId, householdId);
  const members = KEYS.member.all(householdId);
  const { done: isEmpty } = await queryItems(table, members, { pageSize: 1 }).next();
  if (isEmpty) await deleteRange(table, wholePartition(KEYS.member.key(householdId)));
}

async function sweep(deps: Deps, athleteId: string, householdId: string): Promise<void> {
  await disconnectStrava(deps, athleteId);
  // The profile first: with it gone, no task or request starts new work.
  await deleteRecord(deps.table, KEYS.profile.key(athleteId));
  await deleteRange(deps.table, wholePartition(KEYS.profile.key(athleteId)));
  for (const { prefix } of Object.values(BLOBS)) {
    for (const key of await deps.blobs.list(`${prefix}${athleteId}/`)) await deps.blobs.delete(key);
  }
  await leaveHousehold(deps, athleteId, householdId);
}

async function whenQuiet(deps: Deps, athleteId: string): Promise<number> {
  const running = (await listTasks(deps.table, athleteId)).filter(({ status }) => status === "running");
  return Math.max(deps.clock.nowMs() + REQUESTS_END_MS, ...running.map(({ dueAtMs }) => dueAtMs));
}

/** Sweeps at once, and again when every worker and request that was under way must have ended. */
export const eraseTask: TaskHandler = {
  async run(deps, task) {
    const { householdId } = erasurePayloadSchema.parse(task.payload);
    const quietAtMs = typeof task.checkpoint === "number" ? task.checkpoint : await whenQuiet(deps, task.id);
    await task.save(quietAtMs);
    const isLastSweep = deps.clock.nowMs() >= quietAtMs;
    await sweep(deps, task.id, householdId);
    return isLastSweep ? "done" : { resumeAtMs: quietAtMs };
  },
};
