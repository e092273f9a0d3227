import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import type { Messages } from "../../messages/catalogue.ts";
import type { SourceFile } from "../format.ts";
import { asDamage } from "./streams.ts";

export const isGzip = ({ head }: SourceFile): boolean => head[0] === 0x1f && head[1] === 0x8b;

export async function* gunzipped(file: SourceFile, say: Messages): AsyncGenerator<Buffer> {
  try {
    // An error in either stream reaches the reader through the last one.
    yield* pipeline(await file.open(), createGunzip({ chunkSize: 64 * 1024 }), () => {});
  } catch (error) {
    throw asDamage(error, say);
  }
}
