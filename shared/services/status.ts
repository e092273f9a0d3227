import * as z from "zod";
import { MINUTE_MS } from "../domain/calendar.ts";
import { BLOBS, SCHEDULES } from "../manifest.ts";
import { dueTasks, getTask } from "../store/tasks.ts";
import type { Deps } from "./deps.ts";
import { listFailedTasks } from "./tasks/operate.ts";

/** A task this late was not collected by several ticks in a row. */
const OVERDUE_AFTER_MS = 5 * MINUTE_MS;

export const systemStatusSchema = z.object({
  publicUrl: z.string(),
  filesReachable: z.boolean(),
  mailFrom: z.string().nullable(),
  mailOnlySaved: z.boolean(),
  stravaEnabled: z.boolean(),
  /** The schedules that have left a task waiting. */
  lateSchedules: z.array(z.enum(SCHEDULES)),
  failedTasks: z.number(),
});
export type SystemStatus = z.infer<typeof systemStatusSchema>;

async function isLate(deps: Deps, schedule: (typeof SCHEDULES)[number]): Promise<boolean> {
  const limitMs = deps.clock.nowMs() - OVERDUE_AFTER_MS;
  for await (const [ref] of dueTasks(deps.table, schedule, limitMs)) {
    const task = ref && (await getTask(deps.table, ref));
    if (task && task.dueAtMs <= limitMs) return true;
  }
  return false;
}

/** What an operator needs to judge a deployment. It holds nothing of any athlete's. */
export async function systemStatus(deps: Deps): Promise<SystemStatus> {
  const [late, failed, filesReachable] = await Promise.all([
    Promise.all(SCHEDULES.map((schedule) => isLate(deps, schedule))),
    listFailedTasks(deps),
    deps.blobs.list(`${BLOBS.exports.prefix}none-`).then(
      () => true,
      () => false,
    ),
  ]);
  return {
    publicUrl: deps.config.publicUrl,
    filesReachable,
    mailFrom: deps.config.mailFrom,
    mailOnlySaved: deps.mail.onlySaves ?? false,
    stravaEnabled: deps.config.strava !== null,
    lateSchedules: SCHEDULES.filter((_, index) => late[index]),
    failedTasks: failed.length,
  };
}
