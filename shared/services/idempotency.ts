import { DAY_MS } from "../domain/calendar.ts";
import { FUNCTIONS } from "../manifest.ts";
import { errorFields } from "../platform/log.ts";
import { type KeptRequest, updateKeptRequest } from "../store/requests.ts";
import type { CoreDeps } from "./deps.ts";
import { Refusal } from "./refusal.ts";

/** By then the function that began the request has ended, one way or another. */
const IN_PROGRESS_MS = (FUNCTIONS.api.timeoutS + 1) * 1000;

export type KeptAnswer = NonNullable<KeptRequest["answer"]>;

export interface Repeatable<T> {
  owner: string;
  /** From the caller, the route and the key. */
  id: string;
  /** Of the request's content. */
  fingerprint: string;
  run(): Promise<T>;
  /** What a repeat is told; null keeps nothing, so that a repeat runs again. */
  keep(result: T): KeptAnswer | null;
}

/** Runs a request once. A repeat within a day gets the kept answer; a failure keeps nothing. */
export async function runOnce<T>(
  deps: CoreDeps,
  { owner, id, fingerprint, run, keep }: Repeatable<T>,
): Promise<{ result: T } | { replay: KeptAnswer }> {
  const begun = { fingerprint, expiresAtMs: deps.clock.nowMs() + IN_PROGRESS_MS };
  const { before } = await updateKeptRequest(deps.table, owner, id, (kept) => kept ?? begun);
  if (before && before.fingerprint !== fingerprint) throw new Refusal("invalid", (say) => say.errors.keyReused);
  if (before?.answer) return { replay: before.answer };
  if (before) throw new Refusal("conflict", (say) => say.errors.keyInProgress);

  let answer: KeptAnswer | null = null;
  try {
    const result = await run();
    answer = keep(result);
    return { result };
  } finally {
    const kept = answer && { fingerprint, answer, expiresAtMs: deps.clock.nowMs() + DAY_MS };
    // The work is done either way, and the caller should hear how it went.
    await updateKeptRequest(deps.table, owner, id, () => kept).catch((error: unknown) =>
      deps.log.warn("An answer was not kept for replay", errorFields(error)),
    );
  }
}
