import { expect, test } from "vitest";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../shared/domain/calendar.ts";
import { spendOnRequest } from "../../shared/services/delivery/limits.ts";
import { syncSchedule } from "../../shared/services/schedule/sync.ts";
import { updateAthlete } from "../../shared/store/athletes.ts";
import { KEYS } from "../../shared/store/keys.ts";
import { addRunningWeeks, onlyJob, ownSpotter, receiver, UNSCHEDULED } from "./support.ts";

// 1 June 2026 is a Monday.
async function subscribed(profile: Record<string, unknown>, now = "2026-06-01T12:00:00Z") {
  const [spotter, hook] = [await ownSpotter({ now }), await receiver()];
  const me = await spotter.athlete(profile);
  await me.post("/v1/channels", { type: "webhook", url: hook.url });
  let seen = 0;
  /** Moves the clock, and gives what arrived: each report's job and the day or week that it is about. */
  async function sentAt(instant: string) {
    spotter.setNow(instant);
    await spotter.settle();
    const fresh = hook.requests
      .slice(seen)
      .map(({ json }) => `${json.type.slice(7)} ${json.data.forDate ?? json.data.weekStart}`);
    seen = hook.requests.length;
    return fresh.sort();
  }
  return { spotter, hook, me, sentAt };
}

test("reports come at the set times on the athlete's clock, and none from before they joined", async () => {
  const { me, sentAt } = await subscribed({ timezone: "America/New_York" }, "2026-06-06T12:00:00Z");
  expect((await me.list("/v1/jobs")).map(({ nextAt }) => nextAt.slice(5, 16))).toEqual([
    "06-07T00:00",
    "06-07T22:00",
    "06-08T11:00",
    "06-07T23:00",
  ]);
  expect(await sentAt("2026-06-06T23:59:00Z")).toEqual([]);
  expect(await sentAt("2026-06-07T00:00:00Z")).toEqual(["recovery 2026-06-07"]);
  expect(await sentAt("2026-06-07T22:00:00Z")).toEqual(["review 2026-06-01"]);
  expect(await sentAt("2026-06-08T00:00:00Z")).toEqual(["recovery 2026-06-08"]);
  expect(await sentAt("2026-06-08T11:00:00Z")).toEqual(["plan 2026-06-08"]);
});

test("an hour that autumn repeats sends one report", async () => {
  const { sentAt } = await subscribed(
    { timezone: "Europe/Berlin", ...onlyJob("recovery", { time: "02:30" }) },
    "2026-10-24T12:00:00Z",
  );
  const sent = [];
  for (const time of ["00:30", "01:00", "01:30", "02:00"]) sent.push(...(await sentAt(`2026-10-25T${time}:00Z`)));
  expect(sent).toEqual(["recovery 2026-10-25"]);
});

test("flying west doubles nothing, and flying east skips nothing", async () => {
  const { me, sentAt } = await subscribed({ timezone: "Europe/Berlin", ...onlyJob("recovery") });
  expect(await sentAt("2026-06-01T18:00:00Z")).toEqual(["recovery 2026-06-02"]);
  await me.patch("/v1/me", { timezone: "America/Los_Angeles" });
  expect(await sentAt("2026-06-02T03:00:00Z")).toEqual([]);
  expect(await sentAt("2026-06-02T22:00:00Z")).toEqual([]);
  await me.patch("/v1/me", { timezone: "Pacific/Auckland" });
  expect(await sentAt("2026-06-02T22:01:00Z")).toEqual(["recovery 2026-06-03"]);
  expect(await sentAt("2026-06-03T08:00:00Z")).toEqual(["recovery 2026-06-04"]);
});

test("after an outage the current reports go out, with last night's advice worded for today", async () => {
  const { hook, sentAt } = await subscribed({});
  expect(await sentAt("2026-06-24T09:00:00Z")).toEqual(["plan 2026-06-22", "recovery 2026-06-24", "review 2026-06-15"]);
  expect(hook.requests.find(({ json }) => json.type === "report.recovery")?.json.data.headline).toMatch(/today/i);
  expect(await sentAt("2026-06-24T20:00:00Z")).toEqual(["recovery 2026-06-25"]);
});

test("a morning report comes with the day's HRV, or at its time without it", async () => {
  const { me, sentAt } = await subscribed(onlyJob("recovery", { time: "09:00" }));
  expect(await sentAt("2026-06-02T06:30:00Z")).toEqual([]);
  await me.post("/v1/hrv", { hrvMs: 50, date: "2026-06-01" });
  expect(await sentAt("2026-06-02T06:31:00Z")).toEqual([]);
  await me.post("/v1/hrv", { hrvMs: 55 });
  expect(await sentAt("2026-06-02T06:31:00Z")).toEqual(["recovery 2026-06-02"]);
  await me.post("/v1/hrv", { hrvMs: 56 });
  expect(await sentAt("2026-06-02T09:00:00Z")).toEqual([]);
  expect(await sentAt("2026-06-03T09:00:00Z")).toEqual(["recovery 2026-06-03"]);
});

test("a job that is off sends nothing, and nothing old when it is turned on", async () => {
  const { me, sentAt } = await subscribed(UNSCHEDULED);
  expect(await sentAt("2026-06-01T21:00:00Z")).toEqual([]);
  await me.patch("/v1/me", { schedule: { recovery: { enabled: true } } });
  expect(await sentAt("2026-06-01T21:05:00Z")).toEqual([]);
  expect(await sentAt("2026-06-02T20:00:00Z")).toEqual(["recovery 2026-06-03"]);
});

test("a job that is turned on at night, for the morning, advises on that very day", async () => {
  const { me, sentAt } = await subscribed(UNSCHEDULED);
  expect(await sentAt("2026-06-01T21:00:00Z")).toEqual([]);
  await me.patch("/v1/me", { schedule: { recovery: { enabled: true, time: "07:00" } } });
  expect(await sentAt("2026-06-01T21:05:00Z")).toEqual([]);
  expect(await sentAt("2026-06-02T07:00:00Z")).toEqual(["recovery 2026-06-02"]);
});

test("a new time holds although its request was cut off right after saving it", async () => {
  const { spotter, me, sentAt } = await subscribed(onlyJob("recovery"));
  await spotter.advance(HOUR_MS);
  await syncSchedule(spotter.deps, me);
  await updateAthlete(spotter.deps.table, me.id, (athlete) => ({
    ...athlete,
    schedule: { ...athlete.schedule, recovery: { enabled: true, time: "15:00" } },
  }));
  expect(await sentAt("2026-06-01T15:00:00Z")).toEqual(["recovery 2026-06-02"]);
});

test("a schedule that keeps failing raises the alarm, and lives on", async () => {
  const { spotter, me, hook } = await subscribed(onlyJob("recovery"));
  await spotter.advance(HOUR_MS);
  let isBroken = true;
  spotter.deps.table.client.middlewareStack.add(
    (next) => async (args) => {
      if (isBroken && JSON.stringify(args.input).includes(KEYS.profile.key(me.id).sk)) throw new Error("Unreadable");
      return next(args);
    },
    { step: "initialize" },
  );
  await spotter.advance(7 * HOUR_MS);
  for (let minute = 0; minute < 11; minute++) await spotter.advance(MINUTE_MS);
  expect(spotter.logs).toContainEqual({ level: "metric", message: "TaskFailed" });
  isBroken = false;
  await spotter.advance(MINUTE_MS);
  expect(hook.requests).toHaveLength(1);
});

test("a report that was asked for is not sent again by the schedule, unless it was only of part of the week", async () => {
  const { me, sentAt } = await subscribed({}, "2026-06-07T10:00:00Z");
  await me.post("/v1/jobs/recovery/run");
  await me.post("/v1/jobs/review/run", { date: "2026-06-07" });
  expect(await sentAt("2026-06-07T10:00:00Z")).toEqual(["recovery 2026-06-08", "review 2026-06-01"]);
  expect(await me.post("/v1/jobs/review/run", { date: "2026-06-03" })).toMatchObject({ status: "already_sent" });
  expect(await sentAt("2026-06-07T20:00:00Z")).toEqual([]);

  await sentAt("2026-06-10T10:00:00Z");
  await me.post("/v1/jobs/review/run");
  expect(await sentAt("2026-06-10T10:00:00Z")).toEqual(["review 2026-06-08"]);
  expect(await sentAt("2026-06-14T18:00:00Z")).toContain("review 2026-06-08");
});

test("each forced run sends once, also when its request is repeated", async () => {
  const { me, sentAt } = await subscribed(UNSCHEDULED);
  for (const key of ["a", "a", "b"]) await me.post("/v1/jobs/plan/run", { force: "yes" }, { "idempotency-key": key });
  await me.post("/v1/jobs/patterns/run", { force: true });
  expect(await sentAt("2026-06-01T12:00:00Z")).toEqual(["plan 2026-06-01", "plan 2026-06-01"]);
});

test("a run is refused for a date that has no report, and after a hundred in a day", async () => {
  const { spotter, me } = await subscribed(UNSCHEDULED);
  const run = (job: string, body: object) => me.send("POST", `/v1/jobs/${job}/run`, body);
  expect((await run("plan", { date: "2026-06-15" })).body.reply).toMatch(/2026-06-14/);
  expect((await run("recovery", { date: "0026-06-01" })).body.reply).toMatch(/2000-01-01/);
  for (let use = 1; use < 100; use++) await spendOnRequest(spotter.deps, me.id, String(use));
  expect([(await run("plan", {})).status, (await run("plan", {})).status]).toEqual([202, 202]);
  expect((await run("plan", { force: true })).status).toBe(429);
  spotter.setNow("2026-06-02T12:00:00Z");
  expect((await run("plan", { force: true })).status).toBe(202);
});

test("an athlete who wants only changes hears nothing while the plan stands", async () => {
  const { me, sentAt } = await subscribed({ recoveryOnlyOnChange: true, ...onlyJob("recovery") });
  await addRunningWeeks(me, "2026-06-01", 4);
  expect(await sentAt("2026-06-01T20:00:00Z")).toEqual([]);
  await me.post("/v1/jobs/recovery/run", { force: true });
  expect(await sentAt("2026-06-01T20:00:00Z")).toEqual(["recovery 2026-06-02"]);
});

test("a report counts as sent for an athlete with no channel", async () => {
  const spotter = await ownSpotter();
  const me = await spotter.athlete(onlyJob("recovery"));
  await spotter.advance(DAY_MS / 3);
  expect((await me.list("/v1/verdicts")).map(({ forDate }) => forDate)).toEqual(["2026-06-02"]);
  expect(await me.list("/v1/deliveries")).toEqual([]);
});
