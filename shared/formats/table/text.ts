import { isUtf8 } from "node:buffer";

export interface DecodedText {
  /** Without a byte-order mark; every line ends in LF. */
  text: string;
  /** Set when the bytes are not Unicode, so that the encoding is a guess. */
  codePage?: string;
}

const SAMPLE_BYTES = 512;

function utf16Of(bytes: Buffer): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no mark, digits and separators give it away: every other byte is zero.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const mostlyZero = (parity: number): boolean =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 4;
  if (mostlyZero(1)) return "utf-16le";
  return mostlyZero(0) ? "utf-16be" : undefined;
}

// Streaming drops a character cut off at the end, and avoids a fast path in Node that reads Windows-1252 as Latin-1.
const decode = (bytes: Buffer, encoding: string): string => new TextDecoder(encoding).decode(bytes, { stream: true });

const charactersMatching = (text: string, pattern: RegExp): number => text.length - text.replace(pattern, "").length;

/** A few damaged bytes do not make UTF-8 a code page. */
function isMostlyUtf8(bytes: Buffer): boolean {
  const text = decode(bytes, "utf-8");
  return charactersMatching(text, /\uFFFD+/g) <= charactersMatching(text, /[\u0080-\uFFFC]+/g);
}

/** Cyrillic words consist of high bytes, while Western words have one here and there. */
function codePageOf(bytes: Buffer): string {
  const text = bytes.toString("latin1");
  const isCyrillic =
    charactersMatching(text, /[\xA8\xB8\xC0-\xFF]{3,}/g) > charactersMatching(text, /[\xA8\xB8\xC0-\xFF]+/g) / 2;
  return isCyrillic ? "windows-1251" : "windows-1252";
}

export function decodeText(bytes: Buffer): DecodedText {
  const unicode = utf16Of(bytes) ?? (isUtf8(bytes) || isMostlyUtf8(bytes) ? "utf-8" : undefined);
  const encoding = unicode ?? codePageOf(bytes);
  const text = decode(bytes, encoding).replace(/\r\n?/g, "\n").replaceAll("\uFEFF", "");
  return unicode ? { text } : { text, codePage: encoding };
}

/** Lower case without accents. */
export const fold = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** A column's name as layouts spell it: "Weight (kg)" and " WEIGHT_KG" are both `weightkg`. */
export const keyOf = (heading: string): string => fold(heading).replace(/[^\p{L}\p{N}]/gu, "");

/** Code fences and comments, which come along when a file is copied from a page or written by hand. */
export const isAside = (line: string): boolean => /^\s*(```|#|\/\/)/.test(line);
