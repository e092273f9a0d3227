import "../no-jit.ts";
import { handle } from "hono/aws-lambda";
import { awsDeps } from "../deps.ts";
import { createApp } from "./app.ts";

export const handler: ReturnType<typeof handle> = handle(createApp(awsDeps(process.env)));
