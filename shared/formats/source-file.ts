import { Readable } from "node:stream";
import type { Messages } from "../messages/catalogue.ts";
import { type SourceFile, UnreadableFile } from "./format.ts";

const HEAD_BYTES = 64 * 1024;
/** Most watch files are smaller, and holding one is cheaper than unpacking it twice. */
const HELD_BYTES = 1024 * 1024;

/** Reads until the stream ends or has given more than `limitBytes`. */
async function readPast(stream: Readable, limitBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > limitBytes) break;
  }
  return Buffer.concat(chunks);
}

function within(maxBytes: number, bytes: Buffer, say: Messages): Buffer {
  if (bytes.length > maxBytes) throw new UnreadableFile(say.files.tooLargeForFormat(maxBytes));
  return bytes;
}

/** In pieces, so that a reader holds no more text at once than it would from a disk. */
function* pieces(bytes: Buffer): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += HEAD_BYTES) yield bytes.subarray(at, at + HEAD_BYTES);
}

export const fileFromBuffer = (name: string, bytes: Buffer, say: Messages): SourceFile => ({
  name,
  head: bytes.subarray(0, HEAD_BYTES),
  open: async () => Readable.from(pieces(bytes), { objectMode: false }),
  readWhole: async (maxBytes) => within(maxBytes, bytes, say),
});

/** `open` gives the bytes from the start each time. A small file is opened only once. */
export async function fileFromStream(name: string, open: SourceFile["open"], say: Messages): Promise<SourceFile> {
  const start = await readPast(await open(), HELD_BYTES);
  if (start.length <= HELD_BYTES) return fileFromBuffer(name, start, say);
  return {
    name,
    head: start.subarray(0, HEAD_BYTES),
    open,
    readWhole: async (maxBytes) => within(maxBytes, await readPast(await open(), maxBytes), say),
  };
}
