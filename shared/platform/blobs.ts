import type { Readable } from "node:stream";

/** A form to POST as multipart: these fields, then the file in a last field named `file`. */
export interface UploadForm {
  url: string;
  fields: Record<string, string>;
}

export interface Blobs {
  /** From memory, or from a file on this machine. */
  put(key: string, content: Uint8Array | { path: string }): Promise<void>;
  /** Null when there is no such blob. */
  open(key: string): Promise<Readable | null>;
  list(prefix: string): Promise<string[]>;
  /** Succeeds when there is no such blob. */
  delete(key: string): Promise<void>;
  uploadForm(key: string, limits: { maxBytes: number; validS: number }): Promise<UploadForm>;
  /** `filename` must be plain ASCII without quotes. */
  downloadUrl(key: string, options: { filename: string; validS: number }): Promise<string>;
}
