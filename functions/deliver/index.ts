import { awsDeps } from "../deps.ts";
import type { QueueHandler } from "../worker.ts";
import { createDeliverHandler } from "./handler.ts";

export const handler: QueueHandler = createDeliverHandler(awsDeps(process.env));
