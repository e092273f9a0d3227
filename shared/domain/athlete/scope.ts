import * as z from "zod";

/** `voice` can do whatever can be said. `logging` can log, and hear the advice and the day. */
export const tokenScopeSchema = z.enum(["full", "voice", "logging"]);
export type TokenScope = z.infer<typeof tokenScopeSchema>;
