import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { postForm } from "../contract/contracts.ts";
import { restore as upload } from "../support/athlete-life.ts";
import { DENSE_FILES } from "../support/dense-files.ts";
import { sharedSpotter } from "../support/shared-spotter.ts";

const spotter = sharedSpotter();

test.each(Object.entries(DENSE_FILES))("%s is refused by name", async (_name, [text, refusal]) => {
  const me = await spotter.athlete();
  const { id, form } = await me.post("/v1/uploads/presigned", {});
  await postForm(form, gzipSync(text(), { level: 1 }));
  await spotter.settle();
  expect(await me.get(`/v1/uploads/${id}`)).toMatchObject({
    status: "failed",
    reply: expect.stringContaining(refusal),
  });
});

test("commas, colons and brackets inside text count for nothing", async () => {
  const note = JSON.stringify(`\\" ${'[{"a":,'.repeat(5000)}`);
  const file = Buffer.from(`[{"date":"2026-05-01","hrv_ms":50,"note":${note}}]`);
  expect((await upload(spotter, await spotter.athlete(), file)).counts.hrvDays).toBe(1);
});
