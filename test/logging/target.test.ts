import { describe, expect, it } from "vitest";
import { sharedSpotter } from "../support/shared-spotter.ts";
import { asks, lifter, liftsOf, PROGRAMME, TODAY, YESTERDAY } from "./support.ts";

const spotter = sharedSpotter();
const SQUATS = ["Back Squat: 3x5 @100"];

describe("the day", () => {
  it("is today in the athlete's zone, unless a date is sent, opens the text or is spoken", async () => {
    const me = await lifter(spotter, { timezone: "Pacific/Kiritimati" });
    const results = [
      await me.say("bench 80x5"),
      await me.say("bench 80x5", "2026-05-10"),
      await me.say("2026-05-11 bench 80x5"),
      await me.say("yesterday I did bench 80x5"),
    ];
    expect(results.map(({ workout }) => workout.date)).toEqual(["2026-06-02", "2026-05-10", "2026-05-11", TODAY]);
  });

  it("is never in the future", async () => {
    const me = await lifter(spotter);
    const { status, body } = await me.send("POST", "/v1/log", { text: "bench 80x5", date: "2026-06-05" });
    expect([status, body.reply]).toEqual([422, expect.stringContaining("in the future")]);
  });

  it("takes today's plan, which stays as written", async () => {
    const me = await lifter(spotter);
    const { plan } = await me.plan("Legs", SQUATS);
    await me.say("squat 105x5x3");
    expect(await me.list("/v1/workouts")).toMatchObject([{ name: "Legs", status: "done", plan }]);
  });
});

describe("a plan left open on an earlier day", () => {
  const PLANNED = "2026-05-29";

  it.each([
    ["planned", PLANNED],
    ["yes, that one", PLANNED],
    ["Friday", PLANNED],
    ["да, это она", PLANNED],
    ["today", TODAY],
    ["no", TODAY],
    ["сегодняшняя", TODAY],
    ["yesterday", YESTERDAY],
  ])("is asked about, and “%s” means %s", async (answer, date) => {
    const me = await lifter(spotter);
    await me.plan("Legs", SQUATS, PLANNED);
    const asked = await me.say("squat 100x5x3");
    expect(asks(asked)).toEqual(["needs_answer", "late_plan"]);
    expect((await me.answer(asked, answer)).workout.date).toBe(date);
    expect((await me.day(PLANNED)).status).toBe(date === PLANNED ? "done" : "planned");
  });

  it("is not asked about when the date is stated, today has a plan, or two weeks have passed", async () => {
    const [dated, planned, late] = [await lifter(spotter), await lifter(spotter), await lifter(spotter)];
    await Promise.all([dated.plan("Legs", SQUATS, PLANNED), planned.plan("Legs", SQUATS, PLANNED)]);
    await Promise.all([planned.plan("More legs", SQUATS), late.plan("Legs", SQUATS, "2026-05-17")]);
    const results = [dated.say("squat 100x5", TODAY), planned.say("squat 100x5"), late.say("squat 100x5")];
    for (const { status, workout } of await Promise.all(results))
      expect([status, workout.date]).toEqual(["logged", TODAY]);
  });
});

describe("the workout's name", () => {
  it("is the rotation's next, said as an assumption; skips, cardio and one-offs do not advance it", async () => {
    const me = await lifter(spotter);
    await me.put("/v1/programme", PROGRAMME);
    const first = await me.say("bench 80x5x3", "2026-05-20");
    expect(first.reply).toContain("I logged this as Upper A, the next in your rotation.");
    await me.say("ran 30 minutes", "2026-05-21");
    await me.say("skipped it", "2026-05-22");
    await me.say("hammer curl 12x10", "2026-05-23");
    await me.say("call it Arms");
    await me.say("squat 100x5x3", "2026-05-24");
    await me.say("bench 80x5x3", "2026-05-25");
    const names = (await me.list("/v1/workouts")).map(({ name }) => name);
    expect(names).toEqual(["Upper A", "Cardio", "Lower A", "Arms", "Lower A", "Upper A"]);
  });

  it("is “Workout” with no programme, and is not asked for", async () => {
    const result = await (await lifter(spotter)).say("bench 80x5, 50 minutes, feel 4");
    expect([result.workout.name, result.question]).toEqual(["Workout", null]);
  });

  it.each([
    ["Lower A: squat 100x5", "Lower A", ["back-squat 100x5"]],
    ["today was lower a, squat 100x5", "Lower A", ["back-squat 100x5"]],
    ["pull day, barbell row 70x8", "Pull", ["barbell-row 70x8"]],
    ["pull ups 8, 8", "Upper A", ["pull-up BWx8x2"]],
    ["Lower A as planned", "Lower A", ["back-squat 100x5x3", "romanian-deadlift 80x8x3"]],
    ["did everything as planned", "Upper A", ["bench-press 80x5x3", "barbell-row 70x8x3"]],
  ])("“%s” is %s", async (text, name, lifts) => {
    const me = await lifter(spotter);
    await me.put("/v1/programme", { ...PROGRAMME, workouts: { ...PROGRAMME.workouts, Pull: [] } });
    const { workout } = await me.say(text);
    expect([workout.name, liftsOf(workout), workout.notes]).toEqual([name, lifts, []]);
  });
});

describe("cardio without lifting", () => {
  it("makes a done day called Cardio, with a line for each activity", async () => {
    const me = await lifter(spotter, { language: "ru" });
    await me.say("Сегодня только бегал — 45 минут, вторая зона, восемь километров, начал в семь утра.");
    await me.say("гребля 20 минут");
    expect(await me.day()).toMatchObject({
      name: "Кардио",
      status: "done",
      exercises: [],
      cardio: [
        { modality: "run", minutes: 45, zone: 2, km: 8, time: "07:00" },
        { modality: "row", minutes: 20 },
      ],
    });
  });

  it("joins a planned, done or skipped day without a question, and changes nothing else", async () => {
    const me = await lifter(spotter);
    await me.plan("Legs", SQUATS);
    await me.say("bench 80x5", "2026-05-20");
    await me.say("skipped it", "2026-05-21");
    for (const date of [TODAY, "2026-05-20", "2026-05-21"]) {
      const before = await me.day(date);
      const result = await me.say("ran 30 minutes", date);
      expect([...asks(result), result.reply]).toEqual(["logged", undefined, expect.stringContaining(before.name)]);
      expect(await me.day(date)).toEqual({ ...before, cardio: [{ modality: "run", minutes: 30 }] });
    }
  });

  it("never goes into another day's plan", async () => {
    const me = await lifter(spotter);
    await me.plan("Legs", SQUATS, YESTERDAY);
    expect((await me.say("30 minutes in zone 2")).workout).toMatchObject({ date: TODAY, cardio: [{ zone: 2 }] });
    expect((await me.day(YESTERDAY)).status).toBe("planned");
  });

  it("stays when lifting follows, which is added without asking and takes the rotation's name", async () => {
    const me = await lifter(spotter);
    await me.put("/v1/programme", PROGRAMME);
    await me.say("rowed 20 minutes");
    expect((await me.say("bench 80x5")).workout).toMatchObject({ name: "Upper A", cardio: [{ minutes: 20 }] });
  });
});

describe("a done workout", () => {
  const [SQUAT, DEADLIFT] = ["back-squat 100x5", "deadlift 140x3"];

  it.each([
    ["add", [SQUAT, DEADLIFT]],
    ["добавь к ней", [SQUAT, DEADLIFT]],
    ["don't replace it, add it", [SQUAT, DEADLIFT]],
    ["replace", [DEADLIFT]],
    ["замени", [DEADLIFT]],
    ["cancel", [SQUAT]],
    ["never mind", [SQUAT]],
    ["no, this was yesterday", [SQUAT]],
  ])("changes only by choice: “%s”", async (answer, lifts) => {
    const me = await lifter(spotter);
    await me.finished("squat 100x5");
    const asked = await me.say("deadlift 140x3");
    expect([...asks(asked), await me.lifts()]).toEqual(["needs_answer", "existing_workout", [SQUAT]]);
    expect((await me.say(answer)).status).not.toMatch(/needs_answer|not_a_workout/);
    expect(await me.lifts()).toEqual(lifts);
  });

  it.each(["I also did deadlift 140x3", "forgot to add deadlift 140x3", "забыла, ещё становая 140 на 3"])(
    "takes “%s” as that choice",
    async (text) => {
      const me = await lifter(spotter);
      await me.finished("squat 100x5");
      const { workout } = await me.say(text);
      expect([liftsOf(workout), workout.notes]).toEqual([[SQUAT, DEADLIFT], []]);
    },
  );

  it("keeps its plan and its cardio when it is replaced", async () => {
    const me = await lifter(spotter);
    const { plan } = await me.plan("Legs", SQUATS);
    await me.say("squat 100x5, then ran 20 minutes");
    const { workout } = await me.answer(await me.say("deadlift 140x3"), "replace");
    expect(workout).toMatchObject({ name: "Legs", plan, cardio: [{ minutes: 20 }] });
  });

  it("is not skipped over without a choice, nor planned anew", async () => {
    const me = await lifter(spotter);
    await me.say("squat 100x5");
    expect(asks(await me.say("skipped it"))).toEqual(["needs_answer", "existing_workout"]);
    expect((await me.send("PUT", `/v1/workouts/${TODAY}/plan`, { name: "Legs", lines: SQUATS })).status).toBe(409);
  });
});

describe("skips and notes", () => {
  it.each(["skipped it, the gym was closed", "не пошёл, болела спина"])(
    "“%s” is kept with its reason",
    async (text) => {
      const me = await lifter(spotter);
      await me.plan("Legs", SQUATS);
      const result = await me.say(text);
      expect(result).toMatchObject({ status: "logged", question: null, records: [], deviations: [] });
      expect(await me.day()).toMatchObject({ name: "Legs", status: "skipped", exercises: [], notes: [text] });
    },
  );

  it("lifting after all replaces the skip", async () => {
    const me = await lifter(spotter);
    await me.say("skipped it");
    expect((await me.say("squat 100x5")).workout).toMatchObject({ status: "done", notes: [] });
  });

  it("a hold is a note, and a workout by itself", async () => {
    const { workout } = await (await lifter(spotter)).say("plank 3x60 seconds");
    expect(workout).toMatchObject({ status: "done", exercises: [], notes: ["plank 3x60 seconds"] });
  });

  it("a remark makes no workout and closes no plan, and joins a done workout without a question", async () => {
    const me = await lifter(spotter);
    expect([(await me.say("note: slept badly")).status, await me.day()]).toEqual(["not_a_workout", undefined]);
    await me.plan("Legs", SQUATS);
    expect((await me.say("note: slept badly")).workout.status).toBe("planned");
    await me.say("squat 100x5x3");
    expect((await me.say("note that my knee hurt")).workout.notes).toEqual(["slept badly", "my knee hurt"]);
  });

  it("words that hold no workout store none", async () => {
    const me = await lifter(spotter);
    for (const text of ["what a lovely morning", "thanks", "help", "yes", "tomorrow I will bench 100x5"]) {
      expect(await me.say(text)).toMatchObject({ status: "not_a_workout", workout: null });
    }
    expect(await me.list("/v1/workouts")).toEqual([]);
  });
});
