import { awsDeps } from "../deps.ts";
import type { QueueHandler } from "../worker.ts";
import { createImporterHandler } from "./handler.ts";

export const handler: QueueHandler = createImporterHandler(awsDeps(process.env));
