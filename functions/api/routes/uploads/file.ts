import { MAX_DIRECT_BYTES } from "../../../../shared/domain/upload/upload.ts";
import type { Messages } from "../../../../shared/messages/catalogue.ts";
import { Refusal } from "../../../../shared/services/refusal.ts";
import { fieldsOf } from "../../http/body.ts";

/** The file, and room for a form's boundaries and fields around it. */
export const MAX_REQUEST_BYTES = MAX_DIRECT_BYTES + 16 * 1024;

export const tooLarge = (say: Messages): string => say.uploads.tooLarge;

interface SentFile {
  bytes: Buffer;
  /** A form's other fields, and its name for the file. */
  fields: Record<string, unknown>;
}

async function fileInForm(body: Buffer, contentType: string): Promise<SentFile> {
  const form = await new Response(body, { headers: { "content-type": contentType } }).formData().catch(() => {
    throw new Refusal("bad_request", (say) => say.errors.badForm);
  });
  const [file, ...others] = [...form.values()].filter((value) => typeof value !== "string");
  if (!file || others.length > 0) throw new Refusal("bad_request", (say) => say.uploads.oneFile);
  const texts = [...form].filter((entry): entry is [string, string] => typeof entry[1] === "string");
  return {
    bytes: Buffer.from(await file.arrayBuffer()),
    fields: { ...fieldsOf([["filename", file.name]]), ...fieldsOf(texts) },
  };
}

/** API Gateway decodes these as UTF-8, and leaves a replacement character for each byte that was not. */
const isDamagedText = (body: Buffer, contentType: string): boolean =>
  /^text\/|json|xml|javascript/i.test(contentType) && body.includes("\uFFFD");

export async function sentFile(request: Request, body: Buffer): Promise<SentFile> {
  const contentType = request.headers.get("content-type") ?? "";
  const isForm = /^multipart\//i.test(contentType);
  if (!isForm && isDamagedText(body, contentType)) throw new Refusal("bad_request", (say) => say.uploads.damagedText);
  const file = isForm ? await fileInForm(body, contentType) : { bytes: body, fields: {} };
  if (file.bytes.length > MAX_DIRECT_BYTES) throw new Refusal("too_large", tooLarge);
  return file;
}
