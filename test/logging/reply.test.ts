import { describe, expect, it } from "vitest";
import { sharedSpotter } from "../support/shared-spotter.ts";
import { asks, lifter, PROGRAMME } from "./support.ts";

const spotter = sharedSpotter();
const LAST_WEEK = "2026-05-25";

async function after(earlier: string, text: string, profile = {}) {
  const me = await lifter(spotter, profile);
  await me.say(earlier, LAST_WEEK);
  return { me, ...(await me.say(text)) };
}

it("gives who and when, the lines, deviations, a doubt, records, advice and one question, in that order", async () => {
  const me = await lifter(spotter, { name: "Sam" });
  await me.say("squat 100x5, rdl 80x8", LAST_WEEK);
  await me.plan("Lower A", ["Back Squat: 3x5 @105", "Romanian Deadlift: 3x8 @80"]);
  const { reply } = await me.say("squat 105x5x2, 105x3, missed at the bottom. RDL 18x8x3");
  expect(reply.split("\n")).toEqual([
    "Sam, Lower A, Monday 1 June.",
    "Back Squat: 105 kg for 5, 2 sets; 105 kg for 3 (miss: bottom)",
    "Romanian Deadlift: 18 kg for 8, 3 sets",
    "Back Squat: 105 kg for 5, 2 sets; 105 kg for 3 instead of the planned 105 kg for 5, 3 sets.",
    "Romanian Deadlift: 18 kg for 8, 3 sets instead of the planned 80 kg for 8, 3 sets.",
    "I heard 18 kg for Romanian Deadlift, and last time it was 80 kg.",
    "New records in Back Squat: heaviest load 105 kg, was 100 kg; estimated max 121 kg, was 115.2 kg; 1–5 reps at 105 kg, was 100 kg for 5.",
    "After the miss (bottom), add no weight to Back Squat next time: make every rep first.",
    "Is 18 kg right for Romanian Deadlift? Say yes, or the right weight.",
  ]);
});

it("has nothing more when nothing stands out, and is in the athlete's language", async () => {
  const { reply } = await after("жим лёжа 80 на 5", "bench 80x5, 50 minutes, feel 4", { name: "Оля", language: "ru" });
  expect(reply.split("\n")).toEqual([
    "Оля, Тренировка, понедельник, 1 июня.",
    "Жим штанги лёжа: 80 кг на 5",
    "Длительность: 50 мин",
    "Самочувствие: 4",
  ]);
});

it("a preview gives the same result and stores nothing", async () => {
  const me = await lifter(spotter);
  await me.say("bench 80x5", LAST_WEEK);
  const { id, question, questionId: _, ...preview } = await me.post("/v1/log/preview", { text: "bench 85x5x3" });
  expect([await me.day(), (await me.send("GET", `/v1/log/${id}`)).status]).toEqual([undefined, 404]);
  expect(await me.say("bench 85x5x3")).toMatchObject({ ...preview, question: { prompt: question.prompt } });
});

describe("deviations", () => {
  it.each([
    ["bench 80x5x3", ["as_planned"]],
    ["bench warm-up 40x10, then 80x5x3", ["as_planned"]],
    ["bench 82.5x5x3", ["different_load"]],
    ["bench 80x5x2", ["different_volume"]],
    ["bench 80x5, 80x5, 80x4", ["different_volume"]],
    ["dumbbell bench press 30x8x3", ["substituted"]],
    ["hammer curl 12x10", ["skipped", "added"]],
  ])("“%s” against 3x5 @80 is %s", async (text, kinds) => {
    const me = await lifter(spotter);
    await me.plan("Push", ["Bench Press: 3x5 @80"]);
    expect((await me.tell(text)).deviations.map(({ kind }) => kind)).toEqual(kinds);
  });

  it("are from the programme on a day with no plan, and there are none with neither", async () => {
    const me = await lifter(spotter);
    expect((await me.say("bench 70x5", "2026-05-30")).deviations).toEqual([]);
    await me.put("/v1/programme", PROGRAMME);
    expect((await me.say("bench 70x5")).deviations.map(({ kind }) => kind)).toEqual(["different_load", "skipped"]);
  });

  it("an RPE far above the plan's gets advice, and one near it does not", async () => {
    const me = await lifter(spotter);
    await me.plan("Push", ["Bench Press: 80x5x3 @7"]);
    const reply = async (rpe) => (await me.post("/v1/log/preview", { text: `bench 80x5x3 @${rpe}` })).reply;
    expect(await reply(9)).toContain("RPE 9 against a planned 7, so take about 5% off");
    expect(await reply(8)).not.toContain("next time");
  });
});

describe("records", () => {
  const brief = ({ kind, value, previous, repsFrom, repsTo }) =>
    [kind, repsFrom && `${repsFrom}-${repsTo}`, value, previous].filter((part) => part !== undefined).join(" ");

  it.each([
    ["a first performance", "squat 100x5", "bench 100x5", []],
    ["a matched best", "bench 100x5", "bench 100x5", []],
    ["a matched best in another unit", "bench 220.46 lb x 5", "bench 100x5", []],
    ["a heavier single", "bench 100x5", "bench 105x1", ["load 105 100", "reps 1-1 105 100"]],
    ["a first value at a rep count", "bench 100x5", "bench 100x6", ["e1rm 118.8 115.2"]],
    ["a range of reps", "bench 120x1, 100x5", "bench 110x5", ["e1rm 126.8 121.9", "reps 2-5 110 100"]],
    ["reps beyond 12", "bench 60x15", "bench 62.5x15", ["load 62.5 60", "reps 1-12 62.5 60"]],
    ["an easy RPE", "bench 100x5", "bench 100x5 @5", []],
    ["an RPE that leaves reps in reserve", "bench 100x5", "bench 100x5 @8", ["e1rm 122.5 115.2"]],
    ["a warm-up", "bench 100x5", "bench 110x5 (warm-up), 100x5", []],
    ["more reps at bodyweight", "pull-ups 8", "pull-ups 10", ["reps 10-10 10 8"]],
    ["more added weight", "pull-ups BW+10x5", "pull-ups BW+12x5", ["load 12 10", "reps 1-5 12 10"]],
    ["less assistance", "pull-ups BW-20x5", "pull-ups BW-18x8", []],
  ])("%s", async (_, earlier, text, records) => {
    const result = await after(earlier, text);
    expect([result.status, result.records.map(brief)]).toEqual(["logged", records]);
  });

  it("compare two lines of one day, and never look at later days", async () => {
    const { me, records } = await after("bench 100x5", "bench 110x5");
    expect(records[0]).toMatchObject({ value: 110, previous: 100 });
    expect((await me.say("also bench 112.5x5")).records[0]).toMatchObject({ value: 112.5, previous: 110 });
    expect((await me.say("bench 105x5", "2026-05-28")).records[0]).toMatchObject({ value: 105, previous: 100 });
  });
});

describe("a load far from last time", () => {
  it.each([
    [100, "details"],
    [100.5, "misheard"],
    [60, "details"],
    [59.5, "misheard"],
  ])("%d after 80 is followed by the question of %s", async (load, kind) => {
    expect(asks(await after("bench 80x5", `bench ${load}x5x3`))).toEqual(["logged", kind]);
  });

  it.each([
    ["yes", "180x5x2"],
    ["да, верно", "180x5x2"],
    ["80", "80x5x2"],
    ["no, eighty two and a half", "82.5x5x2"],
    ["нет, восемьдесят", "80x5x2"],
    ["180 pounds", "180lbx5x2"],
  ])("“%s” leaves %s, and is asked once", async (answer, sets) => {
    const { me } = await after("bench 80x5", "bench 180x5x2");
    expect([(await me.say(answer)).question.kind, await me.lifts()]).toEqual(["details", [`bench-press ${sets}`]]);
  });

  it("a bare no asks for the weight", async () => {
    const { me } = await after("bench 80x5", "bench 18x5x2");
    expect((await me.say("no")).reply).toBe("Then what was the weight?");
    await me.say("80");
    expect(await me.lifts()).toEqual(["bench-press 80x5x2"]);
  });
});

it("reads a distance back in the athlete's unit", async () => {
  const me = await lifter(spotter);
  await me.patch("/v1/me", { distanceUnit: "mi" });
  expect((await me.say("ran 3 miles in 30 minutes")).reply).toContain("Run: 3 mi in 30 min");
});
