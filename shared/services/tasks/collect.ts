import { QUEUES, type QueueName, type ScheduleName, TASK_KINDS } from "../../manifest.ts";
import { dueTasks } from "../../store/tasks.ts";
import type { CoreDeps } from "../deps.ts";
import { messageFor } from "./wake.ts";

/** Wakes a worker for each of a schedule's due tasks, and counts them. */
export async function collectDueTasks(deps: CoreDeps, schedule: ScheduleName): Promise<number> {
  let count = 0;
  for await (const refs of dueTasks(deps.table, schedule, deps.clock.nowMs())) {
    for (const queue of Object.keys(QUEUES) as QueueName[]) {
      const bodies = refs.filter((ref) => TASK_KINDS[ref.kind].queue === queue).map((ref) => messageFor(ref));
      if (bodies.length > 0) await deps.queue.send(queue, bodies);
    }
    count += refs.length;
  }
  return count;
}
