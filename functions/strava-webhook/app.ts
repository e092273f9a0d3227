import { Hono } from "hono";
import type { CoreDeps } from "../../shared/services/deps.ts";

export const createStravaWebhookApp = (_deps: CoreDeps): Hono => new Hono();
