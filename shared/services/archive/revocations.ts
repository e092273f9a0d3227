import type { Athlete } from "../../domain/athlete/athlete.ts";
import { BLOBS } from "../../manifest.ts";
import type { Blobs } from "../../platform/blobs.ts";
import { stableId } from "../../platform/ids.ts";

// A table that is restored from a backup forgets what was revoked since. So each revocation also leaves an empty file
// beside the table, whose name is a hash and tells nothing of the athlete.

/** `createdAt` tells an athlete from a later one with the same id. */
export type Revocable =
  | { athlete: Pick<Athlete, "id" | "createdAt"> }
  | { athleteId: string; tokenId: string }
  | { athleteId: string; channelId: string };

function keyOf(what: Revocable): string {
  const parts =
    "athlete" in what
      ? ["athlete", what.athlete.id, what.athlete.createdAt]
      : [what.athleteId, "tokenId" in what ? what.tokenId : what.channelId];
  return BLOBS.revoked.prefix + stableId(...parts);
}

/** Call it before the table is changed. */
export const noteRevoked = (blobs: Blobs, what: Revocable): Promise<void> => blobs.put(keyOf(what), new Uint8Array());

/** For what is granted anew under the same id. */
export const noteGranted = (blobs: Blobs, what: Revocable): Promise<void> => blobs.delete(keyOf(what));

export type IsRevoked = (what: Revocable) => boolean;

export async function readRevocations(blobs: Pick<Blobs, "list">): Promise<IsRevoked> {
  const keys = new Set(await blobs.list(BLOBS.revoked.prefix));
  return (what) => keys.has(keyOf(what));
}
