import { describe, expect, it } from "vitest";
import { MINUTE_MS } from "../../shared/domain/calendar.ts";
import { asks, household, lifter, PROGRAMME, TODAY } from "../logging/support.ts";
import { sharedSpotter } from "../support/shared-spotter.ts";

const spotter = sharedSpotter();

async function repliesTo(me, texts: string[]) {
  const replies = [];
  for (const text of texts) replies.push((await me.keyed(text)).reply);
  return replies;
}

it("each set is told back with what is left, and duration and feel are asked at the end", async () => {
  const me = await lifter(spotter, { name: "Sam" });
  await me.plan("Full", ["Back Squat: 2x5 @100", "Pull-up: BWx8x2"]);
  expect(
    await repliesTo(me, ["squat 60 for 5", "100 for 5", "what's next?", "same again", "pull-ups 8", "7 reps"]),
  ).toEqual([
    "Sam, Full, Monday 1 June.\nBack Squat: 60 kg for 5\n2 sets left, then Pull-up.",
    "Back Squat, set 2: 100 kg for 5\n1 set left, then Pull-up.",
    "Next is Back Squat: 100 kg for 5.\nThen Pull-up.",
    "Back Squat, set 3: 100 kg for 5\nNext is Pull-up: bodyweight for 8, 2 sets.",
    "Pull-up: bodyweight for 8\n1 set left.",
    "Pull-up, set 2: bodyweight for 7\nThat was the last planned set.\nHow long did it take, and how did it feel from 1 to 5?",
  ]);
  expect(await me.lifts()).toEqual(["back-squat 60x5, 100x5x2", "pull-up BWx8, BWx7"]);
});

it("says units and bodyweight in Russian", async () => {
  const me = await lifter(spotter, { language: "ru" });
  const replies = await repliesTo(me, ["подтягивания 8", "ещё один подход", "присед 92,5 на 5"]);
  expect(replies.slice(1)).toEqual([
    "Подтягивания прямым хватом, подход 2: свой вес на 8",
    "Присед со штангой на спине: 92,5 кг на 5",
  ]);
});

it("a superset stays one line for each lift, and “same again” is the last set said", async () => {
  const me = await lifter(spotter);
  await repliesTo(me, ["bench 60 for 8", "barbell row 50 for 10", "bench 65 for 8", "same again"]);
  expect(await me.lifts()).toEqual(["bench-press 60x8, 65x8x2", "barbell-row 50x10"]);
});

describe("a doubt", () => {
  it.each([
    [["squat 60 for 5", "90 for 5", "120 for 3"], undefined],
    [["squat 60 for 5", "210 for 3"], "misheard"],
    [["squat 120 for 3", "20 for 3"], "misheard"],
    [["squat 120 for 3", "85 for 8"], undefined],
  ])("after 120 last time, %j ends in the question %s", async (texts, kind) => {
    const me = await lifter(spotter);
    await me.say("squat 120 for 3", "2026-05-28");
    const kinds = [];
    for (const text of texts) kinds.push((await me.keyed(text)).question?.kind);
    expect(kinds).toEqual([...texts.slice(1).map(() => undefined), kind]);
  });

  it("about warm-ups never takes the next set for its correction", async () => {
    const me = await lifter(spotter);
    await me.say("squat 120 for 3", "2026-05-28");
    const asked = await me.say("squat 60 for 5, two sets");
    expect(asks(asked)).toEqual(["logged", "misheard"]);
    await spotter.advance(3 * MINUTE_MS);
    await me.answer(asked, "100 for 5");
    expect(await me.lifts()).toEqual(["back-squat 60x5x2, 100x5"]);
  });
});

it.each([
  ["no, 95", "80x5, 90x5, 95x5"],
  ["no, it was 4 reps", "80x5, 90x5, 90x4"],
  ["the first set was 70", "70x5, 90x5x2"],
  ["undo", "80x5, 90x5"],
])("“%s” between sets leaves %s", async (text, sets) => {
  const me = await lifter(spotter);
  await repliesTo(me, ["bench 60 for 8", "squat 80 for 5", "90 for 5", "same again", text]);
  expect(await me.lifts()).toEqual(["bench-press 60x8", `back-squat ${sets}`]);
});

it("a first performance makes no record of its own warm-ups", async () => {
  const me = await lifter(spotter);
  await me.keyed("squat 60 for 5");
  expect((await me.keyed("80 for 5")).records).toEqual([]);
});

describe("a workout is under way", () => {
  it.each(["I'm done", "it took 50 minutes"])("until “%s”", async (text) => {
    const me = await lifter(spotter);
    await repliesTo(me, ["squat 100 for 5", text]);
    expect(asks(await me.say("bench 80 for 5"))).toEqual(["needs_answer", "existing_workout"]);
  });

  it("and is summed up at its end", async () => {
    const me = await lifter(spotter, { name: "Sam" });
    await me.put("/v1/programme", PROGRAMME);
    expect((await repliesTo(me, ["bench 80 for 5", "same again", "that's it for today"])).at(-1)).toBe(
      "Sam, Upper A, Monday 1 June.\nDone: 1 exercise, 2 sets.\nBench Press: 80 kg for 5, 2 sets instead of the planned 80 kg for 5, 3 sets.\nSkipped: Barbell Row.\nHow long did it take, and how did it feel from 1 to 5?",
    );
  });

  it("for a housemate too, whose own sets stay unseen", async () => {
    const { sam, vera } = await household(spotter);
    await vera.say("squat 100 for 5");
    await sam.keyed("Vera also did squat 60 for 8");
    const { reply, workout } = await sam.keyed("Vera squat 70 for 8");
    expect(JSON.stringify([reply, workout])).not.toContain("100");
    expect((await vera.lifts()).join(", ")).toContain("70x8");
  });

  it("for 90 minutes after its last set, also across midnight", async () => {
    const me = await lifter(spotter);
    spotter.setNow(`${TODAY}T23:00:00Z`);
    await me.keyed("squat 100 for 5");
    await spotter.advance(89 * MINUTE_MS);
    await me.keyed("same again");
    await spotter.advance(91 * MINUTE_MS);
    expect((await me.keyed("same again")).reply).toContain("No workout is under way");
    expect([await me.lifts(), (await me.list("/v1/workouts")).length]).toEqual([["back-squat 100x5x2"], 1]);
  });
});
