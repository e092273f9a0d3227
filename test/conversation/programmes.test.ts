import { describe, expect, it } from "vitest";
import { addDays } from "../../shared/domain/calendar.ts";
import { asks, household, lifter, TODAY, YESTERDAY } from "../logging/support.ts";
import { client } from "../support/client.ts";
import { sharedSpotter } from "../support/shared-spotter.ts";

const spotter = sharedSpotter();

const START = { "Back Squat": 60, "Bench Press": 40, "Barbell Row": 40 };
const loadsOf = async (me, query = "") =>
  (await me.get(`/v1/next${query}`)).exercises.map(({ sets }) => sets.at(-1).load);

async function novice(from = TODAY, profile = {}) {
  const me = await lifter(spotter, profile);
  await me.put("/v1/programme", { template: "novice-5x5", start: START, from });
  return me;
}

async function runner(km = [6, 8, 6, 14]) {
  const me = await lifter(spotter);
  for (let week = 5; week > 0; week--) {
    const runs = [1, 3, 5, 6].map((day, at) => ({
      start: `${addDays(TODAY, day - 7 * week)}T07:00:00Z`,
      sport: "run",
      movingS: km[at] * 360,
      distanceM: km[at] * 1000,
    }));
    await Promise.all(runs.map((run) => me.post("/v1/activities", run)));
  }
  return me;
}

describe("starting", () => {
  it.each([
    ["start StrongLifts 5x5", "novice-5x5"],
    ["I'd like to start five by five, please", "novice-5x5"],
    ["put me on Starting Strength", "novice-3x5"],
    ["switch to GZCLP", "gzclp"],
    ["I'm doing 5/3/1", "531"],
    ["my squat training max is 120", "531"],
    ["let's start the upper/lower split", "upper-lower"],
    ["хочу начать программу пять на пять", "novice-5x5"],
    ["I'm doing 5x5", undefined],
    ["start 5x5 squat at 100", undefined],
    ["start madcow", undefined],
  ])("“%s” starts %s", async (text, template) => {
    const me = await lifter(spotter);
    await me.say(text);
    expect((await me.get("/v1/programme").catch(() => ({}))).template).toBe(template);
  });

  it("takes loads from the words, else from the log, else the bar; and undo brings the old programme back", async () => {
    const me = await lifter(spotter, { units: "lb" });
    await me.say("bench 185x5x3", YESTERDAY);
    await me.put("/v1/programme", { workouts: { Mine: ["Deadlift: 1x5 @300"] } });
    const { reply, understood } = await me.say("start StrongLifts with squat 115");
    expect([understood, await loadsOf(me)]).toEqual([[{ kind: "programme" }], [115, 155, 65]]);
    expect(reply).toContain("The loads for Bench Press come from your log.");
    expect((await me.say("start stronglifts")).reply).toContain("already on");
    await me.say("undo");
    expect(await loadsOf(me)).toEqual([300]);
  });

  it("a new training max keeps the week, and an absurd one changes nothing", async () => {
    const me = await lifter(spotter);
    await me.put("/v1/programme", { template: "531", start: { squat: 100 }, from: addDays(TODAY, -3) });
    await me.say("squat 65x5, 75x5, 85x8", addDays(TODAY, -2));
    expect((await me.say("my squat training max is 120")).reply).toContain(
      "85 kg for 3; 95 kg for 3; 107.5 kg for 3 or more",
    );
    expect((await me.say("my squat training max is 900")).reply).toContain("can't be right");
    expect((await me.say("what's my squat training max?")).reply).toContain(
      "Week 2 of 4, from a training max of 120 kg",
    );
  });

  it("a logging token cannot", async () => {
    const me = await lifter(spotter);
    const { token } = await me.post("/v1/tokens", { name: "phone", scope: "logging" });
    await client(spotter.url, token).post("/v1/log", { text: "start GZCLP" });
    await expect(me.get("/v1/programme")).rejects.toThrow("404");
  });
});

describe("lines", () => {
  it("a typo is refused with what it may mean, and adds no exercise", async () => {
    const me = await lifter(spotter);
    await expect(
      me.put("/v1/programme", { workouts: { A: ["Sled drag 3x10", "sqaut 3 sets of 5 at 100"] } }),
    ).rejects.toThrow("Did you mean Back Squat?");
    await expect(me.get("/v1/exercises/resolve?name=sqaut")).rejects.toThrow("404");
  });

  it("saved again, an untouched line keeps its progress and a changed one starts from its load", async () => {
    const me = await novice(addDays(TODAY, -5));
    await me.say("as planned", addDays(TODAY, -4));
    await me.say("as planned", addDays(TODAY, -2));
    const saved = await me.get("/v1/programme");
    await me.put(
      "/v1/programme",
      JSON.parse(JSON.stringify(saved).replace("Bench Press: 5x5 @40", "Bench Press: 5x5 @30")),
    );
    expect(await loadsOf(me)).toEqual([65, 30, 42.5]);
  });

  it("a dated plan takes a percentage of the training max, and no rule", async () => {
    const me = await lifter(spotter);
    await me.say("my squat training max is 120");
    expect((await me.plan("Heavy", ["Squat: 1x5+ @85%"])).reply).toContain("102.5 kg for 5 or more");
    await expect(me.plan("Heavy", ["Squat: 3x5 @100; linear"])).rejects.toThrow("can have no rule");
  });

  it("a rule is proposed after two complete performances, and holds only while it is approved", async () => {
    const me = await lifter(spotter);
    await me.put("/v1/programme", { workouts: { A: ["Squat: 3x5 @100", "Bench: 3x5 @80"] } });
    for (const days of [-4, -2]) await me.say("squat 100x5x3, bench 80x5x2", addDays(TODAY, days));
    await spotter.settle();
    const proposals = await me.list("/v1/proposals");
    expect([proposals.map(({ title }) => title), await loadsOf(me)]).toEqual([["Let Back Squat progress"], [100, 80]]);
    await me.post(`/v1/proposals/${proposals[0].id}/approve`);
    expect(await loadsOf(me)).toEqual([102.5, 80]);
    await me.post(`/v1/proposals/${proposals[0].id}/revoke`);
    expect(await loadsOf(me)).toEqual([100, 80]);
  });
});

describe("logging", () => {
  it("the reply gives deviations and the next loads, and a correction changes them", async () => {
    const me = await novice();
    const { reply, deviations } = await me.finished("squat 60x5x5, bench 40 for 5, 5, 5, 4, 3");
    expect(deviations.map(({ kind }) => kind)).toEqual(["as_planned", "different_volume", "skipped"]);
    expect(reply).toContain(
      "Next time: Back Squat 62.5 kg.\nNext time, Bench Press: 40 kg for 5, 5 sets. Again, after missed reps",
    );
    expect((await me.say("no, squat was 65")).reply).toContain("Next time: Back Squat 67.5 kg.");
  });

  it("a workout out of turn is known by its lifts", async () => {
    const me = await novice();
    expect((await me.say("squat 60x5x5, overhead press 20x5x5, deadlift 40x5")).workout.name).toBe("Workout B");
    expect((await me.get("/v1/next")).name).toBe("Workout A");
  });

  it("a prescribed light day is not doubted, and a misheard load still is", async () => {
    const me = await lifter(spotter);
    await me.put("/v1/programme", { workouts: { Heavy: ["Squat: 3x5 @120"], Light: ["Squat: 3x5 @70"] } });
    await me.say("squat 120x5x3", addDays(TODAY, -3));
    expect(asks(await me.say("squat 70x5x3", addDays(TODAY, -2)))).toEqual(["logged", "details"]);
    expect(asks(await me.say("squat 20x5x3", YESTERDAY))).toEqual(["logged", "misheard"]);
  });

  it("“as planned” does not guess the reps of an AMRAP set", async () => {
    const me = await lifter(spotter);
    await me.say("my squat training max is 120");
    expect(asks(await me.say("as planned"))).toEqual(["needs_answer", "confirm"]);
  });

  it("warm-ups and plates come on request", async () => {
    const me = await novice();
    const [squat] = (await me.get("/v1/next?with=warmups,plates")).exercises;
    expect([squat.warmUps.map(({ load }) => load), squat.plates]).toEqual([
      [20, 20, 30, 40, 50],
      [{ load: 60, perSide: [20] }],
    ]);
    expect((await me.say("what plates for 102.5?")).reply).toBe("For 102.5 kg, put 20, 20 and 1.25 on each side.");
    expect((await me.say("plates for 60")).reply).toBe("For 60 kg, put 20 on each side.");
    expect((await me.say("how should I warm up for bench?")).reply).toBe(
      "Warm up for Bench Press with 20 kg for 5, 2 sets; 30 kg for 5.",
    );
  });

  it("progress outlasts the closed months of the index, and follows a deletion in one", async () => {
    const me = await novice(addDays(TODAY, -100));
    const logged = [];
    for (let days = -99; days < 0; days += 9) logged.push(await me.tell("as planned", addDays(TODAY, days)));
    await spotter.advance(60_000);
    const [squat] = await loadsOf(me);
    await me.delete(`/v1/workouts/${logged.at(-1).workout.id}`);
    expect([squat, (await loadsOf(me, `?date=${addDays(TODAY, -9)}`))[0]]).toEqual([87.5, 85]);
  });

  it("a housemate gets today's loads, and no past day's", async () => {
    const { sam, vera } = await household(spotter);
    await vera.put("/v1/programme", { template: "novice-5x5", start: START, from: addDays(TODAY, -9) });
    await vera.say("as planned", addDays(TODAY, -8));
    expect(JSON.stringify(await sam.say("Vera, as planned", addDays(TODAY, -6)))).not.toMatch(/62\.5|"load":60/);
    const { reply } = await sam.say("Vera, as planned");
    expect([reply.includes("62.5 kg"), reply.includes("Next time")]).toEqual([true, false]);
  });
});

describe("the day", () => {
  const on = async (days: number, use: (date: string) => Promise<void>) => {
    spotter.setNow(`${addDays(TODAY, days)}T09:00:00Z`);
    await use(addDays(TODAY, days)).finally(() => spotter.setNow(`${TODAY}T09:00:00Z`));
  };
  const statuses = async (me, date = "") =>
    (await me.get(`/v1/today${date && `?date=${date}`}`)).items.map(({ kind, status }) => `${kind} ${status}`);

  it("on a running day the answer and “as planned” are the run, whatever the rotation holds", async () => {
    const me = await runner();
    await me.put("/v1/programme", { workouts: { A: ["Bench: 3x5 @80"] } });
    await on(1, async (date) => {
      const { items, reply } = await me.get("/v1/today");
      expect((await me.say("what should I do today?")).reply).toBe(reply);
      expect((await me.get(`/v1/recovery?date=${TODAY}`)).items).toEqual(items);
      const { workout } = await me.say("as planned");
      expect([workout.exercises, workout.cardio]).toEqual([[], [{ modality: "run", km: items[0].km }]]);
      expect(await statuses(me, date)).toEqual(["tempo done"]);
      expect(asks(await me.keyed("all as planned"))).toEqual(["needs_answer", "confirm"]);
    });
    await on(5, async () => {
      expect((await me.say("Did the run as planned, 40 minutes")).workout.cardio).toEqual([
        { modality: "run", km: 6.5, minutes: 40, zone: 2 },
      ]);
    });
  });

  it("the review and the day agree on what was done, partly done, missed and cancelled", async () => {
    const me = await runner();
    await me.post("/v1/jobs/plan/run", { date: TODAY });
    await spotter.settle();
    await on(7, async () => {
      const [tuesday, thursday, saturday, sunday] = [1, 3, 5, 6].map((days) => addDays(TODAY, days));
      await me.say("ran 7k", tuesday);
      await me.say("walked 7k", thursday);
      await me.post("/v1/breaks", { kind: "away", from: saturday, to: saturday });
      await me.say("ran 1k", sunday);
      const { adherence } = await me.get(`/v1/review?date=${sunday}`);
      expect([
        adherence.done,
        ...["missed", "cancelled", "partlyDone"].map((list) => adherence[list].map(({ date }) => date)),
      ]).toEqual([1, [thursday], [], [sunday]]);
      expect([await statuses(me, saturday), await statuses(me, sunday)]).toEqual([
        ["easy cancelled"],
        ["long partly_done"],
      ]);
    });
  });

  it("a missed workout renames the later ones, and next week goes on from this one", async () => {
    const me = await novice(TODAY, { liftingDays: ["monday", "wednesday", "friday"] });
    const names = async (date: string) =>
      (await me.get(`/v1/plan?date=${date}`)).days
        .flatMap(({ items }) => items.map(({ name }) => name.at(-1)))
        .join("");
    expect([await names(TODAY), await names(addDays(TODAY, 7))]).toEqual(["ABA", "BAB"]);
    await on(2, async (date) => {
      expect([await names(date), await names(addDays(TODAY, 7))]).toEqual(["AAB", "ABA"]);
      expect([(await me.get("/v1/today")).items[0].name, (await me.get("/v1/next")).name]).toEqual([
        "Workout A",
        "Workout A",
      ]);
      // Friday's squat counts on Wednesday's being done.
      expect((await me.say("what's on Friday?")).reply).toContain("Back Squat: 62.5 kg");
    });
  });

  it("lifting a day early is not asked for again on its day", async () => {
    const me = await novice(addDays(TODAY, -7), { liftingDays: ["tuesday", "thursday", "saturday"] });
    await me.tell("as planned");
    expect([await statuses(me), await statuses(me, addDays(TODAY, 1))]).toEqual([["strength done"], []]);
    expect((await me.get(`/v1/today?date=${addDays(TODAY, 3)}`)).items[0].name).toBe("Workout B");
  });

  it("a return week cuts the sets in the answer, in “as planned” and in what a log is compared with", async () => {
    const me = await novice(addDays(TODAY, -30), { liftingDays: ["monday", "wednesday", "friday"] });
    for (const days of [-28, -26, -24, -21, -19, -17]) await me.tell("as planned", addDays(TODAY, days));
    await me.post("/v1/breaks", { kind: "injured", from: addDays(TODAY, -14), to: YESTERDAY });
    expect((await me.say("what should I do today?")).reply).toContain(
      "Back Squat: 67.5 kg for 5, 3 sets. Down from 75 kg after time off.",
    );
    expect((await me.post("/v1/log/preview", { text: "as planned" })).workout.exercises[0].sets).toHaveLength(3);
    expect((await me.say("squat 67.5x5x3")).reply).toContain(
      "As planned: Back Squat.\nNext is Bench Press: 42.5 kg for 5, 3 sets.",
    );
    expect((await me.get("/v1/today")).items[0]).toMatchObject({
      status: "partly_done",
      left: [{ name: "Bench Press" }, { name: "Barbell Row" }],
    });
    expect((await loadsOf(me))[0]).toBe(70);
  });
});
