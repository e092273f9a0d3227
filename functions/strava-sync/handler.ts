import type { Deps } from "../../shared/services/deps.ts";
import { stravaTasks } from "../../shared/services/strava/tasks.ts";
import { type QueueHandler, taskWorker } from "../worker.ts";

export const createStravaSyncHandler = (deps: Deps): QueueHandler => taskWorker(deps, stravaTasks);
