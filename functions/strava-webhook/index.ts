import "../no-jit.ts";
import { awsCoreDeps } from "../core-deps.ts";
import { createStravaWebhookHandler, type HttpResult } from "./handler.ts";

export const handler: (event: unknown) => Promise<HttpResult> = createStravaWebhookHandler(awsCoreDeps(process.env));
