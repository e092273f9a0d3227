import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import yauzl from "yauzl";
import { DAY_MS, HOUR_MS } from "../../shared/domain/calendar.ts";
import { PORTABLE_TYPES } from "../../shared/store/portable.ts";
import { postForm } from "../contract/contracts.ts";
import { archiveOf, everythingOf, liveALittle, restore } from "../support/athlete-life.ts";
import { client } from "../support/client.ts";
import { scan } from "../support/scan.ts";
import { startSpotter } from "../support/spotter.ts";
import { connectStrava, startStrava } from "../support/strava.ts";
import { zipOf } from "../support/watch-files.ts";

async function deployment(options = {}) {
  const spotter = await startSpotter(options);
  onTestFinished(spotter.close);
  return spotter;
}

async function unzip(archive: Buffer): Promise<Record<string, string>> {
  const zip = await yauzl.fromBufferPromise(archive);
  const files = {};
  for await (const entry of zip.eachEntry())
    files[entry.fileName] = String(await buffer(await zip.openReadStreamPromise(entry)));
  return files;
}

test("an archive restores whole into a new deployment, and no kind of record is forgotten", async () => {
  const [old, fresh] = [await deployment(), await deployment()];
  const before = await old.athlete({ id: "vera", name: "Вера", maxHr: 180, timezone: "Europe/Berlin" });
  await liveALittle(old, before);
  const archive = await archiveOf(old, before);

  fresh.setNow(old.deps.clock.nowMs());
  const after = await fresh.athlete({ id: "vera" });
  const upload = await restore(fresh, after, archive);
  expect(upload).toMatchObject({ status: "done", problems: [] });
  expect(await everythingOf(after, upload.id)).toEqual(await everythingOf(before));
  expect(await fresh.deps.blobs.list("originals/")).toEqual(await old.deps.blobs.list("originals/"));

  // The index waits for the write of the programme to be over.
  await old.advance(60_000);
  const stored = new Set(
    (await scan(old.deps.table)).filter(({ pk }) => pk === "ATHLETE#vera").map(({ type }) => type),
  );
  expect([...stored].filter((type) => !PORTABLE_TYPES.includes(type)).sort()).toMatchInlineSnapshot(`
    [
      "allowance",
      "athlete",
      "conversation",
      "export",
      "lift-index",
      "lift-snapshot",
      "sending",
      "task",
      "token",
    ]
  `);
});

test("an archive holds no credential and nothing from Strava, and is deleted after a week", async () => {
  const strava = await startStrava(() => spotter.deps.clock.nowMs());
  onTestFinished(strava.close);
  const spotter = await deployment({ env: strava.env });
  const [me, account] = [await spotter.athlete(), strava.account()];
  for (const day of [27, 29, 31]) account.add(`2026-05-${day}T07:00:00Z`, { name: "From Strava" });
  await connectStrava(me, account);
  await spotter.settle();
  const { secret } = await me.post("/v1/channels", { type: "webhook", url: `${spotter.url}/nowhere`, jobs: ["plan"] });
  await me.post("/v1/jobs/recovery/run", {});
  await me.post("/v1/hrv", { hrvMs: 61.5 });
  await spotter.settle();
  expect(await me.list("/v1/verdicts")).toHaveLength(1);

  const content = Object.values(await unzip(await archiveOf(spotter, me))).join();
  expect(content).toContain("61.5");
  for (const text of [...strava.secrets, secret, "From Strava", '"hash"', '"verdict"'])
    expect(content).not.toContain(text);

  await spotter.advance(7 * DAY_MS);
  expect([(await me.send("GET", "/v1/export")).status, await spotter.deps.blobs.list("exports/")]).toEqual([404, []]);
});

test("an archive that is sent by a phone, newer or tampered with is refused by name", async () => {
  const spotter = await deployment();
  const me = await spotter.athlete({ id: "vera" });
  const archive = await archiveOf(spotter, me);
  const phone = client(spotter.url, (await me.post("/v1/tokens", { name: "Phone", scope: "logging" })).token);
  expect(await restore(spotter, phone, archive)).toMatchObject({
    status: "failed",
    reply: expect.stringContaining("full token"),
  });
  expect((await restore(spotter, me, archive)).status).toBe("done");

  const files = await unzip(archive);
  const newer = { ...files, "spotter-archive.json": '{"format":999}' };
  expect((await restore(spotter, me, await zipOf(newer))).reply).toContain("newer Spotter");

  const hrv = { date: "2026-05-01", metric: "rmssd", source: "file", values: [{ uploadId: null, hrvMs: 50 }] };
  const records = [
    { type: "hrv", key: "HRV#2026-05-01#rmssd#file#", value: hrv },
    { type: "hrv", key: "TOKEN#x#", value: hrv },
    { type: "token", key: "TOKEN#x#", value: {} },
    { type: "hrv", key: "HRV#2026-05-02#rmssd#file#", value: { ...hrv, date: "soon" } },
  ];
  const tampered = await zipOf({
    ...files,
    "records.jsonl": records.map((record) => JSON.stringify(record)).join("\n"),
  });
  const { problems, counts } = await restore(spotter, me, tampered);
  expect([counts.hrvDays, problems.map(({ where }) => where)]).toEqual([
    1,
    [2, 3, 4].map((line) => `records.jsonl:${line}`),
  ]);
});

test("erasure leaves nothing of an athlete, and all of their housemate", async () => {
  const spotter = await deployment();
  const [me, housemate] = [
    await spotter.athlete({ id: "vera", household: "home" }),
    await spotter.athlete({ household: "home" }),
  ];
  await liveALittle(spotter, me);
  await archiveOf(spotter, me);
  await housemate.post("/v1/log", { text: "Back Squat: 100x5" });
  await housemate.post("/v1/log", { athlete: "vera", date: "2026-05-30", text: "Back Squat: 120x5" });
  await housemate.post("/v1/log", { athlete: "vera", date: "2026-05-29", text: "press 40x5" });
  await housemate.post("/v1/log", { athlete: "vera", date: "2026-05-27", text: "xyzzy plugh frobs" });
  await housemate.post("/v1/log", { athlete: "vera", date: "2026-05-26", text: "Zercher Squat: 61x5" });
  await housemate.post("/v1/log", { text: "no, zercher squat was 63" });
  await spotter.settle();

  expect((await me.send("DELETE", "/v1/me")).body.reply).toContain("send confirm with your id");
  await me.delete("/v1/me?confirm=vera");
  expect((await me.send("GET", "/v1/me")).status).toBe(401);
  await spotter.settle();
  expect((await spotter.admin.send("POST", "/v1/admin/athletes", { id: "vera", name: "New" })).status).toBe(409);
  await spotter.advance(HOUR_MS);

  expect(JSON.stringify(await scan(spotter.deps.table))).not.toMatch(/vera|xyzzy|zercher/i);
  expect(await spotter.deps.blobs.list("")).toEqual([expect.stringMatching(/^revoked\/[0-9a-f]+$/)]);
  expect(await housemate.list("/v1/workouts")).toHaveLength(1);
  expect(await housemate.list("/v1/log/waiting")).toEqual([]);

  await spotter.admin.delete(`/v1/admin/athletes/${housemate.id}`);
  await spotter.settle();
  await spotter.advance(HOUR_MS);
  expect((await scan(spotter.deps.table)).map(({ type }) => type)).toEqual(["admin"]);
});

test("an erasure or a large upload that keeps failing is given up on, and says so", async () => {
  const broken = () => Promise.reject(new Error("Storage is down"));
  const spotter = await deployment({
    adapt: (deps) => ({ ...deps, blobs: { ...deps.blobs, list: broken, open: broken } }),
  });
  const [me, leaving] = [await spotter.athlete(), await spotter.athlete()];
  const { id, form } = await me.post("/v1/uploads/presigned", {});
  await postForm(form, "date,hrv_ms\n2026-05-30,52");
  await spotter.admin.delete(`/v1/admin/athletes/${leaving.id}`);
  for (let tries = 0; tries < 9; tries++) await spotter.advance(2 * HOUR_MS);

  expect((await spotter.admin.list("/v1/admin/tasks")).map(({ kind }) => kind).sort()).toEqual(["erase", "import"]);
  expect((await me.get(`/v1/uploads/${id}`)).status).toBe("failed");
});
