import { common } from "../common.ts";

const MB = 1024 * 1024;

const size = (bytes: number): string =>
  bytes < 1024 * MB ? `${common.number(bytes / MB)} MB` : `${common.number(bytes / 1024 / MB)} GB`;

/** Why a file, or a part of one, could not be read. */
export const files = {
  size,
  line: (line: number): string => `line ${line}`,
  tooLargeForFormat: (maxBytes: number): string =>
    `A file of this kind can be at most ${size(maxBytes)}. Export a shorter period and send it in parts.`,
  damagedXml: (line: number): string =>
    `The file is cut short or damaged at line ${line}, and nothing after that was read. Export it again to get the rest.`,
};
