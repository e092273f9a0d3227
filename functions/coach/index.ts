import { awsDeps } from "../deps.ts";
import type { QueueHandler } from "../worker.ts";
import { createCoachHandler } from "./handler.ts";

export const handler: QueueHandler = createCoachHandler(awsDeps(process.env));
