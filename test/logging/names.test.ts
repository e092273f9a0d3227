import { describe, expect, it } from "vitest";
import { MINUTE_MS } from "../../shared/domain/calendar.ts";
import { sharedSpotter } from "../support/shared-spotter.ts";
import { asks, household, lifter, liftsOf, PROGRAMME } from "./support.ts";

const spotter = sharedSpotter();
const resolve = async (me, name: string) =>
  (await me.send("GET", `/v1/exercises/resolve?${new URLSearchParams({ name })}`)).body.id;

it("the table's name is written, whatever was said", async () => {
  const me = await lifter(spotter, { language: "ru" });
  const { workout } = await me.say("ЖИМ  ЛЕЖА 80 на 5, румынка 80 на 8, разводка в стороны 12 на 12");
  expect(workout.exercises.map(({ name }) => name)).toEqual([
    "Жим штанги лёжа",
    "Румынская тяга",
    "Разведение гантелей в стороны",
  ]);
});

describe("an ambiguous name", () => {
  it("is always confirmed, though bench, squat and deadlift are not ambiguous", async () => {
    const me = await lifter(spotter);
    const kindOf = async (name) => asks(await me.post("/v1/log/preview", { text: `${name} 20 kg x 8` }));
    for (const name of ["жим", "тяга", "разводка", "икры", "пресс", "бабочка", "press", "row", "curl"]) {
      expect([name, ...(await kindOf(name))]).toEqual([name, "needs_answer", "ambiguous_exercise"]);
    }
    for (const name of ["bench", "squat", "deadlift"]) expect((await kindOf(name))[0]).toBe("logged");
  });

  it.each([
    ["yes", "bench-press"],
    ["overhead", "overhead-press"],
    ["no, leg press", "leg-press"],
    ["the second one", "overhead-press"],
    ["жим стоя", "overhead-press"],
    ["push press", "push-press"],
  ])("is settled by “%s”", async (answer, id) => {
    const me = await lifter(spotter);
    await me.say("press 40x8");
    expect(liftsOf((await me.say(answer)).workout)).toEqual([`${id} 40x8`]);
  });

  it("stays open after a bare no, which narrows the question", async () => {
    const me = await lifter(spotter);
    const result = await me.answer(await me.say("press 40x8"), "no");
    expect([result.status, result.reply]).toEqual([
      "needs_answer",
      expect.stringMatching(/^Then which was it: Overhead/),
    ]);
  });

  it("is offered first as the programme's lift, then as the one last done", async () => {
    const me = await lifter(spotter);
    await me.put("/v1/programme", PROGRAMME);
    const first = async (text) => (await me.post("/v1/log/preview", { text })).question.options[0].value;
    expect(await first("тяга 70 на 8")).toBe("barbell-row");
    await me.say("hammer curl 12x10", "2026-05-20");
    expect(await first("curl 12x10x3")).toBe("hammer-curl");
  });
});

describe("unknown names", () => {
  const TEXT = "flompies 20x10, bench 80x5, zorks 30x12";

  it("are asked about together, and added for the whole household", async () => {
    const { sam, vera } = await household(spotter);
    const asked = await sam.say(TEXT);
    expect([...asks(asked), asked.question.prompt]).toEqual([
      "needs_answer",
      "unknown_exercises",
      expect.stringContaining("“flompies” and “zorks”"),
    ]);
    expect(await resolve(sam, "zorks")).toBeUndefined();
    const { workout } = await sam.answer(asked, "add");
    expect(await resolve(vera, "Zorks")).toBe(workout.exercises[2].exerciseId);
    expect(await resolve(await lifter(spotter), "zorks")).toBeUndefined();
  });

  it.each(["lunge, add", "add zorks and flompies is lunge", "the first is lunges, add the second"])(
    "may each get their own verdict: “%s”",
    async (answer) => {
      const me = await lifter(spotter);
      await me.say(TEXT);
      const { workout } = await me.say(answer);
      expect(workout.exercises.map(({ name }) => name)).toEqual(["Lunge", "Bench Press", "Zorks"]);
    },
  );

  it("keep their numbers as notes when skipped", async () => {
    const me = await lifter(spotter);
    const { workout } = await me.answer(await me.say(TEXT), "skip");
    expect([liftsOf(workout), workout.notes]).toEqual([["bench-press 80x5"], ["flompies: 20x10", "zorks: 30x12"]]);
  });

  it.each([
    ["yes", "lunge"],
    ["no", undefined],
  ])("become an alias only by agreement (%s), and only the speaker's", async (answer, id) => {
    const { sam, vera } = await household(spotter);
    const matched = await sam.answer(await sam.say("flompies 20x10"), "Lunge");
    expect([...asks(matched), await resolve(sam, "flompies")]).toEqual(["logged", "alias", undefined]);
    await sam.answer(matched, answer);
    expect([await resolve(sam, "flompies"), await resolve(vera, "flompies")]).toEqual([id, undefined]);
  });
});

describe("the plan", () => {
  it("settles a name that fits one line, says so, and offers the alias", async () => {
    const me = await lifter(spotter, { language: "ru" });
    await me.plan("Низ", ["Подъём на носки стоя в тренажёре: 3x15 @45"]);
    const result = await me.say("подъём на носки 45 на 15, три подхода");
    expect(asks(result)).toEqual(["logged", "alias"]);
    expect(result.reply).toContain("«подъём на носки» записал как «Подъём на носки стоя в тренажёре» из плана.");
  });

  it("settles none that fits two", async () => {
    const me = await lifter(spotter);
    await me.plan("Push", ["Bench Press: 3x5 @80", "Overhead Press: 3x5 @50"]);
    expect(asks(await me.say("press 50x5"))).toEqual(["needs_answer", "ambiguous_exercise"]);
  });
});

describe("the exercise table", () => {
  it("takes a new exercise, and refuses a name in use or one that cannot be written", async () => {
    const me = await lifter(spotter);
    const add = async (body) => (await me.send("POST", "/v1/exercises", body)).status;
    expect(await add({ name: "Zork Lift", aliases: ["zl"], main: true })).toBe(201);
    expect((await me.list("/v1/exercises")).filter(({ own }) => own)).toMatchObject([{ aliases: ["zl"], main: true }]);
    const taken = [{ name: "zork  lift" }, { name: "RDL" }, { name: "Other", aliases: ["ZL"] }];
    expect(await Promise.all(taken.map(add))).toEqual([409, 409, 409]);
    expect(await Promise.all(["a|b", "a;b", "a$b", "123"].map((name) => add({ name })))).toEqual([422, 422, 422, 422]);
  });

  it("takes and forgets an alias, but none that another exercise answers to", async () => {
    const me = await lifter(spotter);
    await me.post("/v1/exercises/lunge/aliases", { name: "flompies" });
    expect(liftsOf((await me.say("flompies 20x10")).workout)).toEqual(["lunge 20x10"]);
    expect((await me.send("POST", "/v1/exercises/lunge/aliases", { name: "bench" })).status).toBe(409);
    await me.delete("/v1/exercises/aliases?name=Flompies");
    expect(await resolve(me, "flompies")).toBeUndefined();
  });

  it("merges one of its own into another for whoever asks, who can take that back", async () => {
    const { sam, vera } = await household(spotter);
    const { id } = await sam.post("/v1/exercises", { name: "Flomp Lift" });
    await sam.put("/v1/programme", { rotation: ["A"], workouts: { A: ["Flomp Lift: 3x5 @60"] } });
    await Promise.all([sam.say("flomp lift 100x5", "2026-03-02"), vera.say("flomp lift 60x5", "2026-03-02")]);
    await sam.post(`/v1/exercises/${id}/merge`, { into: "Bench Press" });
    await spotter.advance(MINUTE_MS);
    const seen = async (who) => [await who.lifts("2026-03-02"), await resolve(who, "flomp lift")];
    expect(await seen(sam)).toEqual([["bench-press 100x5"], "bench-press"]);
    expect(await seen(vera)).toEqual([[`${id} 60x5`], id]);
    expect((await sam.get("/v1/next")).exercises[0].exerciseId).toBe("bench-press");
    expect((await sam.say("bench 105x5")).records[0]).toMatchObject({ kind: "load", previous: 100 });
    expect((await sam.send("POST", "/v1/exercises/lunge/merge", { into: "Bench Press" })).status).toBe(422);

    await sam.delete(`/v1/exercises/${id}/merge`);
    expect([await seen(sam), await sam.lifts()]).toEqual([[[`${id} 100x5`], id], ["bench-press 105x5"]]);
    expect((await sam.get("/v1/programme")).workouts.A).toEqual(["Flomp Lift: 3x5 @60"]);
  });
});
