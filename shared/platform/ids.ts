import { createHash, randomBytes, timingSafeEqual } from "node:crypto";

export const sha256 = (content: string | Uint8Array): string => createHash("sha256").update(content).digest("hex");

/** The same parts always give the same id, which is what makes a repeated step harmless. */
export const stableId = (...parts: string[]): string => sha256(JSON.stringify(parts)).slice(0, 20);

export const randomId = (): string => randomBytes(10).toString("hex");

/** 192 random bits: too many to guess, so a plain hash is enough to store one. */
export const randomSecret = (): string => randomBytes(24).toString("base64url");

export const matchesHash = (secret: string, hash: string): boolean =>
  hash.length === 64 && timingSafeEqual(Buffer.from(sha256(secret)), Buffer.from(hash));
