import type { Messages } from "../../../shared/messages/catalogue.ts";
import { Refusal } from "../../../shared/services/refusal.ts";

export const MAX_BODY_BYTES = 512 * 1024;

/** Stops reading at the limit, whatever Content-Length claims. */
export async function readBytes(
  request: Request,
  maxBytes: number,
  explain = (say: Messages): string => say.errors.bodyTooLarge(Math.floor(maxBytes / 1024)),
): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > maxBytes) throw new Refusal("too_large", explain);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** An empty field counts as left out, and a repeated one is a list. */
export function fieldsOf(entries: Iterable<[string, string]>): Record<string, string | string[]> {
  const fields = new Map<string, string | string[]>();
  for (const [name, value] of entries) {
    const earlier = fields.get(name);
    if (value === "") continue;
    if (Array.isArray(earlier)) earlier.push(value);
    else fields.set(name, earlier === undefined ? value : [earlier, value]);
  }
  return Object.fromEntries(fields);
}

function decode(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal("bad_request", (say) => say.errors.damagedText);
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal("bad_request", (say) => say.errors.badJson);
  }
}

async function parseMultipart(bytes: Buffer, contentType: string): Promise<unknown> {
  const form = await new Response(bytes, { headers: { "content-type": contentType } }).formData().catch(() => {
    throw new Refusal("bad_request", (say) => say.errors.badForm);
  });
  const entries: [string, string][] = [];
  for (const [name, value] of form) {
    entries.push([name, typeof value === "string" ? value : decode(new Uint8Array(await value.arrayBuffer()))]);
  }
  return fieldsOf(entries);
}

/** `curl -d` and some shortcut apps label any body a form, so the content decides where the label cannot be right. */
export async function parseBody(bytes: Buffer, contentType: string, plainTextField?: string): Promise<unknown> {
  if (/^multipart\//i.test(contentType)) return parseMultipart(bytes, contentType);
  const text = decode(bytes);
  if (text.trim() === "") return {};
  if (/json/i.test(contentType) || /^\s*\{\s*["}]/.test(text)) return parseJson(text);
  const form = new URLSearchParams(text);
  if (plainTextField && !(/urlencoded/i.test(contentType) && form.has(plainTextField)))
    return { [plainTextField]: text };
  return fieldsOf(form);
}
