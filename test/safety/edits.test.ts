import { describe, expect, it } from "vitest";
import { lifter, liftsOf, TODAY } from "../logging/support.ts";
import { restore as upload } from "../support/athlete-life.ts";
import { sharedSpotter } from "../support/shared-spotter.ts";
import { evenRun, tcxOf } from "../support/watch-files.ts";
import { signedIn } from "../web/visitor.ts";

const spotter = sharedSpotter();

const strong = (...starts: string[]) =>
  [
    "Date,Workout Name,Exercise Name,Set Order,Weight,Reps",
    ...starts.flatMap((start) => [
      `${start},Legs,Squat (Barbell),1,135,5`,
      `${start},Legs,Bench Press (Barbell),1,95,5`,
    ]),
  ].join("\n");

async function send(me, text: string, query = "") {
  const { id } = await me.post(`/v1/uploads?${query}`, text);
  await spotter.settle();
  return me.get(`/v1/uploads/${id}`);
}

const all = async (me) => (await me.list("/v1/workouts")).map((workout) => [workout.date, ...liftsOf(workout)]);

describe("a file that comes again", () => {
  it("in another unit keeps the athlete's edits and their versions", async () => {
    const me = await lifter(spotter);
    await send(me, strong("2026-04-14 18:00:00"), "unit=kg");
    const [{ id }] = await me.list("/v1/workouts");
    await me.patch(`/v1/workouts/${id}`, { text: "Back Squat: 135x4\nBench Press: 95x5\nNote: tired", feel: 2 });
    await send(me, strong("2026-04-14 18:00:00"), "unit=lb");
    expect(await all(me)).toEqual([["2026-04-14", "back-squat 135lbx4", "bench-press 95lbx5"]]);
    expect(await me.get(`/v1/workouts/${id}`)).toMatchObject({ feel: 2, notes: ["tired"] });
    const { versions } = await me.get(`/v1/workouts/${id}/versions`);
    expect(versions.map(({ workout }) => liftsOf(workout)[0])).toEqual(
      expect.arrayContaining(["back-squat 135x5", "back-squat 135x4"]),
    );
  });

  it("in another order of dates names the edited workout that it leaves behind", async () => {
    const me = await lifter(spotter);
    await send(me, strong("03/04/2026 18:00"), "dateOrder=day-first");
    await me.patch(`/v1/workouts/${(await me.list("/v1/workouts"))[0].id}`, { feel: 2 });
    expect((await send(me, strong("03/04/2026 18:00"), "dateOrder=month-first")).problems).toMatchObject([
      { where: "2026-04-03" },
    ]);
  });

  it.each([
    ["2026-04-14 17:20:00", "2026-04-14"],
    ["2026-04-15 00:10:00", "2026-04-15"],
  ])("with the start changed to %s is the same workout", async (start, date) => {
    const me = await lifter(spotter);
    await send(me, strong("2026-04-14 18:00:00"));
    await me.patch(`/v1/workouts/${(await me.list("/v1/workouts"))[0].id}`, { feel: 4 });
    await send(me, strong(start));
    await send(me, strong(start, "2026-04-20 18:00:00"));
    expect(await me.list("/v1/workouts")).toMatchObject([
      { date, time: start.slice(11, 16), feel: 4 },
      { date: "2026-04-20" },
    ]);
  });

  it("with only later days takes the same routine for another workout", async () => {
    const me = await lifter(spotter);
    await send(me, strong("2026-04-14 18:00:00"));
    await send(me, strong("2026-04-15 18:00:00", "2026-04-15 07:00:00"));
    expect(await me.list("/v1/workouts")).toHaveLength(3);
  });

  it("as an edited day file changes the day's workout, keeps what was logged since, and can be taken back", async () => {
    const me = await lifter(spotter);
    await me.say("Back Squat: 100x5\nBench Press: 80x5");
    const file: string = await me.get(`/v1/workouts/${TODAY}/day-file`);
    await me.say("deadlift 140 for 3");
    const sent = await send(me, file.replaceAll("80x5", "82.5x5"));
    expect(sent.reply).toBe("Updated 1 workout from the file.");
    expect(await all(me)).toEqual([[TODAY, "back-squat 100x5", "bench-press 82.5x5", "deadlift 140x3"]]);

    await me.say("deadlift 150 for 1");
    await me.delete(`/v1/uploads/${sent.id}`);
    await spotter.settle();
    expect(await all(me)).toEqual([[TODAY, "back-squat 100x5", "bench-press 80x5", "deadlift 140x3, 150x1"]]);
  });
});

it("a page that was opened earlier saves nothing over later sets, and keeps what was typed", async () => {
  const { api, open, submit } = await signedIn(spotter);
  const { workout } = await api.post("/v1/log", { text: "Back Squat: 100x5" });
  const path = `/history/workouts/${workout.id}`;
  const version = (await open(path)).valueOf("version");
  await api.post("/v1/log", { text: "bench 80 for 5" });

  const refused = await submit(path, "edit", { version, name: "Legs", text: "Back Squat: 102.5x5" });
  expect([refused.status, refused.textArea("text")]).toEqual([409, "Back Squat: 102.5x5"]);
  expect(refused.text).toContain("Bench Press");
  expect((await submit(path, "delete", { item: version })).status).toBe(409);
  expect(await all(api)).toEqual([[TODAY, "back-squat 100x5", "bench-press 80x5"]]);
});

it("undoing a split after one half was deleted keeps the workout", async () => {
  const me = await lifter(spotter);
  const start = "2026-05-30T07:00:00Z";
  await upload(spotter, me, Buffer.from(tcxOf(evenRun(30, 0, 15), { start })));
  await upload(spotter, me, Buffer.from(tcxOf(evenRun(29, 0, 15), { start: "2026-05-30T07:01:00Z" })));
  const [{ id }] = await me.list("/v1/activities");
  await me.post(`/v1/activities/${id}/split`, {});
  const [kept, deleted] = await me.list("/v1/activities");
  await me.delete(`/v1/activities/${deleted.id}`);
  await me.delete(`/v1/activities/${kept.id}/split`);
  expect(await me.list("/v1/activities")).toMatchObject([{ id }]);
});

describe("a setting that is chosen after a proposal was approved", () => {
  async function approved(text: string, profile = {}) {
    const browser = await signedIn(spotter, profile);
    await browser.api.post("/v1/feedback", { text });
    await browser.api.post("/v1/feedback", { text: "approve 1" });
    return { ...browser, status: async () => (await browser.api.list("/v1/proposals"))[0].status };
  }

  it.each([
    ["my max heart rate is 198", { maxHr: 198 }, { maxHr: 185 }],
    ["I prefer my long run on Saturdays", { longRunDay: "saturday" }, { longRunDay: "sunday" }],
    ["I can never train on Fridays", { unavailableDays: ["friday"] }, { unavailableDays: [] }],
    ["from now on assume pounds", { units: "lb" }, { units: "kg" }],
  ])("wins over “%s”", async (text, inForce, chosen) => {
    const { api, status } = await approved(text, { maxHr: 185 });
    expect(await api.patch("/v1/me", inForce)).toMatchObject(inForce);
    expect(await status()).toBe("approved");
    expect(await api.patch("/v1/me", chosen)).toMatchObject({ ...chosen, reply: expect.stringMatching(/Revoked/i) });
    expect([await status(), await api.get("/v1/me")]).toMatchObject(["revoked", chosen]);
  });

  it("is shown on the page as it holds", async () => {
    const { open } = await approved("my max heart rate is 198", { maxHr: 185 });
    expect((await open("/settings/profile")).valueOf("maxHr")).toBe("198");
  });
});
