import { describe, expect, it } from "vitest";
import { DAY, daysAgo, HOUR, MINUTE, SECOND, startWorld } from "./world.ts";

const streamIds = (requests: string[]) => requests.flatMap((request) => /(\d+)\/streams/.exec(request)?.[1] ?? []);

describe("backfill", () => {
  it("reads every page of summaries first, then the streams of runs and rides, newest first", async () => {
    const { strava, ann, requestsDuring } = await startWorld();
    strava.maxPerPage = 2;
    const [old, ride, run] = [
      [60, "TrailRun"],
      [3, "GravelRide"],
      [1, "Run"],
      [2, "Swim"],
      [130, "Run"],
    ].map(([days, sport_type]) => ann.account.add(daysAgo(days as number), { sport_type }));
    ann.account.add(daysAgo(4), { sport_type: "Ride", has_heartrate: false, average_heartrate: undefined });
    const requests = (await requestsDuring(ann.connect)).filter((request) => request.includes("activities"));
    expect(requests.slice(0, 4)).toEqual(Array(4).fill("GET /athlete/activities"));
    expect(streamIds(requests)).toEqual([run.id, ride.id, old.id]);
    expect((await ann.activities()).map(({ kind }) => kind)).toEqual(["steady", null, "steady", null, "steady"]);
  });

  it("is not held up by one activity that always fails, and asks only once for streams that are not there", async () => {
    const { spotter, strava, ann, requestsDuring } = await startWorld();
    const [broken] = [
      ann.account.add(daysAgo(2)),
      ann.account.add(daysAgo(3), { streams: {} }),
      ann.account.add(daysAgo(4)),
    ];
    const mend = strava.interfere(new RegExp(`${broken.id}/streams`), () => ({ status: 500 }), Infinity);
    await ann.connect();
    await spotter.advance(5 * SECOND);
    expect((await ann.activities()).map(({ kind }) => kind)).toEqual(["steady", null, null]);
    mend();
    expect(streamIds(await requestsDuring(() => spotter.advance(DAY)))).toEqual([broken.id]);
  });
});

describe("the daily pass", () => {
  it("finds late uploads, edits and deletions, and keeps analyses and ratings", async () => {
    const { spotter, ann, requestsDuring } = await startWorld();
    const [, moved, deleted] = [1, 2, 3].map((days) => ann.account.add(daysAgo(days), { perceived_exertion: 7 }));
    await ann.connect();
    await ann.patch(`/v1/activities/${(await ann.activities())[1].id}`, { rpe: 2 });
    const late = ann.account.add(daysAgo(50));
    Object.assign(moved, { start_date: daysAgo(5), start_date_local: daysAgo(5) });
    ann.account.activities.delete(deleted.id);

    expect(streamIds(await requestsDuring(() => spotter.advance(23 * HOUR)))).toEqual([late.id]);
    expect(await ann.activities()).toMatchObject(
      ["2026-04-12", "2026-05-27", "2026-05-31"].map((date) => ({ date, kind: "steady" })),
    );
    expect((await ann.list("/v1/load")).slice(1).map(({ load }) => load)).toEqual([60, 210]);
  });

  it("keeps an activity that only slipped between two pages", async () => {
    const { spotter, strava, ann } = await startWorld();
    const [newest] = [1, 2, 3].map((days) => ann.account.add(daysAgo(days)));
    await ann.connect();
    strava.maxPerPage = 1;
    strava.interfere(/athlete/, () => {});
    strava.interfere(/athlete/, () => ann.account.activities.delete(newest.id));
    await spotter.advance(23 * HOUR);
    expect((await ann.activities()).map(({ date }) => date)).toContain("2026-05-30");
  });

  it("renews the cache, and lets go of what leaves the window", async () => {
    const { spotter, ann } = await startWorld({ env: { STRAVA_WINDOW_DAYS: "20" } });
    for (const days of [1, 15]) ann.account.add(daysAgo(days));
    await ann.connect();
    for (let round = 0; round < 3; round++) await spotter.advance(3 * DAY);
    expect(await ann.activities()).toMatchObject([{ date: "2026-05-31", kind: "steady" }]);
  });

  it("runs hourly without a subscription, and on request", async () => {
    const { spotter, ann } = await startWorld({ subscribe: false });
    await ann.connect();
    ann.account.add(daysAgo(1));
    await spotter.advance(HOUR);
    ann.account.add(daysAgo(2));
    await ann.post("/v1/strava/sync");
    await spotter.settle();
    expect(await ann.activities()).toHaveLength(1);
    await spotter.advance(5 * MINUTE);
    expect(await ann.activities()).toHaveLength(2);
  });
});

describe("rate limits", () => {
  it.each(["read", "overall"])("stop backfill short of the %s limit, leaving room for live events", async (limit) => {
    const { spotter, strava, ann, person, requestsDuring } = await startWorld();
    const bob = await person();
    await bob.connect();
    strava.limits[limit] = [10, 1000];
    for (let days = 30; days < 40; days++) ann.account.add(daysAgo(days));
    await ann.connect();
    expect(strava.usage[0]).toBe(8);
    expect(await ann.activities()).toHaveLength(10);

    await bob.account.notify("create", bob.account.add(daysAgo(0)).id);
    await spotter.settle();
    expect(await bob.activities()).toMatchObject([{ kind: "steady" }]);
    const waiting = bob.account.add(daysAgo(1));
    await bob.account.notify("create", waiting.id);
    expect(await requestsDuring(() => spotter.advance(13 * MINUTE))).toEqual([]);
    expect((await bob.status()).reply).toContain("waits until 12:15");

    await spotter.advance(2 * MINUTE);
    expect([...(await ann.activities()), ...(await bob.activities())].map(({ kind }) => kind)).toEqual(
      Array(12).fill("steady"),
    );
  });

  it("wait after a 429 for the quarter-hour, or for midnight when the day is spent", async () => {
    const { spotter, strava, ann, requestsDuring } = await startWorld();
    await ann.connect();
    strava.interfere(/activities/, () => ({ status: 429 }));
    await ann.account.notify("create", ann.account.add(daysAgo(0)).id);
    await spotter.settle();
    expect(await requestsDuring(() => spotter.advance(13 * MINUTE))).toEqual([]);

    strava.usage = [0, 1000];
    expect(await requestsDuring(() => spotter.advance(2 * MINUTE))).toHaveLength(1);
    expect(await requestsDuring(() => spotter.advance(11 * HOUR))).toEqual([]);
    await spotter.advance(HOUR);
    expect(await ann.activities()).toMatchObject([{ kind: "steady" }]);
  });
});
