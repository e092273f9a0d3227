import { describe, expect, it } from "vitest";
import { sharedSpotter } from "../support/shared-spotter.ts";
import { asks, household, lifter, PROGRAMME, TODAY } from "./support.ts";

const spotter = sharedSpotter();
const HERS = ["Deadlift: 1x5 @90", "Lunge: 3x10 @12"];

describe("logging for a housemate", () => {
  it("goes by id or name, is named first in the reply, and is never remembered", async () => {
    const { sam, vera } = await household(spotter);
    const byId = await sam.post("/v1/log", { text: "squat 60x5", athlete: vera.id, date: "2026-05-20" });
    await sam.post("/v1/log", { text: "squat 60x5", athlete: "VERA", date: "2026-05-21" });
    expect([byId.athlete, byId.reply.split("\n")[0]]).toEqual([vera.id, "Vera, Workout, Wednesday 20 May."]);
    expect((await sam.say("squat 100x5")).athlete).toBe(sam.id);
    expect(await vera.list("/v1/workouts")).toHaveLength(2);
  });

  it.each([
    ["Vera", "vera squat 60x5"],
    ["Vera", "Vera, 2026-06-01, squat 60x5"],
    ["Vera", "log this for Vera: squat 60x5"],
    ["Vera", "Vera's workout: squat 60x5"],
    ["Vera", "squat 60x5 for Vera"],
    ["Вера", "запиши Вере присед 60 на 5"],
    ["Вера", "у Веры присед 60 на 5"],
    ["Иван", "запиши за Ивана присед 60 на 5"],
  ])("%s is meant by “%s”", async (name, text) => {
    const { sam, vera } = await household(spotter, ["Sam", name]);
    await sam.say(text);
    expect([await vera.lifts(), (await vera.day()).notes, await sam.day()]).toEqual([
      ["back-squat 60x5"],
      [],
      undefined,
    ]);
  });

  it("an Arnold press is not Arnold's", async () => {
    const { sam } = await household(spotter, ["Sam", "Arnold"]);
    expect((await sam.say("Arnold press 20x10")).athlete).toBe(sam.id);
  });

  it("reaches no stranger, and no housemate who has turned it off", async () => {
    const { sam, vera } = await household(spotter);
    const stranger = await lifter(spotter);
    const logFor = async ({ id }) => (await sam.send("POST", "/v1/log", { text: "squat 60x5", athlete: id })).status;
    await vera.patch("/v1/me", { allowHouseholdLogging: false });
    expect([await logFor(stranger), await logFor(vera)]).toEqual([404, 403]);
    await sam.say("squat 100x5");
    expect((await sam.send("POST", "/v1/log", { text: "that was Vera's" })).status).toBe(403);
    expect([await vera.day(), await sam.lifts()]).toEqual([undefined, ["back-squat 100x5"]]);
  });

  it("uses their units and the speaker's language", async () => {
    const { sam, vera } = await household(spotter);
    await vera.patch("/v1/me", { units: "lb", language: "ru" });
    expect((await sam.say("Vera squat 135x5")).reply).toContain("135 lb for 5");
    expect(await vera.lifts()).toEqual(["back-squat 135lbx5"]);
  });

  it("shows nothing else of their day or their history, and deletes nothing", async () => {
    const { sam, vera } = await household(spotter);
    const { workout } = await vera.say("bench 40x5. Slept badly.");
    const asked = await sam.say("Vera squat 60x5");
    const seen = [asked, await sam.answer(asked, "add"), await sam.say("Vera, what did I bench last time?")];
    seen.push(await sam.say("Vera, delete the workout"), await sam.say("undo"));
    expect(JSON.stringify(seen)).not.toMatch(/40x5|bench.press|slept/i);
    expect((await sam.send("GET", `/v1/workouts/${workout.id}`)).status).toBe(404);
    expect(await vera.day()).toEqual(workout);
  });
});

describe("the addressee check", () => {
  it.each([
    ["yes", "vera"],
    ["it's Vera's", "vera"],
    ["for her", "vera"],
    ["no", "sam"],
    ["no, it's mine", "sam"],
    ["not Vera, me", "sam"],
  ])("asks when another's plan fits better, and “%s” means %s", async (answer, meant) => {
    const people = await household(spotter);
    await people.vera.plan("Lower A", HERS);
    const asked = await people.sam.say("deadlift 90x5, lunge 12x10x3");
    expect(asks(asked)).toEqual(["needs_answer", "wrong_athlete"]);
    expect(asked.question.prompt).toMatch(/Vera's planned Lower A.*Deadlift and Lunge.*Sam/);
    expect((await people.sam.answer(asked, answer)).athlete).toBe(people[meant].id);
    expect((await people.vera.day()).status).toBe(meant === "vera" ? "done" : "planned");
  });

  it("is silent on a tie, with the programme counting as the athlete's own plan", async () => {
    const { sam, vera } = await household(spotter);
    await sam.put("/v1/programme", PROGRAMME);
    await vera.plan("Lower A", HERS);
    expect(await sam.say("bench 80x5, deadlift 90x5", TODAY)).toMatchObject({ status: "logged", athlete: sam.id });
  });
});

it("a dictation that went to the wrong person is moved, and moved back by undo", async () => {
  const { sam, vera } = await household(spotter);
  await sam.say("ran 30 minutes");
  const before = await sam.day();
  const logged = (await sam.say("squat 60x5")).workout;
  expect((await sam.say("no, that was Vera's")).reply).toMatch(/^Vera, Workout, Monday 1 June.\nMoved./);
  expect([await sam.day(), await vera.lifts(), (await vera.day()).cardio]).toEqual([before, ["back-squat 60x5"], []]);
  await sam.say("undo");
  expect([await sam.day(), await vera.day()]).toEqual([logged, undefined]);
});
