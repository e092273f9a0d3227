import { describe, expect, it } from "vitest";
import { sharedSpotter } from "../support/shared-spotter.ts";
import { household, lifter, YESTERDAY } from "./support.ts";

const spotter = sharedSpotter();
const SATURDAY = "2026-05-30";
const runs = async (me, date?) => (await me.day(date))?.cardio.map(({ km, minutes }) => [km, minutes]);

describe("a corrected run is still one run", () => {
  it.each([
    ["no, I ran 7k in 38 minutes", [7, 38]],
    ["actually it was 7k in 38 minutes", [7, 38]],
    ["ой, я пробежал 7 км за 38 минут", [7, 38]],
    ["на самом деле пробежал 8 км", [8, 33]],
    ["the run was 7k", [7, 33]],
    ["the run was 7k in 38 minutes", [7, 38]],
    ["no, I ran 6.5k in 34:30", [6.5, 34.5]],
    ["no, 21k in 1:55", [21, 115]],
    ["no, it was 34:30", [6, 34.5]],
    ["no, the run was 34:30, not 33 minutes", [6, 34.5]],
    ["no, the run was an hour and 5 minutes", [6, 65]],
    ["no I ran 6500 meters", [6.5, 33]],
    ["the run was 6500 meters", [6.5, 33]],
    ["no it was 6500 meters", [6.5, 33]],
    ["нет пробежал 6500 метров", [6.5, 33]],
    ["no I walked 5k in 50 minutes", [5, 50]],
    ["the last kilometer was 4:50", [6, 33]],
    ["the first 5k was 26 minutes", [6, 33]],
    ["последний км был за 5 минут", [6, 33]],
    ["the last km of the run was 4:50", [6, 33]],
    ["the run was at 7:30", [6, 33]],
    ["нет это было в 18:30", [6, 33]],
    ["no, it was 3 minutes", [6, 33]],
    ["нет, было 12 км за час десять", [12, 70]],
  ])("“%s”", async (text, run) => {
    const me = await lifter(spotter);
    await me.say("ran 6k in 33 minutes");
    await me.say(text);
    expect(await runs(me)).toEqual([run]);
  });

  it.each(["no, yesterday's run was 7k, not 6", "вчерашняя пробежка была 7 км, а не 6", "no, the run was 7k"])(
    "“%s” reaches yesterday's past today's lifting",
    async (text) => {
      const me = await lifter(spotter);
      await me.say("yesterday I ran 6k in 33 minutes");
      await me.say("bench 80x5x3");
      await me.say(text);
      expect([await runs(me, YESTERDAY), await runs(me)]).toEqual([[[7, 33]], []]);
    },
  );

  it("changes nothing when there is no such run, and still logs a second one", async () => {
    const me = await lifter(spotter);
    await me.say("bench 80x5x3");
    expect((await me.say("no, the run was 7k")).reply).toContain("can't find that");
    await me.say("the run was 6k");
    await me.say("ran 3k in 20 minutes");
    expect(await runs(me)).toEqual([
      [6, undefined],
      [3, 20],
    ]);
  });
});

it.each(["on Saturday bench was 82.5, not 80", "change Saturday's bench to 82.5", "в субботу жим был 82,5, а не 80"])(
  "“%s” corrects that day alone",
  async (text) => {
    const me = await lifter(spotter);
    await me.say("bench 80x5x3", SATURDAY);
    await me.say("bench 80x5x3");
    await me.say(text);
    expect([await me.lifts(SATURDAY), await me.lifts()]).toEqual([["bench-press 82.5x5x3"], ["bench-press 80x5x3"]]);
  },
);

it("“sorry that run was yesterday” moves the run alone", async () => {
  const me = await lifter(spotter);
  for (const text of ["bench 80x5, ran 5k", "sorry that run was yesterday"]) await me.say(text);
  expect(await me.list("/v1/workouts")).toMatchObject([
    { date: YESTERDAY, exercises: [], cardio: [{ km: 5 }] },
    { exercises: [{}], cardio: [] },
  ]);
});

it("“no bench was yesterday” changes neither day", async () => {
  const text = "no bench was yesterday";
  const me = await lifter(spotter);
  await me.say("squat 100x5, rode 20k", YESTERDAY);
  await me.say("bench 80x5, ran 5k");
  const before = await me.list("/v1/workouts");
  expect([(await me.say(text)).reply, await me.list("/v1/workouts")]).toEqual([
    expect.stringContaining("To move"),
    before,
  ]);
});

describe("in a household", () => {
  async function bothBenched() {
    const { sam, vera } = await household(spotter);
    await sam.say("bench 80x5");
    await sam.say("Vera, bench 35x8");
    return { sam, vera };
  }

  it.each([
    ["no, my bench was 85", "85x5", "35x8"],
    ["нет, у меня жим был 85", "85x5", "35x8"],
    ["no, Vera's bench was 37.5", "80x5", "37.5x8"],
    ["sorry, I benched 85", "85x5", "35x8"],
    ["oh, I meant 37.5", "80x5", "37.5x8"],
    ["no, vera's bench was 37.5", "80x5", "37.5x8"],
    ["no, my bench with Vera was 85", "85x5", "35x8"],
    ["no, today's bench was 37.5", "80x5", "37.5x8"],
  ])("“%s” corrects the right person", async (text, his, hers) => {
    const { sam, vera } = await bothBenched();
    await sam.say(text);
    expect([await sam.lifts(), await vera.lifts()]).toEqual([[`bench-press ${his}`], [`bench-press ${hers}`]]);
  });

  it("“delete my workout” is the speaker's", async () => {
    const { sam, vera } = await bothBenched();
    await sam.say("удали мою тренировку");
    expect([await sam.lifts(), await vera.lifts()]).toEqual([[], ["bench-press 35x8"]]);
  });

  it.each([
    ["Vera benched 40x8 and I benched 80x5", ["bench-press 80x5"], []],
    ["Vera bench 40x8, I spotted her on the last 2", [], ["bench-press 40x8"]],
  ])("“%s” goes to the one whose sets it gives", async (text, his, hers) => {
    const { sam, vera } = await household(spotter);
    await sam.tell(text);
    expect([await sam.lifts(), await vera.lifts()]).toEqual([his, hers]);
  });

  it("a name gives no way into what the housemate logged themselves", async () => {
    const { sam, vera } = await household(spotter);
    await vera.say("bench 35x8");
    expect((await sam.say("no, Vera's bench was 50")).status).toBe("not_a_workout");
    expect(await vera.lifts()).toEqual(["bench-press 35x8"]);
  });

  it("a question about the housemate is not answered with one's own numbers", async () => {
    const { sam } = await bothBenched();
    expect((await sam.say("what did Vera bench last time?")).reply).toBe("Only Vera can ask about their history.");
    expect((await sam.say("what did I bench with Vera last time?")).reply).toContain("80 kg for 5");
  });

  it.each([
    "Vera and I ran 10k",
    "I ran 10k, Vera ran 5k",
    "Vera ran 5k in 30 minutes, I ran 10k",
    "Vera was sick so I ran 10k alone",
    "ran 10k with Vera",
    "met Vera and ran 10k",
  ])("“%s” logs the speaker's run alone", async (text) => {
    const { sam, vera } = await household(spotter);
    await sam.tell(text);
    expect([await runs(sam), await runs(vera)]).toEqual([[[10, undefined]], undefined]);
  });

  it.each(["Vera, I ran 5k", "vera I ran 5k", "Vera ran 5k I think", "Vera ran 5k with me", "Vera ran 5k I timed her"])(
    "“%s” is still hers",
    async (text) => {
      const { sam, vera } = await household(spotter);
      await sam.tell(text);
      expect([await runs(sam), await runs(vera)]).toEqual([undefined, [[5, undefined]]]);
    },
  );
});

describe("a second run", () => {
  it.each([
    "my second run today was 5k",
    "ran 5k in 28 minutes RPE was 7",
    "my run was 5k in 28 minutes",
    "был на пробежке 5 км",
    "no pain, ran 5k",
    "no, I ran another 5k",
    "no, I also walked 5k",
    "нет, я потом проплыл 5 км",
    "вторая пробежка была 5 км",
    "oh wait, and I ran 5k",
    "ой, и пробежал 5 км",
  ])("“%s” leaves the first", async (text) => {
    const me = await lifter(spotter);
    await me.say("ran 10k");
    await me.tell(text);
    expect((await runs(me)).map(([km]) => km)).toEqual([10, 5]);
  });

  it.each([
    ["the run was 8k in 45 minutes", []],
    ["the run was 8k", ["bench 80x5"]],
  ])("“%s” leaves yesterday's", async (text, between) => {
    const me = await lifter(spotter);
    for (const each of ["yesterday ran 5k", ...between, text]) await me.say(each);
    expect([await runs(me, YESTERDAY), (await runs(me))[0][0]]).toEqual([[[5, undefined]], 8]);
  });

  it("of another sport is left alone by a correction", async () => {
    const me = await lifter(spotter);
    for (const text of ["swam 1k, rode 20k, ran 5k", "no, I rode 25k"]) await me.tell(text);
    expect((await runs(me)).map(([km]) => km)).toEqual([1, 25, 5]);
  });

  it("can be corrected and removed by its place", async () => {
    const me = await lifter(spotter);
    for (const text of ["ran 10k", "ran 5k", "no, the second run was 6k", "remove the first run"]) await me.say(text);
    expect(await runs(me)).toEqual([[6, undefined]]);
  });
});

it.each(["rested yesterday, ran 10k", "вчера отдыхал, пробежал 10 км"])("“%s” is today's run", async (text) => {
  const me = await lifter(spotter);
  await me.tell(text);
  expect([await runs(me), await runs(me, YESTERDAY)]).toEqual([[[10, undefined]], undefined]);
});

it.each([
  ["oh wait, and squat 140x5x3", ["back-squat 180x1x2 @8, 140x5x3"]],
  ["no, squat was 185x1x2", ["back-squat 185x1x2 @8"]],
])("“%s” loses nothing that was said before", async (text, lifts) => {
  const me = await lifter(spotter);
  await me.say("squat 180x1x2 @8");
  await me.say(text);
  expect(await me.lifts()).toEqual(lifts);
});
