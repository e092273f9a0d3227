import type { Environment } from "../config.ts";

export interface ClientConfig {
  maxAttempts: number;
  requestHandler: { connectionTimeout: number; socketTimeout: number };
}

/** The SDK waits for ever by default; a stalled call should be retried while the function still has time. */
export const clientConfig = (idleTimeoutMs = 4000): ClientConfig => ({
  maxAttempts: 4,
  requestHandler: { connectionTimeout: 1500, socketTimeout: idleTimeoutMs },
});

/** A function is only given the variables of what it may use. */
export function required(env: Environment, name: string): string {
  const value = env[name];
  if (!value) throw Object.assign(new Error(`${name} is not set for this function.`), { code: `MISSING_${name}` });
  return value;
}
