import { describe, expect, onTestFinished, test } from "vitest";
import { sharedSpotter } from "../../support/shared-spotter.ts";
import { day, MONDAY, runner, send } from "./support.ts";

const spotter = sharedSpotter();

const tell = async (me, text, { date = MONDAY, preview = false } = {}) =>
  (await me.post(preview ? "/v1/log/preview" : "/v1/log", { text, date })).reply;

const kindsByDay = async (me, date = MONDAY) =>
  (await me.get(`/v1/plan?date=${date}`)).days
    .map(({ items }) => items.map(({ kind }) => kind).join("+") || "-")
    .join(" ");

describe("breaks", () => {
  test("are declared, listed, ended and deleted by their owner only", async () => {
    const [me, other] = [await runner(spotter), await spotter.athlete()];
    const { id } = await me.post("/v1/breaks", { kind: "sick", from: day(-9) });
    expect(await me.get("/v1/recovery")).toMatchObject({ recommendation: "full_rest", reason: "sick" });
    expect(await me.get("/v1/plan")).toMatchObject({ mode: "break", totalKm: 0 });
    expect((await other.send("DELETE", `/v1/breaks/${id}`)).status).toBe(404);
    expect((await me.post(`/v1/breaks/${id}/end`)).reply).toMatch(/sick from 23 May to 31 May.*half/);
    expect(await me.list("/v1/breaks")).toEqual([{ id, kind: "sick", from: day(-9), to: day(-1) }]);
    expect(await me.list("/v1/breaks", { from: MONDAY })).toEqual([]);
    // The log shows that they ran all through it, so there is nothing to return from but the illness.
    expect(await me.get("/v1/plan")).toMatchObject({ mode: "resume", notes: [{ kind: "easy_after_illness" }, {}] });
    await me.delete(`/v1/breaks/${id}`);
    expect((await me.get("/v1/plan")).totalKm).toBe(32);
  });

  test.each([
    [{ kind: "sick", from: MONDAY, to: day(-1) }, /cannot end before/],
    [{ kind: "away", to: "2062-06-01" }, /years ahead/],
    [{ kind: "lazy" }, /kind/],
  ])("%j is refused", async (body, reason) => {
    const { status, body: problem } = await (await spotter.athlete()).send("POST", "/v1/breaks", body);
    expect([status, problem.reply]).toEqual([422, expect.stringMatching(reason)]);
  });

  test("in words, one told of twice is one, and a preview stores none", async () => {
    const me = await spotter.athlete();
    expect(await tell(me, "I'm back")).toMatch(/not on a break/);
    const previewed = await tell(me, "I've been sick since Friday", { preview: true });
    expect(await me.list("/v1/breaks")).toEqual([]);
    expect(await tell(me, "I've been sick since Friday")).toBe(previewed);
    await tell(me, "I'm still sick");
    expect(await tell(me, "I'm back")).toBe("Welcome back. You were sick from 29 May to 31 May.");
    expect(await me.list("/v1/breaks")).toHaveLength(1);
  });

  test.each([
    ["en", /Say "(.+?)"/],
    ["ru", /Скажите «(.+?)»/],
  ])("in %s, the answer that a report suggests is understood", async (language, suggestion) => {
    const me = await runner(spotter, { language }, day(-14));
    await tell(me, suggestion.exec((await me.get(`/v1/recovery?date=${day(-1)}`)).reply)[1]);
    expect(await me.list("/v1/breaks")).toMatchObject([{ kind: "sick", from: day(-14), to: day(-1) }]);
  });
});

test("dictation takes a break for a break, and a missed workout for a skip", async () => {
  const me = await spotter.athlete();
  const skip = await me.post("/v1/log", { text: "didn't make it to the gym, got a fever" });
  expect([skip.workout.status, await me.list("/v1/breaks")]).toEqual(["skipped", []]);
  expect((await me.post("/v1/log", { text: "I was sick last week" })).reply).toMatch(/sick from 25 May to 31 May/);
  expect(await me.list("/v1/workouts")).toHaveLength(1);
});

describe("moves", () => {
  test("a moved workout changes places, and advice follows it", async () => {
    const me = await runner(spotter);
    await send(spotter, me, "plan", MONDAY);
    expect(await tell(me, "move the long run to Saturday")).toBe(
      "Moved the long run from Sunday 7 June to Saturday 6 June. The easy run that was there is now on Sunday 7 June.",
    );
    expect(await tell(me, "move the long run to Saturday")).toMatch(/already on Saturday/);
    expect(await kindsByDay(me)).toBe("- tempo - easy - long easy");
    expect((await me.get(`/v1/recovery?date=${day(4)}`)).planned).toMatchObject([{ kind: "long" }]);
  });

  test("a move that breaks a rule is made, with a warning", async () => {
    const me = await runner(spotter, { unavailableDays: ["friday"] });
    const moved = await me.post("/v1/plan/moves", { from: day(6), to: day(4) });
    expect(moved).toMatchObject({ warnings: ["unavailable_day"], reply: expect.stringContaining("Careful") });
    expect(await kindsByDay(me)).toBe("- tempo - easy long easy -");
  });

  test("Sunday's run can go to Monday", async () => {
    const me = await runner(spotter, { language: "ru" });
    const now = spotter.deps.clock.nowMs();
    spotter.setNow(`${day(6)}T08:00:00Z`);
    onTestFinished(() => spotter.setNow(now));
    expect(await tell(me, "перенеси длительную на понедельник", { date: day(6) })).toMatch(
      /с 7 июня на понедельник, 8 июня/,
    );
    expect([await kindsByDay(me), await kindsByDay(me, day(7))]).toEqual([
      expect.stringMatching(/ -$/),
      expect.stringMatching(/^long/),
    ]);
  });

  test("nothing moves when the workout is unclear or absent", async () => {
    const me = await runner(spotter);
    expect(await tell(me, "move the easy run to Friday")).toMatch(/easy run \(Thursday\) or easy run \(Saturday\)/);
    expect((await me.send("POST", "/v1/plan/moves", { from: day(2), to: day(4) })).status).toBe(409);
    expect((await me.send("POST", "/v1/plan/moves", { from: day(1), to: day(9) })).status).toBe(422);
    expect(await kindsByDay(me)).toBe("- tempo - easy - easy long");
  });
});

test("the base volume can be set, turned off and handed back", async () => {
  const me = await runner(spotter);
  await send(spotter, me, "plan", day(-7));
  for (const [km, totalKm] of [
    ["24,5", 24.5],
    [0, 0],
    [null, 32],
  ]) {
    await me.put("/v1/plan/base", { km });
    expect((await me.get("/v1/plan")).totalKm).toBe(totalKm);
  }
});
