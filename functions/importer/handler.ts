import { archiveTasks } from "../../shared/services/archive/tasks.ts";
import type { Deps } from "../../shared/services/deps.ts";
import { uploadTasks } from "../../shared/services/uploads/tasks.ts";
import { type QueueHandler, taskWorker } from "../worker.ts";

export const createImporterHandler = (deps: Deps): QueueHandler =>
  taskWorker(deps, { ...uploadTasks, ...archiveTasks });
