import { createWriteStream } from "node:fs";
import { mkdtemp, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { FUNCTIONS } from "../../manifest.ts";
import type { Deps } from "../deps.ts";

const PREFIX = "spotter-import-";

const remove = (folder: string): Promise<void> => rm(folder, { recursive: true, force: true });

/** A worker that was cut off leaves its copy behind, and a Lambda keeps its disk for the next event. */
async function removeAbandoned(parent: string): Promise<void> {
  const names = (await readdir(parent)).filter((each) => each.startsWith(PREFIX));
  const removals = names.map(async (name) => {
    const folder = join(parent, name);
    // File times follow the machine's clock, whatever `deps.clock` says.
    if (Date.now() - (await stat(folder)).mtimeMs > FUNCTIONS.importer.timeoutS * 1000) await remove(folder);
  });
  // One may be another user's, or another worker may just have removed it.
  await Promise.allSettled(removals);
}

export async function withScratchFolder<T>({ config }: Deps, use: (folder: string) => Promise<T>): Promise<T> {
  const parent = config.scratchFolder;
  await removeAbandoned(parent);
  const folder = await mkdtemp(join(parent, PREFIX));
  try {
    return await use(folder);
  } finally {
    await remove(folder);
  }
}

/** Runs `use` on a copy of a blob on disk, since a zip is read from its end. Null when there is no such blob. */
export const withCopy = <T>(deps: Deps, key: string, use: (path: string) => Promise<T>): Promise<T | null> =>
  withScratchFolder(deps, async (folder) => {
    const content = await deps.blobs.open(key);
    if (!content) return null;
    await pipeline(content, createWriteStream(join(folder, "upload")));
    return use(join(folder, "upload"));
  });
