import { getAthlete } from "../../store/athletes.ts";
import { getIndexHead } from "../../store/lift-index.ts";
import type { Deps } from "../deps.ts";
import type { Outcome, RunningTask, TaskHandlers } from "../tasks/handler.ts";
import { extendIndex } from "./lift-index.ts";

const INDEX_AGAIN_MS = 60_000;

async function run(deps: Deps, { owner }: RunningTask): Promise<Outcome> {
  if (!(await getAthlete(deps.table, owner))) return "done";
  const head = await getIndexHead(deps.table, owner);
  if (head.busyUntilMs > deps.clock.nowMs()) return { resumeAtMs: head.busyUntilMs };
  return (await extendIndex(deps, owner, head)) ? "done" : { resumeAtMs: deps.clock.nowMs() + INDEX_AGAIN_MS };
}

export const loggingTasks: TaskHandlers = { logging: { run } };
