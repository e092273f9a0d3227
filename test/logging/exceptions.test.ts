import { describe, expect, it } from "vitest";
import { sharedSpotter } from "../support/shared-spotter.ts";
import { asks, lifter, PROGRAMME, YESTERDAY } from "./support.ts";

const spotter = sharedSpotter();
const ROWS = "barbell-row 70x8x3";

describe("“as planned” with an exception keeps the rest of the rotation's workout", () => {
  it.each([
    ["everything as planned, plus dips 3 sets of 10", ["bench-press 80x5x3", ROWS, "dip BWx10x3"]],
    ["everything as planned, but bench 82.5 for 5 three sets", ["bench-press 82.5x5x3", ROWS]],
    ["всё по плану, только жим лёжа 82,5 на 5 три подхода", ["bench-press 82.5x5x3", ROWS]],
    ["as planned but bench was 82.5", ["bench-press 82.5x5x3", ROWS]],
  ])("“%s”", async (text, lifts) => {
    const me = await lifter(spotter);
    await me.put("/v1/programme", PROGRAMME);
    await me.tell(text);
    expect(await me.lifts()).toEqual(lifts);
  });

  it("and asks when there is nothing to follow", async () => {
    const me = await lifter(spotter);
    expect(asks(await me.say("everything as planned, plus dips 3 sets of 10"))).toEqual(["needs_answer", "unclear"]);
  });
});

it.each([
  ["skipped my run today", "planned"],
  ["пропустил пробежку", "planned"],
  ["skipped the barbell rows", "planned"],
  ["skipped today ran out of time", "skipped"],
  ["skipped, running late", "skipped"],
  ["skipped bench and barbell rows", "skipped"],
  ["skipped my run and lifting today", "skipped"],
  ["пропустил бег и зал", "skipped"],
  ["skipped bench day", "skipped"],
  ["skipped the gym, sore after yesterday's run", "skipped"],
])("“%s” leaves the day's lifting %s", async (text, status) => {
  const me = await lifter(spotter);
  await me.plan("Upper A", PROGRAMME.workouts["Upper A"]);
  await me.tell(text, "2026-06-01");
  expect(await me.day()).toMatchObject({ status, notes: [text] });
});

it("a skipped run beside finished lifting is a note, without a question", async () => {
  const me = await lifter(spotter);
  for (const text of ["bench 80x5x3", "skipped my run"]) await me.say(text);
  expect(await me.day()).toMatchObject({ status: "done", notes: ["skipped my run"], exercises: [{}] });
});

it("a dictation whose lines were all removed cannot be moved", async () => {
  const me = await lifter(spotter);
  for (const text of ["bench 80x5x3", "I also did dips 3 sets of 10", "remove the dips"]) await me.say(text);
  expect((await me.say("that was yesterday")).reply).toContain("can't move that");
  expect([await me.day(YESTERDAY), await me.lifts()]).toEqual([undefined, ["bench-press 80x5x3"]]);
});

it("an edit refuses a field that it does not have", async () => {
  const me = await lifter(spotter);
  const { workout } = await me.say("bench 80x5x3");
  const { status, body } = await me.send("PATCH", `/v1/workouts/${workout.id}`, { duration: 50 });
  expect([status, body.reply]).toEqual([422, expect.stringContaining("duration")]);
});

describe("an answer in everyday words", () => {
  it("gives reps in reserve for an RPE, and hours and minutes for a length", async () => {
    const me = await lifter(spotter);
    await me.put("/v1/programme", { ...PROGRAMME, usesRpe: true });
    for (const text of ["bench 80x5x3", "2 in the tank", "I'm done", "1:15, 4"]) await me.say(text);
    expect(await me.day()).toMatchObject({ durationMin: 75, feel: 4 });
    expect(await me.lifts()).toEqual(["bench-press 80x5x3 @8"]);
  });

  it("keeps a session's RPE off the sets", async () => {
    const me = await lifter(spotter);
    await me.put("/v1/programme", { ...PROGRAMME, usesRpe: true });
    for (const text of ["bench 80x5x3", "session RPE 7"]) await me.say(text);
    expect([(await me.day()).rpe, await me.lifts()]).toEqual([7, ["bench-press 80x5x3"]]);
  });

  it("is asked again for a feel that is off the scale", async () => {
    const me = await lifter(spotter);
    await me.say("bench 80x5x3");
    expect((await me.say("felt like 7 out of 10")).reply).toContain("from 1 to 5");
    await me.say("4");
    expect([(await me.day()).feel, await me.list("/v1/log/waiting")]).toEqual([4, []]);
  });

  it("names the sport of a distance", async () => {
    const me = await lifter(spotter);
    expect(asks(await me.say("20k in 45 minutes"))).toEqual(["needs_answer", "unclear"]);
    await me.say("it was a bike ride");
    expect(await me.day()).toMatchObject({ cardio: [{ modality: "ride", km: 20 }] });
  });
});

describe("a question about a period", () => {
  it.each([
    ["what did I bench last week?", "85 kg for 5", ["80 kg", "87.5"]],
    ["what did I bench two weeks ago?", "80 kg for 5", ["85 kg", "87.5"]],
    ["что я делал на этой неделе?", "87.5 kg for 5", ["85 kg"]],
    ["what did I squat last week?", "You haven't logged Back Squat", []],
    ["what's my best bench in May?", "85 kg for 5", ["87.5"]],
    ["какой рекорд в жиме в марте?", "no Bench Press is logged", ["87.5"]],
    ["what was my first bench?", "80 kg for 5", []],
    ["how much do I bench", "87.5 kg for 5", []],
    ["what did I bench five days ago?", "85 kg for 5", ["87.5"]],
    ["how long ago did I bench?", "87.5 kg for 5", []],
  ])("“%s”", async (text, part, others) => {
    const me = await lifter(spotter);
    await me.say("bench 80x5", "2026-05-20");
    await me.say("bench 85x5", "2026-05-27");
    await me.say("bench 87.5x5");
    const { reply } = await me.say(text);
    expect([reply, others.filter((other) => reply.includes(other))]).toEqual([expect.stringContaining(part), []]);
  });
});
