import { UnreadableFile } from "../format.ts";

const GB = 1024 ** 3;

export interface ArchiveLimits {
  /** Of all files at every level. */
  unpackedBytes: number;
  /** Real exports shrink some 30 times, so a large one that shrank this much was made to do harm. */
  ratio: number;
  entries: number;
  /** Archives within archives, the upload itself included; gzip counts as one. */
  depth: number;
  /** A zip inside another is copied to disk, because its directory is at its end. */
  innerZipBytes: number;
}

export const ARCHIVE_LIMITS: ArchiveLimits = {
  unpackedBytes: 16 * GB,
  ratio: 500,
  entries: 100_000,
  depth: 3,
  innerZipBytes: GB,
};

/** Anything may unpack to this much, whatever the ratio. */
const ALWAYS_ALLOWED_BYTES = 64 * 1024 ** 2;

export const allowedUnpackedBytes = (uploadBytes: number, limits: ArchiveLimits): number =>
  Math.min(limits.unpackedBytes, Math.max(ALWAYS_ALLOWED_BYTES, uploadBytes * limits.ratio));

/** Ends the whole upload, where another refusal would cost only one file. */
export class LimitExceeded extends UnreadableFile {
  override name = "LimitExceeded";
}
