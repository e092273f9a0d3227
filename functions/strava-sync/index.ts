import { awsDeps } from "../deps.ts";
import type { QueueHandler } from "../worker.ts";
import { createStravaSyncHandler } from "./handler.ts";

export const handler: QueueHandler = createStravaSyncHandler(awsDeps(process.env));
