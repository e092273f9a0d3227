import { beforeEach, expect, test } from "vitest";
import { HOUR_MS, MINUTE_MS } from "../../shared/domain/calendar.ts";
import { retryFailedTask } from "../../shared/services/tasks/operate.ts";
import { importTask } from "../../shared/services/uploads/names.ts";
import { sharedSpotter } from "../support/shared-spotter.ts";
import { zipOf } from "../support/watch-files.ts";
import { runOn, upload } from "./helpers.ts";

/** Called before each recording is written, and each time that a worker opens the original. */
let hooks;
beforeEach(() => {
  hooks = { recording() {}, open() {} };
});

const spotter = sharedSpotter({
  adapt(deps) {
    const beforeWrite = (next) => async (args) => {
      if (JSON.stringify(args.input.Item?.sk ?? "").includes("#RECORDING#")) await hooks.recording();
      return next(args);
    };
    deps.table.client.middlewareStack.add(beforeWrite, { step: "initialize" });
    const open = async (key) => {
      await hooks.open();
      return deps.blobs.open(key);
    };
    return { ...deps, blobs: { ...deps.blobs, open } };
  },
});

const runs = (...days) => Object.fromEntries(days.map((day) => [`${day}.tcx`, runOn(`2026-04-${day}`)]));
const archive = await zipOf(
  { ...runs(10, 11), "inner.zip": await zipOf(runs(12, 13, 14), { compress: false }) },
  { compress: false },
);
const pass = (ms) => spotter.setNow(spotter.deps.clock.nowMs() + ms);

test("an import that runs out of time resumes at the next entry, and shows its progress", async () => {
  const me = await spotter.athlete();
  const seen = [];
  let written = 0;
  hooks.recording = () => {
    written++;
    pass(7 * MINUTE_MS);
  };
  hooks.open = async () => seen.push((await me.list("/v1/uploads"))[0]);
  const done = await upload(spotter, me, archive);
  expect(seen.map(({ status, counts }) => [status, counts.activities])).toEqual([
    ["running", 0],
    ["running", 2],
    ["running", 4],
  ]);
  expect(seen.map(({ reply }) => Number(reply.match(/(\d+)%/)[1]))).toEqual([
    0,
    expect.closeTo(20, -1),
    expect.closeTo(60, -1),
  ]);
  expect([done.status, done.counts.activities, written]).toEqual(["done", 5, 5]);
});

test("a failure between checkpoints is retried, and counts nothing twice", async () => {
  const me = await spotter.athlete();
  let written = 0;
  hooks.recording = () => {
    if (++written === 4) throw new Error("The table is away.");
  };
  const { id, status } = await upload(spotter, me, archive);
  await spotter.advance(MINUTE_MS);
  expect([status, (await me.get(`/v1/uploads/${id}`)).counts]).toEqual([
    "running",
    { activities: 5, workouts: 0, hrvDays: 0, duplicates: 0 },
  ]);
});

test("one that keeps failing says so, and the operator can finish it", async () => {
  const me = await spotter.athlete();
  hooks.open = () => Promise.reject(new Error("Storage is away."));
  const { id } = await upload(spotter, me, archive);
  for (let retry = 0; retry < 4; retry++) await spotter.advance(HOUR_MS);
  expect(await me.get(`/v1/uploads/${id}`)).toMatchObject({
    status: "failed",
    reply: expect.stringMatching(/fault on my side/),
  });

  hooks.open = () => {};
  await retryFailedTask(spotter.deps, importTask(me.id, id));
  await spotter.settle();
  expect(await me.get(`/v1/uploads/${id}`)).toMatchObject({ status: "done", counts: { activities: 5 } });
});

test("taking back a running import stops it and leaves nothing", async () => {
  const me = await spotter.athlete();
  const { id } = await me.post("/v1/uploads", archive);
  let written = 0;
  hooks.recording = async () => {
    pass(MINUTE_MS);
    if (++written === 2) await me.delete(`/v1/uploads/${id}`);
  };
  await spotter.settle();
  expect([(await me.get(`/v1/uploads/${id}`)).status, await me.list("/v1/activities"), written]).toEqual([
    "withdrawn",
    [],
    2,
  ]);
});
