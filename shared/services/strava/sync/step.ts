import type { Priority } from "../../../domain/strava/budget.ts";

const RETRY_DELAYS_S = [5, 15, 30, 120, 600, 1800, 3600];

/** A few calls' worth of an athlete's sync. */
export interface Step {
  priority: Priority;
  dueAtMs: number;
  /** Stores its own progress, so that the same step is not chosen again. */
  run(): Promise<void>;
  /** Strava failed it. */
  postpone(): Promise<void>;
}

/** The schedule after one more failure. The last delay repeats. */
export function afterFailure({ failures }: { failures: number }, nowMs: number): { failures: number; dueAtMs: number } {
  const delayS = RETRY_DELAYS_S[failures] ?? Math.max(...RETRY_DELAYS_S);
  return { failures: failures + 1, dueAtMs: nowMs + delayS * 1000 };
}

/** Work that the next pass would bring up again anyway is dropped at this point. */
export const hasRunOutOfRetries = ({ failures }: { failures: number }): boolean => failures >= RETRY_DELAYS_S.length;
