import { listAthleteIds } from "../../store/athletes.ts";
import { SYSTEM } from "../../store/keys.ts";
import { listTasks, type Task, updateTask } from "../../store/tasks.ts";
import type { CoreDeps } from "../deps.ts";

/**
 * A restart is rarely the fault of a task that it cuts off, so the task gets its attempt back.
 * The waits grow in case it is, which lets the server and the other tasks work between crashes.
 */
const EXCUSED_WAITS_S = [0, 0, 0, 1, 2, 5, 10, 20, 40, 60];
/** After those, each restart costs an attempt, so that a task that always brings the server down ends as failed. */
const SUSPECT_WAIT_S = 300;

function freed(task: Task, nowMs: number): Task {
  const earlierRestarts = task.restarts ?? 0;
  const excusedWaitS = EXCUSED_WAITS_S[earlierRestarts];
  return {
    ...task,
    status: "pending",
    lease: undefined,
    restarts: earlierRestarts + 1,
    attempts: excusedWaitS === undefined ? task.attempts : task.attempts - 1,
    dueAtMs: nowMs + (excusedWaitS ?? SUSPECT_WAIT_S) * 1000,
  };
}

/**
 * For a process that knows it is the only one: frees the tasks that its predecessor held.
 * Every row is written again, which also restores its entry in the index.
 */
export async function takeOverTasks(deps: CoreDeps): Promise<void> {
  for (const owner of [SYSTEM, ...(await listAthleteIds(deps.table))]) {
    for (const task of await listTasks(deps.table, owner)) {
      await updateTask(deps.table, task, () => (task.status === "running" ? freed(task, deps.clock.nowMs()) : task));
    }
  }
}
