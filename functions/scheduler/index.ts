import { awsCoreDeps } from "../core-deps.ts";
import { createSchedulerHandler } from "./handler.ts";

export const handler: (event: unknown) => Promise<unknown> = createSchedulerHandler(awsCoreDeps(process.env));
