import { deliveryTasks } from "../../shared/services/delivery/tasks.ts";
import type { Deps } from "../../shared/services/deps.ts";
import { type QueueHandler, taskWorker } from "../worker.ts";

export const createDeliverHandler = (deps: Deps): QueueHandler => taskWorker(deps, deliveryTasks);
