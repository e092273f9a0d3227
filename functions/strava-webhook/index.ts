import { handle } from "hono/aws-lambda";
import { awsCoreDeps } from "../core-deps.ts";
import { createStravaWebhookApp } from "./app.ts";

export const handler: ReturnType<typeof handle> = handle(createStravaWebhookApp(awsCoreDeps(process.env)));
