import type { Hono } from "hono";
import type { Deps } from "../../../shared/services/deps.ts";

export function mountPages(_app: Hono, _deps: Deps): void {}
