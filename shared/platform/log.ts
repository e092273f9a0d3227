import type { MetricName } from "../manifest.ts";
import { isDiskFull } from "./disk-full.ts";

/** Flat values only, so that no record, and with it no health data or token, is logged by accident. */
export type LogFields = Record<string, string | number | boolean | null | undefined>;

export interface Log {
  info(message: string, fields?: LogFields): void;
  warn(message: string, fields?: LogFields): void;
  error(message: string, fields?: LogFields): void;
  /** Adds one to a metric that an alarm watches. */
  count(metric: MetricName): void;
}

const MAX_FRAMES = 6;

/** An error's name, code and place. Its message is left out: libraries quote data and credentials there. */
export function errorFields(error: unknown): LogFields {
  if (!(error instanceof Error)) return { error: typeof error };
  if (isDiskFull(error)) return { error: "The disk is full. Free some space, and the work goes on by itself." };
  const frames = (error.stack ?? "").split("\n").filter((line) => line.startsWith("    at "));
  return {
    error: error.name,
    code: "code" in error && typeof error.code === "string" ? error.code : undefined,
    stack: frames.slice(0, MAX_FRAMES).join("\n"),
  };
}
