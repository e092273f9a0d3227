import { open } from "node:fs/promises";

/** A new or renamed file outlasts a power cut only once its folder is on the disk too. Windows needs no such step. */
export async function syncFolder(path: string): Promise<void> {
  if (process.platform === "win32") return;
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}
