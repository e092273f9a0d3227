import { build } from "esbuild";
import { describe, expect, it } from "vitest";
import { streamsOf } from "../support/strava.ts";
import { repeat } from "../support/traces.ts";
import { daysAgo, HOUR, MINUTE, SECOND, startWorld } from "./world.ts";

describe("the webhook", () => {
  it("answers without calling Strava, and only to its secret, its token and its subscription", async () => {
    const { spotter, strava, ann, requestsDuring } = await startWorld();
    await ann.connect();
    const { id } = ann.account.add(daysAgo(0));
    const callback = strava.subscription!.callback_url;
    const post = async (url: string, body: string) => (await fetch(url, { method: "POST", body })).status;
    const refused = await requestsDuring(async () => {
      expect((await fetch(`${callback}?hub.mode=subscribe&hub.verify_token=no&hub.challenge=1`)).status).toBe(403);
      expect(await post(`${callback}x`, "{}")).toBe(404);
      expect(await post(callback, "not json")).toBe(400);
      expect(await post(callback, " ".repeat(20_000))).toBe(413);
      expect(await ann.account.notify("create", "../athlete")).toBe(400);
      expect(await ann.account.notify("create", id, { subscription_id: "999" })).toBe(403);
      expect(await strava.account().notify("create", id)).toBe(200);
      await spotter.settle();
      expect(await ann.account.notify("create", id)).toBe(200);
    });
    expect(refused).toEqual([]);
  });

  it("bundles neither Strava's client nor the domain", async () => {
    const entryPoints = ["functions/strava-webhook/handler.ts"];
    const { metafile } = await build({
      entryPoints,
      bundle: true,
      packages: "external",
      platform: "node",
      write: false,
      metafile: true,
    });
    const files = Object.keys(metafile.inputs);
    expect(files).toContain("shared/services/strava/events.ts");
    expect(files.filter((file) => /shared\/(domain|messages)|strava\/client/.test(file))).toEqual([]);
  });
});

describe("events", () => {
  it("bring an activity in once and analysed, however often and in whatever order they come", async () => {
    const { spotter, ann, requestsDuring } = await startWorld();
    await ann.connect();
    const efforts = repeat(5, { s: 180, mps: 4.6, hr: 175 }, { s: 120, mps: 0, hr: 120 });
    const streams = streamsOf([{ s: 600, mps: 2.8, hr: 130 }, ...efforts, { s: 400, mps: 2.8, hr: 130 }], {
      everyS: 2,
    });
    const { id } = ann.account.add(daysAgo(0), { id: "9007199254740993", streams, perceived_exertion: 8 });
    for (const aspect of ["update", "create", "create"]) await ann.account.notify(aspect, id);
    expect(await requestsDuring(spotter.settle)).toEqual([`GET /activities/${id}`, `GET /activities/${id}/streams`]);
    expect(await ann.activities()).toMatchObject([{ kind: "interval", movingS: 1800, distanceM: 5400 }]);
    expect(await ann.list("/v1/load")).toMatchObject([{ load: 240, entries: [{ basis: "rating" }] }]);

    await ann.account.notify("update", id, { updates: { title: "Hills" } });
    expect(await requestsDuring(spotter.settle)).toEqual([`GET /activities/${id}`]);
  });

  it("delete only what Strava confirms, and never bring a deleted activity back", async () => {
    const { spotter, ann } = await startWorld();
    const { id } = ann.account.add(daysAgo(1));
    await ann.connect();
    await ann.account.notify("delete", id);
    await ann.account.notifyDeauthorised();
    for (let round = 0; round < 4; round++) await spotter.advance(MINUTE);
    expect(await ann.activities()).toHaveLength(1);
    expect(await ann.status()).toMatchObject({ connected: true, problem: null });

    ann.account.activities.delete(id);
    for (const aspect of ["delete", "create"]) {
      await ann.account.notify(aspect, id);
      await spotter.settle();
      expect(await ann.activities()).toEqual([]);
    }
  });

  it("follow an activity that goes private and public again", async () => {
    const { spotter, ann } = await startWorld();
    const run = ann.account.add(daysAgo(1));
    await ann.connect("read,activity:read");
    for (const [aspect, count] of [
      ["delete", 0],
      ["create", 1],
    ] as const) {
      run.private = aspect === "delete";
      await ann.account.notify(aspect, run.id);
      await spotter.settle();
      expect(await ann.activities()).toHaveLength(count);
    }
  });

  it("take in nothing of another account or from before the window, and no streams for a manual entry", async () => {
    const { spotter, strava, ann, requestsDuring } = await startWorld();
    await ann.connect();
    const manual = ann.account.add(daysAgo(0), { manual: true, sport_type: "Padel" });
    for (const { id } of [strava.account().add(daysAgo(1)), ann.account.add(daysAgo(121)), manual]) {
      await ann.account.notify("create", id);
    }
    expect((await requestsDuring(spotter.settle)).join()).not.toContain("streams");
    expect(await ann.activities()).toMatchObject([{ sport: "other", kind: null }]);
  });

  it("are tried again within seconds when Strava fails, lags or has no streams yet", async () => {
    const { spotter, strava, ann } = await startWorld();
    await ann.connect();
    const failures = [
      [/\d$/, { status: 503 }],
      [/\d$/, "drop"],
      [/\d$/, { status: 200, body: "<html>Maintenance</html>" }],
      [/\d$/, { status: 404 }],
      [/streams/, { status: 500 }],
      [/streams/, { status: 404 }],
      [/streams/, { status: 200, body: {} }],
      [/streams/, { status: 200, body: [] }],
    ] as const;
    const analysed = async () => (await ann.activities()).filter(({ kind }) => kind === "steady").length;
    for (const [count, [pattern, reply]] of failures.entries()) {
      strava.interfere(pattern, () => reply);
      await ann.account.notify("create", ann.account.add(daysAgo(count)).id);
      await spotter.settle();
      expect(await analysed()).toBe(count);
      await spotter.advance(5 * SECOND);
      expect(await analysed()).toBe(count + 1);
    }
  });

  it("are not lost when one arrives while its activity is being fetched", async () => {
    const { spotter, strava, ann } = await startWorld();
    await ann.connect();
    const run = ann.account.add(daysAgo(0));
    strava.interfere(/streams/, async () => {
      run.sport_type = "Walk";
      await ann.account.notify("update", run.id);
    });
    await ann.account.notify("create", run.id);
    await spotter.settle();
    expect(await ann.activities()).toMatchObject([{ sport: "walk", kind: null }]);
  });
});

describe("tokens", () => {
  it("are refreshed once for many events, and each rotation is kept", async () => {
    const { spotter, ann, requestsDuring } = await startWorld();
    await ann.connect();
    for (const round of [0, 1]) {
      await spotter.advance(7 * HOUR);
      await Promise.all([0, 1, 2].map((i) => ann.account.notify("create", ann.account.add(daysAgo(3 * round + i)).id)));
      expect((await requestsDuring(spotter.settle)).filter((request) => request.includes("oauth"))).toHaveLength(1);
    }
    expect(await ann.activities()).toHaveLength(6);
  });

  it("are refreshed when Strava refuses one before its time", async () => {
    const { spotter, ann } = await startWorld();
    await ann.connect();
    ann.account.grant!.expiresAtMs = 0;
    await ann.account.notify("create", ann.account.add(daysAgo(0)).id);
    await spotter.settle();
    expect(await ann.activities()).toHaveLength(1);
  });
});
