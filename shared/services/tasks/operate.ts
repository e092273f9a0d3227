import { dueTasks, getTask, type Task, type TaskRef, updateTask } from "../../store/tasks.ts";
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
