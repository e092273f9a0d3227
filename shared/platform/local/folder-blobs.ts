import { createHmac } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { mkdir, open, readdir, rename, rm } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import * as z from "zod";
import type { Blobs } from "../blobs.ts";
import type { Clock } from "../clock.ts";
import type { Config } from "../config.ts";
import { matchesHash, randomId, randomSecret, sha256 } from "../ids.ts";
import { syncFolder } from "./sync-folder.ts";

export const LOCAL_BLOBS_PATH = "/blobs";

const grantSchema = z.union([
  z.object({ use: z.literal("upload"), key: z.string(), untilMs: z.number(), maxBytes: z.number() }),
  z.object({ use: z.literal("download"), key: z.string(), untilMs: z.number(), filename: z.string() }),
]);
/** What a presigned URL allows. */
type Grant = z.infer<typeof grantSchema>;

export interface FolderBlobs extends Blobs {
  /** The blob appears whole or not at all. */
  write(key: string, content: Readable): Promise<void>;
  /** Null for a grant that is forged or has run out. */
  readGrant(signed: string): Grant | null;
}

const isMissing = (error: unknown): boolean => error instanceof Error && "code" in error && error.code === "ENOENT";

const orWhenMissing = <T, U>(work: Promise<T>, fallback: U): Promise<T | U> =>
  work.catch((error: unknown) => (isMissing(error) ? fallback : Promise.reject(error)));

/** Blobs as files under `folder`. Grants are signed with a key that lasts as long as the process. */
export function folderBlobs(folder: string, { publicUrl, scratchFolder }: Config, clock: Clock): FolderBlobs {
  const signingKey = randomSecret();
  const signatureOf = (body: string): string => createHmac("sha256", signingKey).update(body).digest("base64url");
  const untilMs = (validS: number): number => clock.nowMs() + validS * 1000;

  function sign(grant: Grant): string {
    const body = Buffer.from(JSON.stringify(grant)).toString("base64url");
    return `${body}.${signatureOf(body)}`;
  }

  function pathOf(key: string): string {
    if (key.split(/[\\/]/).some((part) => part.startsWith("."))) throw new Error("A blob's key leaves its folder.");
    return join(folder, key);
  }

  async function write(key: string, content: Readable): Promise<void> {
    const partial = join(scratchFolder, randomId());
    try {
      await pipeline(content, createWriteStream(partial, { flush: true }));
      const made = await mkdir(dirname(pathOf(key)), { recursive: true });
      await rename(partial, pathOf(key));
      await syncFolder(dirname(pathOf(key)));
      if (made) await syncFolder(dirname(made));
    } finally {
      await rm(partial, { force: true });
    }
  }

  return {
    write,
    put: (key, content) => write(key, "path" in content ? createReadStream(content.path) : Readable.from([content])),
    open: async (key) => (await orWhenMissing(open(pathOf(key)), null))?.createReadStream() ?? null,
    delete: (key) => rm(pathOf(key), { force: true }),
    async list(prefix) {
      const start = pathOf(prefix.slice(0, prefix.lastIndexOf("/") + 1));
      const entries = await orWhenMissing(readdir(start, { recursive: true, withFileTypes: true }), []);
      return entries
        .filter((entry) => entry.isFile())
        .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
        .filter((key) => key.startsWith(prefix))
        .sort();
    },
    uploadForm: async (key, { maxBytes, validS }) => ({
      url: publicUrl + LOCAL_BLOBS_PATH,
      fields: { grant: sign({ use: "upload", key, maxBytes, untilMs: untilMs(validS) }) },
    }),
    downloadUrl: async (key, { filename, validS }) =>
      `${publicUrl}${LOCAL_BLOBS_PATH}?grant=${sign({ use: "download", key, filename, untilMs: untilMs(validS) })}`,
    readGrant(signed) {
      const [body = "", signature = ""] = signed.split(".");
      if (!matchesHash(signature, sha256(signatureOf(body)))) return null;
      const grant = grantSchema.parse(JSON.parse(Buffer.from(body, "base64url").toString()));
      return grant.untilMs > clock.nowMs() ? grant : null;
    },
  };
}
