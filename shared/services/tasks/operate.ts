import { listAthleteIds } from "../../store/athletes.ts";
import { SYSTEM } from "../../store/keys.ts";
import { dueTasks, getTask, listTasks, type Task, type TaskRef, updateTask } from "../../store/tasks.ts";
import type { CoreDeps } from "../deps.ts";
import { notFound } from "../refusal.ts";
import { wake } from "./wake.ts";

export const MAX_LISTED_TASKS = 200;

export async function listFailedTasks(deps: CoreDeps): Promise<Task[]> {
  const refs: TaskRef[] = [];
  for await (const page of dueTasks(deps.table, "failed", Number.MAX_SAFE_INTEGER)) refs.push(...page);
  const tasks = await Promise.all(refs.slice(0, MAX_LISTED_TASKS).map((ref) => getTask(deps.table, ref)));
  return tasks.flatMap((task) => (task?.status === "failed" ? [task] : [])).sort((a, b) => a.dueAtMs - b.dueAtMs);
}

/** It carries on from its last checkpoint. */
export async function retryFailedTask(deps: CoreDeps, ref: TaskRef): Promise<Task> {
  const { after } = await updateTask(deps.table, ref, (task): Task | null =>
    task?.status === "failed" ? { ...task, status: "pending", attempts: 0, dueAtMs: deps.clock.nowMs() } : task,
  );
  if (!after) throw notFound();
  await wake(deps, after);
  return after;
}

/**
 * For a process that knows it is the only one: frees the tasks that its predecessor held.
 * Every row is written again, which also restores its entry in the index.
 */
export async function takeOverTasks(deps: CoreDeps): Promise<void> {
  for (const owner of [SYSTEM, ...(await listAthleteIds(deps.table))]) {
    for (const task of await listTasks(deps.table, owner)) {
      const freed: Task = { ...task, status: "pending", lease: undefined, dueAtMs: deps.clock.nowMs() };
      await updateTask(deps.table, task, () => (task.status === "running" ? freed : task));
    }
  }
}
