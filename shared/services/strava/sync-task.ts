import type { TaskRef } from "../../store/tasks.ts";

/**
 * All of an athlete's Strava work is this one task. Its lease is what serialises token refreshes, keeps an old
 * reply from overwriting a newer one, and puts an erasure after any fetch in flight.
 */
export const syncTaskOf = (athleteId: string): TaskRef => ({ owner: athleteId, kind: "strava", id: "sync" });
