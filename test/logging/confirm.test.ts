import { describe, expect, it } from "vitest";
import { sharedSpotter } from "../support/shared-spotter.ts";
import { asks, household, lifter, liftsOf, TODAY, YESTERDAY } from "./support.ts";

const spotter = sharedSpotter();

const UNSURE = "did sort of maybe bench 80x5x3 and then I guess squat 100x5";
const [BENCH, SQUAT] = ["bench-press 80x5x3", "back-squat 100x5"];

async function asked(text = UNSURE) {
  const me = await lifter(spotter);
  return { me, result: await me.say(text) };
}

it("a reading that is not sure is read back whole, and stored only on a yes", async () => {
  const { me, result } = await asked();
  expect([...asks(result), liftsOf(result.workout), await me.day()]).toEqual([
    "needs_answer",
    "confirm",
    [BENCH, SQUAT],
    undefined,
  ]);
  expect(result.reply).toMatch(
    /Bench Press: 80 kg for 5, 3 sets\nBack Squat: 100 kg for 5\n.*Not in the log yet\.\nIs that right\?/s,
  );
  expect(result).toMatchObject({
    records: [],
    questionId: result.question.id,
    understood: [{ kind: "workout" }],
    question: { options: [{ value: "yes" }, { value: "no" }] },
  });
  expect(await me.answer(result, "yes", result.questionId)).toMatchObject({
    status: "logged",
    understood: [{ kind: "answer" }],
  });
  expect(await me.lifts()).toEqual([BENCH, SQUAT]);
});

describe.each(["as the next thing said", "by the dictation's id"])("answered %s", (way) => {
  it.each([
    ["yes", [BENCH, SQUAT]],
    ["yep, that's right", [BENCH, SQUAT]],
    ["да", [BENCH, SQUAT]],
    ["no", []],
    ["нет", []],
    ["never mind", []],
    ["undo", []],
    ["no, bench was 85", ["bench-press 85x5x3", SQUAT]],
    ["yes, but the squat was 3 reps", [BENCH, "back-squat 100x3"]],
    ["no, remove the squat", [BENCH]],
    ["no, squat 100x5, 110x3", [BENCH, "back-squat 100x5, 110x3"]],
    ["then deadlift 140x3", [BENCH, SQUAT, "deadlift 140x3"]],
    ["потом становая 140 на 3", [BENCH, SQUAT, "deadlift 140x3"]],
    ["squat 110x5", [BENCH, "back-squat 110x5"]],
    ["squat 110", [BENCH, "back-squat 110x5"]],
    ["no, front squat", [BENCH, "front-squat 100x5"]],
    ["no, bench 85 for 5, one set", ["bench-press 85x5", SQUAT]],
    ["yes, and deadlift 140x3", [BENCH, SQUAT, "deadlift 140x3"]],
  ])("“%s”", async (answer, lifts) => {
    const { me, result } = await asked();
    const { status } = await (way.startsWith("as") ? me.say(answer) : me.answer(result, answer));
    expect([status, await me.lifts(), await me.list("/v1/log/waiting")]).toEqual([
      lifts.length > 0 ? "logged" : "cancelled",
      lifts,
      [],
    ]);
  });
});

it.each([
  ["a line that may add to it or take another's place", "deadlift 140x3", [BENCH, SQUAT, "deadlift 140x3"]],
  ["lines that may be the whole workout", "bench 85x5, deadlift 140x3", ["bench-press 85x5", SQUAT, "deadlift 140x3"]],
])("%s is read back again", async (_, answer, lifts) => {
  const { me, result } = await asked();
  const again = await me.answer(result, answer);
  expect([...asks(again), liftsOf(again.workout), await me.day()]).toEqual([
    "needs_answer",
    "confirm",
    lifts,
    undefined,
  ]);
  await me.answer(again, "yes");
  expect(await me.lifts()).toEqual(lifts);
});

it("a correction that fits no one line changes neither it nor the workout before it", async () => {
  const me = await lifter(spotter);
  await me.say("deadlift 140x3", YESTERDAY);
  await me.say(UNSURE);
  expect((await me.say("no, it was 85")).reply).toContain("I can't tell what to change");
  await me.say("yes");
  expect([await me.lifts(YESTERDAY), await me.lifts()]).toEqual([["deadlift 140x3"], [BENCH, SQUAT]]);
});

it.each(["no, it was 85", "yes but three sets", "yes except the squat", "not sure", "no, in pounds"])(
  "“%s” neither loses the reading nor stores it",
  async (answer) => {
    const { me, result } = await asked();
    await me.answer(result, answer);
    await me.say(answer);
    expect(await me.day()).toBeUndefined();
    await me.say("yes");
    expect(await me.lifts()).toEqual([BENCH, SQUAT]);
  },
);

it("a correction after a no leaves the workout before it alone", async () => {
  const me = await lifter(spotter);
  for (const text of ["deadlift 140x3", UNSURE, "no"]) await me.say(text);
  expect([(await me.say("it was 145")).reply, await me.lifts()]).toEqual([
    expect.stringContaining("not logged"),
    ["deadlift 140x3"],
  ]);
});

it("a dictation that is left waiting is mentioned, and a yes brings it back", async () => {
  const { me, result } = await asked();
  expect((await me.say("yesterday I ran 5k")).reply).toContain("still waits for your answer");
  expect([(await me.say("yes")).reply, await me.day()]).toEqual([result.reply, undefined]);
  await me.say("yes");
  expect([await me.lifts(), (await me.day(YESTERDAY)).cardio]).toEqual([[BENCH, SQUAT], [{ modality: "run", km: 5 }]]);
});

it("another day or athlete is read back for them", async () => {
  const { sam, vera } = await household(spotter);
  for (const text of [UNSURE, "no, that was yesterday", "that was Vera's", "yes"]) await sam.say(text);
  expect([await sam.lifts(YESTERDAY), await vera.lifts(YESTERDAY)]).toEqual([[], [BENCH, SQUAT]]);
});

it("a day that is taken is asked about only once the reading is agreed", async () => {
  const me = await lifter(spotter);
  await me.finished("deadlift 140x3");
  const kinds = [];
  for (const text of [UNSURE, "yes", "add"]) kinds.push((await me.say(text)).question?.kind);
  expect([kinds, await me.lifts()]).toEqual([
    ["confirm", "existing_workout", undefined],
    ["deadlift 140x3", BENCH, SQUAT],
  ]);
});

describe("several doubts make one question", () => {
  const TEXT = "press 40x8, flompies 20x10, lead curls 30x12, deadlift 3x5";

  it("which says how each would be settled", async () => {
    const { me, result } = await asked(TEXT);
    expect(result.unparsed).toEqual(["deadlift 3x5"]);
    expect(result.question.prompt).toBe(
      "I took “press” as Bench Press. I took “lead curls” as Leg Curl. “Flompies” would be new in your exercises. " +
        "I couldn't place “deadlift 3x5”, and would keep that as a note. Is that right? Say yes, no, or what to change.",
    );
    const { status, workout } = await me.answer(result, "yes");
    expect([status, workout.exercises.map(({ name }) => name), workout.notes]).toEqual([
      "logged",
      ["Bench Press", "Flompies", "Leg Curl"],
      ["deadlift 3x5"],
    ]);
    expect((await me.get("/v1/exercises/resolve?name=flompies")).id).toBe(workout.exercises[1].exerciseId);
  });

  it("and a missing line, once said, is no note", async () => {
    const { me, result } = await asked(TEXT);
    const { workout } = await me.answer(result, "deadlift 140x5x3");
    expect([liftsOf(workout).at(-1), workout.notes]).toEqual(["deadlift 140x5x3", []]);
  });

  it("and a name that is put right is not added", async () => {
    const { me, result } = await asked("bench 80x5x3 and maybe flompies 60x10");
    expect(liftsOf((await me.answer(result, "no, Romanian deadlift")).workout)).toEqual([
      BENCH,
      "romanian-deadlift 60x10",
    ]);
    expect((await me.send("GET", "/v1/exercises/resolve?name=flompies")).status).toBe(404);
  });
});

it("a line that reads in two ways offers both", async () => {
  const { me, result } = await asked("squat 100/5/3");
  expect(result.question.options.at(-1)).toEqual({ value: "2", label: "100 kg for 5, 3 sets" });
  await me.answer(result, "2");
  expect(await me.lifts()).toEqual(["back-squat 100x5x3"]);
});

it.each([
  "almost did deadlift 180 for 1 but chickened out, stayed at 170 for 1",
  "do you think I could squat 140 for 3 by the summer",
  "half marathon on Sunday",
  "squat 100x5x3. That 100 for 5 felt heavy",
  "ran 10k in 52 minutes, ran the last 2k in 9 minutes",
  "bench 80x5, gym closes in 20 minutes",
  "took a day off yesterday so the legs were fresh for 10k along the river",
  "Incline Bench Press 3 70kg",
  "Pull-ups\nSet 3 x 12 reps",
  "Burpees-10, 10, 8",
  "Squat\n115lbs/52.16kg x 5",
  "bench 80x5\nzorbles\n20x10",
  "squat 100x5x0",
  "bench 80 for 6, well, 5 really",
  "squatted",
  "was ill on Friday, skipped",
])("%j is not stored unasked", async (text) => {
  const me = await lifter(spotter);
  const { status, records } = await me.say(text);
  expect([status === "logged", records, await me.list("/v1/workouts")]).toEqual([false, [], []]);
});

describe("the day", () => {
  it.each([
    ["on Fri ran 5k", "2026-05-29"],
    ["Friday: skipped, sore throat", "2026-05-29"],
    ["easy run this morning, 8k, 48 minutes", TODAY],
  ])("of “%s” is %s", async (text, date) => {
    expect((await asked(text)).result).toMatchObject({ status: "logged", workout: { date } });
  });

  it("is confirmed, with its year, when it would lie a year back", async () => {
    const { result } = await asked("2 June ran 5k");
    expect([...asks(result), result.reply]).toEqual([
      "needs_answer",
      "confirm",
      expect.stringContaining("Monday 2 June 2025"),
    ]);
  });

  it("cannot be in the year 26", async () => {
    const me = await lifter(spotter);
    for (const body of [{ text: "0026-05-01 ran 5k" }, { text: "ran 5k", date: "0026-05-01" }]) {
      const { status, body: problem } = await me.send("POST", "/v1/log", body);
      expect([status, problem.reply]).toEqual([422, expect.stringContaining("0026-05-01")]);
    }
    await me.tell("ran 5k on 0026-05-01");
    expect(await me.list("/v1/workouts", { to: "2025-01-01" })).toEqual([]);
  });
});

it("an edit is refused unless it is sure, with the lines that it may mean", async () => {
  const me = await lifter(spotter);
  const { workout } = await me.say("deadlift 140x3");
  const { status, body } = await me.send("PATCH", `/v1/workouts/${workout.id}`, { text: UNSURE });
  expect([status, body.reply, await me.lifts()]).toEqual([
    422,
    expect.stringContaining("Bench Press: 80x5x3"),
    ["deadlift 140x3"],
  ]);
});

it("`understood` names each intent, in the order said", async () => {
  const me = await lifter(spotter);
  const heard = [
    ["bench 80x5x3, and from now on no running on Mondays", "workout feedback"],
    ["no, bench was 85", "correction"],
    ["note: left shoulder clicks", "note"],
    ["undo", "undo"],
    ["what did I bench last time?", "question:lift"],
    ["what did I do yesterday?", "question:day"],
    ["what's next?", "question:today"],
    ["skipped yesterday", "skip"],
    ["move the long run to Saturday", "move"],
    ["I'm sick for twelve days", "break"],
    ["approve 1", "proposal"],
    ["the weather is odd", ""],
  ];
  for (const [text, kinds] of heard) {
    const result = await me.say(text);
    expect([text, result.understood.map(({ kind, topic }) => (topic ? `${kind}:${topic}` : kind)).join(" ")]).toEqual([
      text,
      kinds,
    ]);
    expect("questionId" in result).toBe(result.question !== null);
  }
});
