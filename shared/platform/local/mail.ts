import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createTransport } from "nodemailer";
import { stableId } from "../ids.ts";
import type { Mail } from "../mail.ts";

const SMTP_TIMEOUT_MS = 15_000;

/** Writes each message as an `.eml` file, which any mail program opens. */
export const folderMail = (folder: string): Mail => ({
  onlySaves: true,
  async send({ mime }) {
    await mkdir(folder, { recursive: true });
    const time = new Date().toISOString().replaceAll(":", "-");
    await writeFile(join(folder, `${time}-${stableId(mime.toString()).slice(0, 8)}.eml`), mime);
  },
});

/** Every message holds a link that begins with its athlete's id. */
export async function eraseSavedMail(folder: string, athleteId: string): Promise<void> {
  const link = new RegExp(`/email/\\w+/${athleteId}\\.`);
  for (const name of await readdir(folder).catch(() => [])) {
    const path = join(folder, name);
    if (name.endsWith(".eml") && link.test((await readFile(path, "utf8")).replaceAll("=\r\n", ""))) await rm(path);
  }
}

/** `url` is such as `smtps://user:password@host:465`. */
export function smtpMail(url: string): Mail {
  const address = new URL(url);
  for (const limit of ["connectionTimeout", "greetingTimeout", "socketTimeout"]) {
    if (!address.searchParams.has(limit)) address.searchParams.set(limit, String(SMTP_TIMEOUT_MS));
  }
  const transport = createTransport(address.href);
  return {
    async send({ from, to, mime }) {
      await transport.sendMail({ envelope: { from, to }, raw: mime });
    },
  };
}
