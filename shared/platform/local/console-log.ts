import type { Log, LogFields } from "../log.ts";

const write = (level: string) => (message: string, fields?: LogFields) =>
  console.error(JSON.stringify({ timestamp: new Date().toISOString(), level, message, ...fields }));

/** A laptop has no alarms, and its terminal shows only what went wrong unless asked for more. */
export const consoleLog = (verbose: boolean): Log => ({
  info: verbose ? write("INFO") : () => {},
  warn: write("WARN"),
  error: write("ERROR"),
  count: () => {},
});
