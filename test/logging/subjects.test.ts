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

  it("a name gives no way into what the housemate logged themselves", async () => {
    const { sam, vera } = await household(spotter);
    await vera.say("bench 35x8");
    expect((await sam.say("no, Vera's bench was 50")).status).toBe("not_a_workout");
    expect(await vera.lifts()).toEqual(["bench-press 35x8"]);
  });

  it("a question about the housemate is not answered with one's own numbers", async () => {
    const { sam } = await bothBenched();
    expect((await sam.say("what did Vera bench last time?")).reply).toBe("Only Vera can ask about their history.");
    expect((await sam.say("what did I bench with Vera last time?")).reply).toContain("80x5");
  });

  it("a run together is the speaker's", async () => {
    const { sam, vera } = await household(spotter);
    await sam.say("Vera and I ran 5k in 30 minutes");
    expect([await runs(sam), await runs(vera)]).toEqual([[[5, 30]], undefined]);
  });
});
