import FitParser from "fit-file-parser";

/** A decoded message. A damaged file or an app's own fields can put a value of any type under any name. */
export type Message = Readonly<Record<string, unknown>>;

/** One FIT file of a chain. */
export interface FitPart {
  messages(name: string): readonly Message[];
  /** `cut`: it ends early or turns to garbage, and what came before was read. */
  fault: "cut" | "checksum" | null;
}

const CRC_BYTES = 2;
const SIZE_OFFSET = 4;

export const finite = (value: unknown): number | undefined =>
  typeof value === "number" && Number.isFinite(value) ? value : undefined;

export const numberAt = (message: Message | undefined, field: string): number | undefined => finite(message?.[field]);

export function timeAt(message: Message | undefined, field: string): number | undefined {
  const value = message?.[field];
  return value instanceof Date ? value.getTime() || undefined : undefined;
}

/** A value that the profile has no name for comes as its number. */
export function wordAt(message: Message | undefined, field: string): string | undefined {
  const value = message?.[field];
  return typeof value === "string" || typeof value === "number" ? String(value) : undefined;
}

export const hasFitHeader = (bytes: Buffer, at = 0): boolean =>
  (bytes[at] === 12 || bytes[at] === 14) && bytes.toString("latin1", at + 8, at + 12) === ".FIT";

// CRC-16/ARC a byte at a time. The parser can only refuse a mismatch, and many devices write one on a sound file.
const CRC_TABLE = Uint16Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0xa001 : crc >>> 1;
  return crc;
});

function checksumHolds(part: Buffer): boolean {
  let crc = 0;
  for (let i = 0; i < part.length; i++) crc = (crc >>> 8) ^ (CRC_TABLE[(crc ^ (part[i] ?? 0)) & 0xff] ?? 0);
  return crc === 0 || part.readUInt16LE(part.length - CRC_BYTES) === 0;
}

/** Decodes up to `end` whatever size the header declares. At garbage, it decodes again up to there. */
async function decodeUpTo(part: Buffer, end: number): Promise<{ messages: object; isWhole: boolean }> {
  const bytes = Buffer.from(part.subarray(0, end));
  bytes.writeUInt32LE(Math.max(0, end - (part[0] ?? 0)), SIZE_OFFSET);
  try {
    return { messages: (await new FitParser().parseAsync(bytes)).messages ?? {}, isWhole: true };
  } catch (error) {
    const faultAt = error instanceof Error && "byteOffset" in error ? Number(error.byteOffset) : NaN;
    return { messages: faultAt < end ? (await decodeUpTo(part, faultAt)).messages : {}, isWhole: false };
  }
}

export async function decodeFit(bytes: Buffer): Promise<FitPart[]> {
  const parts: FitPart[] = [];
  for (let at = 0; hasFitHeader(bytes, at); ) {
    const rest = bytes.subarray(at);
    const declaredBytes = rest.readUInt32LE(SIZE_OFFSET);
    const declaredEnd = (rest[0] ?? 0) + declaredBytes;
    // A device that died while recording never came back to write the size.
    const isClosed = declaredBytes > 0 && declaredEnd <= rest.length;
    const end = isClosed ? declaredEnd : rest.length;
    const { messages, isWhole } = await decodeUpTo(rest, end);
    const byName = new Map<string, Message[]>(Object.entries(messages));
    const hasChecksum = end + CRC_BYTES <= rest.length && !hasFitHeader(rest, end);
    const isAltered = hasChecksum && !checksumHolds(rest.subarray(0, end + CRC_BYTES));
    parts.push({
      messages: (name) => byName.get(name) ?? [],
      fault: !isClosed || !isWhole ? "cut" : isAltered ? "checksum" : null,
    });
    at += end + (hasChecksum ? CRC_BYTES : 0);
  }
  return parts;
}
