import { BLOBS } from "../../manifest.ts";
import type { TaskRef } from "../../store/tasks.ts";

export const originalKey = (athleteId: string, uploadId: string): string =>
  `${BLOBS.originals.prefix}${athleteId}/${uploadId}`;

export const incomingKey = (athleteId: string, slotId: string): string =>
  `${BLOBS.incoming.prefix}${athleteId}/${slotId}`;

/** `id` is an upload's or a slot's. */
export const importTask = (athleteId: string, id: string): TaskRef => ({ owner: athleteId, kind: "import", id });
