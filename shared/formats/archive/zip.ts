import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { sortBy } from "../../domain/lists.ts";
import type { Messages } from "../../messages/catalogue.ts";
import { type SourceFile, UnreadableFile } from "../format.ts";
import { LimitExceeded } from "./limits.ts";
import { asDamage } from "./streams.ts";

/** A name is only ever shown and matched, never used as a path. */
export interface ZipEntry {
  name: string;
  /** As declared; reading fails if there are more. */
  bytes: number;
  chunks(): AsyncIterable<Buffer>;
}

export interface Zip {
  /** The files, in the order of their names. */
  entries: ZipEntry[];
  close(): void;
}

const FOLDER_OR_MAC_METADATA = /\/$|(^|\/)(__MACOSX\/|\._)/;

export const isZip = ({ head }: SourceFile): boolean =>
  ["504b0304", "504b0506", "504b0708"].includes(head.toString("hex", 0, 4));

async function* chunksOf(zip: yauzl.ZipFile, entry: yauzl.Entry, say: Messages): AsyncGenerator<Buffer> {
  if (entry.isEncrypted()) throw new UnreadableFile(say.files.encrypted);
  if (!entry.canDecodeFileData()) throw new UnreadableFile(say.files.unknownCompression);
  let crc = 0;
  try {
    for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      crc = crc32(chunk, crc);
      yield chunk;
    }
  } catch (error) {
    throw asDamage(error, say);
  }
  if (crc !== entry.crc32) throw new UnreadableFile(say.files.damagedArchive);
}

function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: yauzl.Entry): string {
  // macOS writes UTF-8 names without saying so.
  const utf8 = fileNameRaw.toString().replaceAll("\\", "/");
  return utf8.includes("\uFFFD")
    ? yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false)
    : utf8;
}

export async function openZip(path: string, maxEntries: number, say: Messages): Promise<Zip> {
  let opened: yauzl.ZipFile | undefined;
  try {
    // Decoding names itself, yauzl would give up on the whole archive at one it dislikes.
    const zip = await yauzl.openPromise(path, { autoClose: false, decodeStrings: false });
    opened = zip;
    if (zip.entryCount > maxEntries) throw new LimitExceeded(say.files.tooManyEntries(maxEntries));
    const entries: ZipEntry[] = [];
    for await (const entry of zip.eachEntry()) {
      const name = nameOf(entry);
      if (FOLDER_OR_MAC_METADATA.test(name)) continue;
      entries.push({ name, bytes: entry.uncompressedSize, chunks: () => chunksOf(zip, entry, say) });
    }
    return { entries: sortBy(entries, (entry) => entry.name), close: () => zip.close() };
  } catch (error) {
    opened?.close();
    throw asDamage(error, say);
  }
}
