import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "../../cli/local/database.ts";
import { JOBS } from "../../shared/domain/athlete/schedule.ts";
import { addDays } from "../../shared/domain/calendar.ts";
import { systemClock } from "../../shared/platform/clock.ts";
import { client } from "../support/client.ts";
import { freePort, loopback } from "../support/loopback.ts";
import { scan } from "../support/scan.ts";
import { LISTENING, spawnSpotter } from "../support/server-process.ts";
import { evenRun, tcxOf } from "../support/watch-files.ts";

const KILLS = 50;
/** A task that is cut off five times in a row is given up on, so the work must get through now and then. */
const CATCH_UP_EVERY = 3;
const dateOf = (n: number) => addDays("2015-01-01", n);

/** Each kind of load: its nth request, and the dates that the server then shows for it. */
const LOADS = {
  hrv: {
    request: (n) => ["/v1/hrv", { date: dateOf(n), hrvMs: 50 }],
    stored: async (me) => (await me.list("/v1/hrv")).map(({ date }) => date),
  },
  dictation: {
    request: (n) => ["/v1/log", { date: dateOf(n), text: "Back Squat: 100x5, ran 20 minutes" }],
    stored: async (me) => (await me.list("/v1/workouts")).flatMap(({ date, cardio }) => cardio.map(() => date)),
  },
  upload: {
    request: (n) => ["/v1/uploads", tcxOf(evenRun(21, 0, 30), { start: `${dateOf(n)}T07:00:00Z` })],
    stored: async (me) => (await me.list("/v1/activities")).flatMap(({ date, sources }) => sources.map(() => date)),
  },
  report: {
    request: (n) => ["/v1/jobs/recovery/run", { date: dateOf(n) }],
    stored: async (_me, delivered) => [...delivered.values()].sort(),
  },
};

test(`${KILLS} kills under mixed load lose nothing, double nothing and strand no task`, async () => {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "spotter-kill-")), await freePort()];
  const env = { SPOTTER_ADMIN_TOKEN: "admin", SPOTTER_ALLOW_PRIVATE_WEBHOOKS: "1" };
  const start = () => spawnSpotter(["serve", "--port", String(port), "--data", folder], { env });
  let server = start();
  const url = await server.printing(LISTENING);

  /** By id, so a report that came twice under two ids shows as a doubled date. */
  const delivered = new Map<string, string>();
  const hook = await loopback(({ headers }, body, response) => {
    delivered.set(String(headers["webhook-id"]), JSON.parse(body.toString()).data.date);
    response.end();
  });
  onTestFinished(async () => {
    await server.kill();
    hook.close();
    rmSync(folder, { recursive: true, force: true });
  });
  const admin = client(url, "admin");
  const schedule = Object.fromEntries(JOBS.map((job) => [job, { enabled: false }]));
  async function addAthlete(id: string) {
    const athlete = client(url, (await admin.post("/v1/admin/athletes", { id, name: id, schedule })).token);
    await athlete.post("/v1/channels", { type: "webhook", url: hook.url });
    return athlete;
  }
  const me = await addAthlete("vera");
  // One athlete may ask for only 100 reports a day.
  const readers = await Promise.all(Array.from({ length: 50 }, (_, n) => addAthlete(`reader-${n}`)));

  let isKilling = true;
  const refusals: unknown[] = [];
  const counts = Object.values(LOADS).map(() => 0);
  const workers = Object.entries(LOADS).map(async ([name, { request }], index) => {
    let isAnswered = true;
    while (isKilling || !isAnswered) {
      const sender = name === "report" ? readers[counts[index] % readers.length] : me;
      const answer = await sender.send("POST", ...request(counts[index])).catch(() => null);
      isAnswered = answer !== null && answer.status < 300;
      if (isAnswered) counts[index]++;
      else if (answer && answer.status !== 503) refusals.push(answer.body);
      await sleep(isAnswered ? 20 : 50);
    }
  });
  async function expectStored(acknowledged: number[], whole: boolean) {
    for (const [index, [name, { stored }]] of Object.entries(LOADS).entries()) {
      const dates = Array.from({ length: acknowledged[index] }, (_, n) => dateOf(n));
      const found = async () => (await stored(me, delivered)).slice(0, whole ? undefined : dates.length);
      await vi.waitFor(async () => expect(await found(), name).toEqual(dates), { timeout: 180_000, interval: 300 });
    }
  }
  for (const [life, uptimeMs] of fc.sample(fc.noBias(fc.integer({ min: 0, max: 500 })), KILLS).entries()) {
    // However slow the machine, each life sees every kind of load through.
    const before = [...counts];
    const stalled = () => Object.keys(LOADS).filter((_, index) => counts[index] === before[index]);
    await vi.waitFor(() => expect([...stalled(), ...refusals.slice(0, 1)]).toEqual([]), 120_000);
    if (life % CATCH_UP_EVERY === 0) await expectStored(before, false);
    await sleep(uptimeMs);
    await server.kill();
    server = start();
    await server.printing(LISTENING);
  }
  isKilling = false;
  await Promise.all(workers);

  await expectStored(counts, true);
  const unfinished = async () => {
    await server.kill("SIGTERM");
    const database = await openDatabase(join(folder, "table"), systemClock, "test");
    const tasks = (await scan(database.table))
      .filter(({ type }) => type === "task")
      .map(({ data }) => JSON.parse(data));
    await database.close();
    return tasks.filter(({ kind }) => !JOBS.includes(kind));
  };
  // The index of records waits half a minute for a write that may have been cut off.
  await sleep(40_000);
  expect(await unfinished()).toEqual([]);
  console.log(
    `Acknowledged: ${Object.keys(LOADS)
      .map((name, index) => `${counts[index]} ${name}`)
      .join(", ")}`,
  );
});
