import { Readable } from "node:stream";
import type { Messages } from "../../messages/catalogue.ts";
import { UnreadableFile } from "../format.ts";

/** A full disk or a failed read is no fault of the file's, and trying again may help. */
export const isSystemError = (error: unknown): boolean => error instanceof Error && "syscall" in error;

export const asDamage = (error: unknown, say: Messages): unknown =>
  error instanceof UnreadableFile || isSystemError(error)
    ? error
    : new UnreadableFile(say.files.damagedArchive, { cause: error });

/** Passes the bytes on, telling `onBytes` how many there have been; it may throw to stop them. */
export function metered(stream: AsyncIterable<Buffer>, onBytes: (total: number) => void): Readable {
  async function* chunks(): AsyncGenerator<Buffer> {
    let total = 0;
    for await (const chunk of stream) {
      total += chunk.length;
      onBytes(total);
      yield chunk;
    }
  }
  return Readable.from(chunks(), { objectMode: false });
}
