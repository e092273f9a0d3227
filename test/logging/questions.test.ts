import { describe, expect, it } from "vitest";
import { DAY_MS, MINUTE_MS } from "../../shared/domain/calendar.ts";
import { sharedSpotter } from "../support/shared-spotter.ts";
import { asks, lifter, liftsOf, PROGRAMME, TODAY } from "./support.ts";

const spotter = sharedSpotter();

async function rater() {
  const me = await lifter(spotter);
  await me.put("/v1/programme", { ...PROGRAMME, usesRpe: true });
  return me;
}

it("asks which sport intervals were, and then reads them with their warm-up", async () => {
  const me = await lifter(spotter);
  const asked = await me.say("2k warm-up, 6x800m, 2k cool-down");
  expect(asked.question.prompt).toContain("“2k warm-up, 6x800m, 2k cool-down”");
  await me.answer(await me.answer(asked, "run"), "yes");
  expect((await me.day()).cardio).toMatchObject([{ modality: "run", km: 8.8 }]);
});

describe("RPE", () => {
  const TEXT = "bench 80x5x2, squat 100x5, deadlift 140x3 @8, hammer curl 12x10";

  it("is asked once, for the main lifts that have none", async () => {
    const result = await (await rater()).say(TEXT);
    expect([result.status, result.question.prompt]).toEqual([
      "logged",
      "What was the RPE for Bench Press and Back Squat?",
    ]);
  });

  it("is not asked when the programme does without", async () => {
    const me = await lifter(spotter);
    await me.put("/v1/programme", PROGRAMME);
    expect(asks(await me.say(TEXT))).toEqual(["logged", "details"]);
  });

  it.each([
    ["8", "80x5x2 @8", "100x5 @8"],
    ["seven and a half and nine", "80x5x2 @7.5", "100x5 @9"],
    ["squat 9, bench 7", "80x5x2 @7", "100x5 @9"],
    ["в жиме 7 и 8", "80x5 @7, 80x5 @8", "100x5"],
    ["don't know", "80x5x2", "100x5"],
  ])("takes “%s”", async (answer, bench, squat) => {
    const me = await rater();
    await me.say(TEXT);
    expect((await me.say(answer)).question.kind).toBe("details");
    expect((await me.lifts()).slice(0, 2)).toEqual([`bench-press ${bench}`, `back-squat ${squat}`]);
  });

  it("is asked again after a rating off the scale", async () => {
    const me = await rater();
    const result = await me.answer(await me.say("bench 80x5x3"), "12");
    expect([result.question.kind, await me.lifts()]).toEqual(["rpe", ["bench-press 80x5x3"]]);
  });
});

describe("duration and feel", () => {
  it.each([
    ["bench 80x5x3", "How long did it take, and how did it feel from 1 to 5?"],
    ["bench 80x5, took 50 minutes", "How did it feel, from 1 to 5?"],
    ["bench 80x5, feel 4", "How long did it take?"],
    ["ran 30 minutes", "How did it feel, from 1 to 5?"],
  ])("after “%s” are one question, the last line, and hold nothing back", async (text, prompt) => {
    const me = await lifter(spotter);
    const { reply } = await me.say(text);
    expect([reply.split("\n").at(-1), (await me.day()).status]).toEqual([prompt, "done"]);
  });

  it.each([
    ["55 minutes, feel 4", 55, 4],
    ["not bad, about an hour", 60, undefined],
    ["минут сорок, на четвёрку", 40, 4],
    ["4", undefined, 4],
    ["no idea", undefined, undefined],
  ])("“%s” is taken, and the rest is neither guessed nor asked again", async (answer, durationMin, feel) => {
    const me = await lifter(spotter);
    await me.say("bench 80x5x3");
    const { status, question, workout } = await me.say(answer);
    expect([status, question, workout.durationMin, workout.feel]).toEqual(["logged", null, durationMin, feel]);
  });

  it.each(["call me in ten minutes", "slept 7 hours", "room 4"])("“%s” is no answer", async (text) => {
    const me = await lifter(spotter);
    const { workout } = await me.say("bench 80x5x3");
    await me.say(text);
    expect(await me.day()).toEqual(workout);
  });

  it("«вес был 65» corrects the load, and is no bodyweight", async () => {
    const me = await lifter(spotter);
    await me.answer(await me.say("присед 60 на 5, два подхода"), "вес был 65");
    expect([await me.lifts(), (await me.day()).bodyweight]).toEqual([["back-squat 65x5x2"], undefined]);
  });

  it("may be said unasked, as may bodyweight and the start, and are then not asked for", async () => {
    const me = await rater();
    await me.say("bench 80x5x3, barbell row 70x8x3 @7");
    for (const text of ["it took 50 minutes", "my bodyweight was 82", "started at 7 pm"]) await me.say(text);
    expect(await me.day()).toMatchObject({ durationMin: 50, bodyweight: 82, time: "19:00" });
    expect((await me.say("8")).question.prompt).toBe("How did it feel, from 1 to 5?");
  });
});

it("questions come one at a time: those that hold the workout back, then the rest", async () => {
  const me = await rater();
  await me.say("bench 80x5", "2026-05-25");
  await me.finished("lunge 12x10");
  let result = await me.say("bench 18x5, flompies 20x10");
  const kinds = [];
  for (const answer of ["replace", "Leg Curl", "80", "8", "no", "50 minutes, 4"]) {
    kinds.push(asks(result).join(" "));
    result = await me.answer(result, answer, result.question.id);
  }
  expect(kinds).toEqual([
    ...["existing_workout", "unknown_exercises"].map((kind) => `needs_answer ${kind}`),
    ...["misheard", "rpe", "alias", "details"].map((kind) => `logged ${kind}`),
  ]);
  expect([result.question, await me.lifts()]).toEqual([null, ["bench-press 80x5 @8", "leg-curl 20x10"]]);
});

describe("words that cannot be placed", () => {
  it.each([
    ["bench 3x5", "What was the weight in “bench 3x5”?", "80", { exercises: [{ sets: Array(3).fill({ load: 80 }) }] }],
    ["went for a run", "How long or how far was “run”?", "5k", { cardio: [{ modality: "run", km: 5 }] }],
    [
      "squat 100x5, bench 3x5",
      "What was the weight",
      "note",
      { exercises: [{}], notes: [expect.stringContaining("3x5")] },
    ],
    ["squat 100x5, bench 3x5", "What was the weight", "skip", { exercises: [{}], notes: [] }],
  ])("“%s” is asked about: %s %s", async (text, prompt, answer, workout) => {
    const me = await lifter(spotter);
    const asked = await me.say(text);
    expect([...asks(asked), asked.unparsed.length, await me.day()]).toEqual(["needs_answer", "unclear", 1, undefined]);
    expect(asked.question.prompt).toContain(prompt);
    expect((await me.answer(asked, answer)).workout).toMatchObject(workout);
  });

  it.each([
    ["squat 100 for 5, shaved 20 for 8", "squat 100 for 5, 80 for 8", "back-squat 100x5, 80x8"],
    ["squat 100 for 5, shaved 20 for 8, then 7", "yes", "back-squat 100x5"],
    ["squat 100 for 5, then 110 for 500, then 3", "no, squat 100x5, 110x5, 110x3", "back-squat 100x5, 110x5, 110x3"],
    ["bench 80 for 5, once upon a time 100 for 5", "yes", "bench-press 80x5"],
    ["bench 80x5x3 RPE 15", "80x5x3 RPE 8", "bench-press 80x5x3 @8"],
    ["bench 80 for 5 checked my phone twice", "yes", "bench-press 80x5"],
    ["leg curl the seated one forty five kilos for twelve", "45 for 12", "seated-leg-curl 45x12"],
  ])("the words asked about in “%s” add no sets beside the answer “%s”", async (text, answer, lift) => {
    const me = await lifter(spotter);
    const asked = await me.say(text);
    expect([asked.status, asked.unparsed.length > 0]).toEqual(["needs_answer", true]);
    await me.answer(asked, answer);
    expect(await me.lifts()).toEqual([lift]);
  });

  it("a correction while a question is open changes the waiting dictation, not the workout before it", async () => {
    const me = await lifter(spotter);
    await me.finished("squat 100x5");
    await me.say("bench 18x5");
    expect((await me.say("no, 80, not 18")).reply).toContain("Bench Press: 80 kg for 5");
    expect(liftsOf((await me.say("add")).workout)).toEqual(["back-squat 100x5", "bench-press 80x5"]);
  });
});

describe("retries and races", () => {
  it("the same text within ten minutes is stored once, and later it is new", async () => {
    const me = await lifter(spotter);
    const first = await me.say("ran 30 minutes");
    await spotter.advance(9 * MINUTE_MS);
    expect(await me.say("Ran 30 minutes.")).toEqual({ ...first, reply: `I already have that.\n${first.reply}` });
    expect((await me.say("ran 30 minutes", "2026-05-20")).id).not.toBe(first.id);
    await spotter.advance(2 * MINUTE_MS);
    expect((await me.say("ran 30 minutes")).workout.cardio).toHaveLength(2);
  });

  it("but not once it was undone or cancelled, and “undo” twice undoes twice", async () => {
    const me = await lifter(spotter);
    await me.finished("squat 100x5");
    await me.answer(await me.say("bench 80x5"), "cancel");
    await me.answer(await me.say("bench 80x5"), "add");
    await me.say("undo");
    await me.say("undo");
    expect(await me.day()).toBeUndefined();
    await me.finished("squat 100x5");
    expect(await me.lifts()).toEqual(["back-squat 100x5"]);
  });

  it("an undo that is repeated under its key undoes no more", async () => {
    const me = await lifter(spotter);
    for (const text of ["ran 20 minutes", "swam 30 minutes"]) await me.say(text);
    const undo = () => me.keyed("undo", "key");
    expect((await undo()).reply).toBe((await undo()).reply);
    expect((await me.day()).cardio).toHaveLength(1);
  });

  it("simultaneous logs for one day all land, and twins once", async () => {
    const me = await lifter(spotter);
    await Promise.all([20, 20, 20, 21, 22, 23, 24].map((minutes) => me.say(`ran ${minutes} minutes`)));
    expect((await me.day()).cardio.map(({ minutes }) => minutes).sort()).toEqual([20, 21, 22, 23, 24]);
  });

  it("simultaneous lifts all land", async () => {
    const me = await lifter(spotter);
    await Promise.all(["bench 80x5", "squat 100x5", "deadlift 140x3"].map((text) => me.say(text)));
    expect((await me.lifts()).sort()).toEqual(["back-squat 100x5", "bench-press 80x5", "deadlift 140x3"]);
  });

  it("of two answers at once, one counts", async () => {
    const me = await lifter(spotter);
    const asked = await me.say("press 40x5");
    await Promise.all(["bench-press", "overhead-press"].map((id) => me.answer(asked, id, asked.question.id)));
    expect(await me.lifts()).toHaveLength(1);
  });

  it("a repeated answer does not answer the next question", async () => {
    const me = await rater();
    const asked = await me.say("bench 80x5, pull-ups 8 @7");
    const first = await me.answer(asked, "5", asked.question.id);
    expect(await me.answer(asked, "5", asked.question.id)).toEqual({
      ...first,
      reply: expect.stringMatching(/^I already have that/),
    });
    expect((await me.answer(asked, "4", asked.question.id)).reply).toMatch(/^That question is no longer open/);
    expect([await me.lifts(), (await me.day()).feel]).toEqual([["bench-press 80x5 @5", "pull-up BWx8 @7"], undefined]);
  });
});

describe("a stale answer overwrites nothing newer", () => {
  it("“replace” is asked again once the day has changed", async () => {
    const me = await lifter(spotter);
    await me.finished("squat 100x5");
    const asked = await me.say("deadlift 140x3");
    await me.say("also bench 80x5");
    const again = await me.answer(asked, "replace");
    expect([...asks(again), (await me.lifts()).length]).toEqual(["needs_answer", "existing_workout", 2]);
  });

  it("a name's answer asks before entering a day that was filled meanwhile", async () => {
    const me = await lifter(spotter);
    const asked = await me.say("press 40x5");
    await me.finished("squat 100x5");
    expect(asks(await me.answer(asked, "yes"))).toEqual(["needs_answer", "existing_workout"]);
  });

  it("a load, a rating and a duration leave an edit alone", async () => {
    const me = await rater();
    await me.say("bench 80x5", "2026-05-25");
    const asked = await me.say("bench 18x5x3");
    const { reply: _reply, ...edited } = await me.patch(`/v1/workouts/${asked.workout.id}`, {
      text: "bench 82.5x5 @9, 45 minutes, feel 3",
    });
    expect(await me.answer(asked, "80")).toMatchObject({
      reply: expect.stringContaining("has changed"),
      question: null,
    });
    expect(await me.day()).toEqual(edited);
  });

  it("an answer brings no deleted workout back", async () => {
    const me = await lifter(spotter);
    const asked = await me.say("bench 80x5x3");
    await me.delete(`/v1/workouts/${asked.workout.id}`);
    await me.answer(asked, "50 minutes");
    expect(await me.day()).toBeUndefined();
  });
});

it("a waiting dictation keeps its words, is listed and reported, and days later still means its own day", async () => {
  const [me, other] = [await lifter(spotter), await lifter(spotter)];
  const asked = await me.say("press 40x5");
  await spotter.advance(3 * DAY_MS);
  expect(await me.list("/v1/log/waiting")).toMatchObject([{ id: asked.id, text: "press 40x5" }]);
  expect((await me.get("/v1/recovery")).reply).toContain(
    "Your dictation of 1 June, “press 40x5”, is not in the log yet",
  );
  expect((await me.say("yes")).status).toBe("not_a_workout");
  expect((await other.send("POST", `/v1/log/${asked.id}/answer`, { answer: "yes" })).status).toBe(404);
  expect((await me.answer(asked, "yes")).workout.date).toBe(TODAY);
  expect(await me.list("/v1/log/waiting")).toEqual([]);
});
