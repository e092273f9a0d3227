import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { processQueue } from "../../shared/platform/local/process-queue.ts";
import { KEYS } from "../../shared/store/keys.ts";
import { getRecord, updateRecord } from "../../shared/store/records.ts";
import { sharedSpotter } from "../support/shared-spotter.ts";
import { blobsContract, mailContract, NOTE, postForm, queueContract, storeContract } from "./contracts.ts";

const spotter = sharedSpotter();

storeContract(() => spotter.deps.table);
blobsContract(() => spotter.deps.blobs);

queueContract(() => {
  const bodies: string[] = [];
  const queue = processQueue(async (_queue, body) => bodies.push(body));
  queue.resume();
  return { queue, received: async () => bodies };
});

mailContract(() => {
  const folder = join(spotter.folder, "mail");
  return {
    mail: spotter.deps.mail,
    sent: async () => readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8")),
  };
});

// moto neither serialises racing writes nor checks a presigned request, so these run on the local side only.

test("racing updates all land", async () => {
  const key = KEYS.dictation.key("race");
  const append = () => updateRecord(spotter.deps.table, NOTE, key, (note) => ({ text: `${note?.text ?? ""}x` }));
  await Promise.all(Array.from({ length: 15 }, append));
  expect((await getRecord(spotter.deps.table, NOTE, key))?.text).toHaveLength(15);
});

test("a presigned form holds to its size, its signature and its time", async () => {
  const { blobs, clock } = spotter.deps;
  const form = await blobs.uploadForm("exports/b/x", { maxBytes: 10, validS: 60 });
  expect((await postForm(form, "eleven bytes")).status).toBe(413);
  expect((await postForm({ ...form, fields: { grant: `${form.fields.grant}x` } }, "ok")).status).toBe(403);
  spotter.setNow(clock.nowMs() + 61_000);
  expect((await postForm(form, "ok")).status).toBe(403);
  expect(await blobs.open("exports/b/x")).toBeNull();
});
