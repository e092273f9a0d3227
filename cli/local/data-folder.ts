import { mkdir } from "node:fs/promises";
import { toInstant } from "../../shared/domain/calendar.ts";
import type { Clock } from "../../shared/platform/clock.ts";
import { isDiskFull } from "../../shared/platform/disk-full.ts";
import { withDiskCode } from "./database/disk-rows.ts";
import { lockFolder, openCheckedRows } from "./database/folder.ts";
import { type LocalDatabase, openDatabase } from "./database/open.ts";
import { SNAPSHOTS_KEPT, takeSnapshot } from "./database/snapshots.ts";

export interface LocalStorage extends LocalDatabase {
  /** Writes or renews today's snapshot. */
  snapshot(): Promise<void>;
  /** Leaves no deleted row in the table's files or in a snapshot. */
  purge(): Promise<void>;
  close(): Promise<void>;
}

async function open(dataFolder: string, clock: Clock): Promise<LocalStorage> {
  const lock = await lockFolder(dataFolder);
  const rows = await openCheckedRows(dataFolder).catch(async (error: unknown) => {
    await lock.close();
    throw error;
  });
  let latest: Promise<unknown> = Promise.resolve();
  function snapshot(kept: number): Promise<void> {
    const taken = latest.then(() => takeSnapshot(dataFolder, rows, toInstant(clock.nowMs()).slice(0, 10), kept));
    latest = taken.catch(() => {});
    return taken;
  }
  return {
    ...(await openDatabase(rows, clock)),
    snapshot: () => snapshot(SNAPSHOTS_KEPT),
    async purge() {
      await snapshot(1);
      await rows.compact();
    },
    async close() {
      await latest;
      await rows.close();
      await lock.close();
    },
  };
}

/** Locks the folder, checks it and opens its table. */
export async function openDataFolder(dataFolder: string, clock: Clock): Promise<LocalStorage> {
  await mkdir(dataFolder, { recursive: true, mode: 0o700 }).catch((error: NodeJS.ErrnoException) => {
    if (isDiskFull(error)) throw error;
    throw new Error(`Cannot keep data in ${dataFolder} (${error.code}). Choose a folder with --data.`);
  });
  return open(dataFolder, clock).catch((error: unknown) => Promise.reject(withDiskCode(error)));
}
