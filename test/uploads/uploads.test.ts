import { buffer } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { createImporterHandler } from "../../functions/importer/handler.ts";
import { ALL_TIME } from "../../shared/domain/calendar.ts";
import { KEYS } from "../../shared/store/keys.ts";
import { queryItems } from "../../shared/store/queries.ts";
import { listWorkouts } from "../../shared/store/workouts.ts";
import { sharedSpotter } from "../support/shared-spotter.ts";
import { evenRun, fitOf, zipOf } from "../support/watch-files.ts";
import { formOf, runOn, takeBack, upload } from "./helpers.ts";

const spotter = sharedSpotter();
const hrvOf = async (me) => (await me.list("/v1/hrv")).map(({ date, hrvMs }) => [date, hrvMs]);
const originalsOf = (me) => spotter.deps.blobs.list(`originals/${me.id}/`);

describe("an upload", () => {
  test("is stored before it is read, and then described", async () => {
    const me = await spotter.athlete();
    const file = fitOf(evenRun(30, 12));
    const { id, status } = await me.post("/v1/uploads", file);
    const [key] = await originalsOf(me);
    expect([status, await buffer(await spotter.deps.blobs.open(key))]).toEqual(["queued", file]);

    await spotter.settle();
    const done = await me.get(`/v1/uploads/${id}`);
    expect(done).toMatchObject({ status: "done", progress: 1, problems: [], counts: { activities: 1, duplicates: 0 } });
    expect(done.reply).toMatch(
      /^Imported 1 activity\.\nRun on Monday 20 April 2026: 5.4 km, 30 min, 5:33 per km.*\+12 bpm.*a lot of drift/,
    );
    expect(await me.list("/v1/uploads")).toEqual([done]);
    expect(await me.list("/v1/uploads", { to: "2026-05-31" })).toEqual([]);
    expect((await (await spotter.athlete()).send("GET", `/v1/uploads/${id}`)).status).toBe(404);
  });

  test("sent again changes nothing, and another copy of the workout counts once", async () => {
    const me = await spotter.athlete();
    const first = await upload(spotter, me, runOn("2026-04-20"));
    const again = await me.post("/v1/uploads", runOn("2026-04-20"));
    expect(again).toMatchObject({ id: first.id, status: "done", reply: expect.stringMatching(/already sent/) });
    const copy = await upload(spotter, me, fitOf(evenRun()));
    expect([copy.counts.activities, copy.counts.duplicates]).toEqual([0, 1]);
    expect(await me.list("/v1/activities")).toMatchObject([{ sources: ["fit", "tcx"] }]);
  });

  test("of an archive imports what it can, and names each problem's place", async () => {
    const me = await spotter.athlete({ language: "ru" });
    const zip = await zipOf({
      "a/run.tcx": runOn("2026-04-20"),
      "a/same-run.tcx": runOn("2026-04-20"),
      "b/course.fit": fitOf(evenRun(1), { type: 6 }),
      "hrv.csv": "date,hrv_ms\n2026-04-20,55\n2026-04-21,lots\n",
      "photo.jpg": "photo",
    });
    const { status, counts, problems, reply } = await upload(spotter, me, zip);
    expect([status, counts]).toEqual(["done", { activities: 1, workouts: 0, hrvDays: 1, duplicates: 1 }]);
    expect(problems.map(({ where }) => where)).toEqual(["b/course.fit", "hrv.csv, строка 3"]);
    expect(reply).toMatch(/^Загружено: 1 активность и ВСР за 1 день\..*Бег.*course\.fit\): Это маршрут/s);
  });

  test.each([
    ["a shopping list", "milk\neggs", /not a file that I can read/],
    ["an archive of other things", zipOf({ "a.jpg": "a", "b.jpg": "b" }), /passed over 2 files .*a.jpg and b.jpg/],
    ["half an archive", zipOf({ "a.jpg": "a" }).then((zip) => zip.subarray(0, 50)), /damaged or incomplete/],
    ["a table with no training in it", "date,weight\n2026-04-20,80", /table of "date" and "weight"/],
    ["an export with nothing in it", "<HealthData/>", /holds no workouts/],
  ])("of %s fails with the cause, and the coach hears of it", async (_, content, cause) => {
    const me = await spotter.athlete();
    const failed = await upload(spotter, me, await content, "filename=mine");
    expect(failed).toMatchObject({
      status: "failed",
      reply: expect.stringMatching(cause),
      problems: [{ where: "mine" }],
    });
    const noted = [];
    for await (const item of queryItems(spotter.deps.table, KEYS.friction.all(me.id))) noted.push(item.data);
    expect(noted).toEqual([expect.stringContaining("import_failed")]);
  });

  test("is read afresh when its parameters change, and keeps them when they are left out", async () => {
    const me = await spotter.athlete();
    const file = "date,hrv_ms\n03/04/2026,52\n";
    expect((await upload(spotter, me, file)).reply).toMatch(/dateOrder/);
    await upload(spotter, me, file, "dateOrder=month-first");
    expect(await hrvOf(me)).toEqual([["2026-03-04", 52]]);
    await upload(spotter, me, formOf({ dateOrder: "day-first" }, file));
    await upload(spotter, me, file);
    expect(await hrvOf(me)).toEqual([["2026-04-03", 52]]);
  });

  test("of lifting names the unit assumed and the exercises added, and can be corrected and taken back", async () => {
    const me = await spotter.athlete();
    const file = [
      "Date,Workout Name,Duration,Exercise Name,Set Order,Weight,Reps,Distance,Seconds",
      "2026-04-20 18:00:00,Legs,1h,Squat (Barbell),1,225,5,0,0",
      "2026-04-20 18:00:00,Legs,1h,Anvil Toss,1,50,3,0,0",
    ].join("\n");
    const first = await upload(spotter, me, file);
    expect(first).toMatchObject({ counts: { workouts: 1 }, addedExercises: ["Anvil Toss"] });
    expect(first.reply).toMatch(/^Imported 1 workout.*kilograms.*unit=lb.*as written: Anvil Toss/s);

    await upload(spotter, me, file, "unit=lb");
    const stored = () => listWorkouts(spotter.deps.table, me.id, ALL_TIME);
    expect((await stored()).map(({ exercises }) => exercises[0].sets)).toMatchObject([[{ load: 225, unit: "lb" }]]);
    await takeBack(spotter, me, first);
    expect(await stored()).toEqual([]);
  });

  test("can be waited for", async () => {
    const me = await spotter.athlete();
    spotter.queue.resume();
    const reply = await me.post("/v1/uploads?wait=20", "date,hrv_ms\n2026-04-20,55", { accept: "text/plain" });
    await spotter.settle();
    expect(reply).toBe("Imported 1 day of HRV.");
  });

  test("takes Health Auto Export's POST, where a later value replaces the day's earlier one", async () => {
    const me = await spotter.athlete();
    for (const qty of [41, 44]) {
      const data = [{ date: "2026-05-31 00:00:00 -0400", qty }];
      await upload(spotter, me, { data: { metrics: [{ name: "heart_rate_variability", units: "ms", data }] } });
    }
    expect(await me.list("/v1/hrv")).toMatchObject([{ date: "2026-05-31", hrvMs: 44, metric: "sdnn" }]);
  });

  const twoFiles = formOf({}, "a");
  twoFiles.append("more", new Blob(["b"]));

  test.each([
    ["nothing", "", "", {}, 422, /empty/],
    ["text damaged on the way", "", "date;hrv\uFFFD", { "content-type": "text/csv" }, 400, /octet-stream/],
    ["two files", "", twoFiles, {}, 400, /exactly one file/],
    ["an unknown unit", "unit=stone", "x", {}, 422, /unit/],
    ["more than 4 MB", "", Buffer.alloc(5e6), {}, 413, /presigned/],
  ])("of %s is refused at once", async (_, query, content, headers, status, cause) => {
    const me = await spotter.athlete();
    const answer = await me.send("POST", `/v1/uploads?${query}`, content, headers);
    expect([answer.status, answer.body.reply]).toEqual([status, expect.stringMatching(cause)]);
    expect(await originalsOf(me)).toEqual([]);
  });
});

describe("taking an upload back", () => {
  test("removes its file and what only it brought; sending it again imports it again", async () => {
    const me = await spotter.athlete();
    await upload(spotter, me, await zipOf({ "1.tcx": runOn("2026-04-20"), "h.csv": "date,hrv_ms\n2026-04-20,50" }));
    const files = { "1.tcx": runOn("2026-04-20"), "2.tcx": runOn("2026-04-22") };
    const zip = await zipOf({ ...files, "h.csv": "date,hrv_ms\n2026-04-20,60\n2026-04-21,61" });

    expect((await takeBack(spotter, me, await upload(spotter, me, zip))).status).toBe("withdrawn");
    expect(await me.list("/v1/activities")).toMatchObject([{ date: "2026-04-20" }]);
    expect(await hrvOf(me)).toEqual([["2026-04-20", 50]]);
    expect(await originalsOf(me)).toHaveLength(1);
    expect((await upload(spotter, me, zip)).counts).toMatchObject({ activities: 1, hrvDays: 2, duplicates: 1 });
  });

  test("works before the import has run", async () => {
    const me = await spotter.athlete();
    const { id } = await me.post("/v1/uploads", runOn("2026-04-20"));
    await me.delete(`/v1/uploads/${id}`);
    expect((await me.send("POST", "/v1/uploads", runOn("2026-04-20"))).status).toBe(409);
    await spotter.settle();
    expect([await me.list("/v1/activities"), await originalsOf(me)]).toEqual([[], []]);
  });
});

describe("a presigned upload", () => {
  async function sendLarge(me, content) {
    const { id, status, form } = await me.post("/v1/uploads/presigned", { filename: "big.zip" });
    expect(status).toBe("waiting");
    expect((await fetch(form.url, { method: "POST", body: formOf(form.fields, content) })).status).toBe(204);
    await spotter.settle();
    return me.get(`/v1/uploads/${id}`);
  }

  test("imports a large file, and the same file again is the same upload", async () => {
    const me = await spotter.athlete();
    const zip = await zipOf({ "run.tcx": runOn("2026-04-20"), "video.mp4": Buffer.alloc(5e6) }, { compress: false });
    const done = await sendLarge(me, zip);
    expect(done).toMatchObject({ status: "done", filename: "big.zip", bytes: zip.length, counts: { activities: 1 } });
    expect(await sendLarge(me, zip)).toEqual({ ...done, reply: expect.stringContaining("already sent this file") });
    expect([await me.list("/v1/uploads"), await spotter.deps.blobs.list(`incoming/${me.id}/`)]).toEqual([[done], []]);
  });

  test("is refused ahead of time past 2 GB", async () => {
    const answer = await (await spotter.athlete()).send("POST", "/v1/uploads/presigned", { bytes: 2 ** 31 + 1 });
    expect([answer.status, answer.body.reply]).toEqual([413, expect.stringMatching(/at most 2 GB/)]);
  });

  test("S3's test event does nothing, and only an unexpected incoming object is deleted", async () => {
    const keys = ["incoming/nobody/a b", "originals/nobody/kept"];
    for (const key of keys) await spotter.deps.blobs.put(key, Buffer.from("x"));
    const created = { Records: keys.map((key) => ({ s3: { object: { key: key.replace(" ", "+") } } })) };
    const Records = [{ Event: "s3:TestEvent" }, created].map((body) => ({
      messageId: "m",
      body: JSON.stringify(body),
    }));
    expect(await createImporterHandler(spotter.deps)({ Records })).toEqual({ batchItemFailures: [] });
    expect(await spotter.deps.blobs.list("incoming/nobody/")).toEqual([]);
    expect(await spotter.deps.blobs.list("originals/nobody/")).toEqual([keys[1]]);
  });
});
