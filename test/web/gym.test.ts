import { expect, it } from "vitest";
import { sharedSpotter } from "../support/shared-spotter.ts";
import { signedIn } from "./visitor.ts";

const spotter = sharedSpotter({ now: "2026-06-03T12:00:00Z" });

async function lifter(profile = {}) {
  const me = await signedIn(spotter, profile);
  await me.api.post("/v1/log", { text: "back squat 100x5x3", date: "2026-05-20" });
  const workouts = { A: ["Back Squat: 3x5 @100", "Pull-up: 2x8"], B: ["Back Squat: 3x5 @80"] };
  await me.api.put("/v1/programme", { rotation: ["A", "B"], workouts });
  const today = async () => (await me.api.list("/v1/workouts")).filter(({ date }) => date === "2026-06-03");
  return { ...me, today, tap: (load: string, more = {}) => me.submit("/", "set", { load, reps: "5", ...more }) };
}

it("takes a tap for one more set, even while a question about the last one is open", async () => {
  const { tap, today } = await lifter();
  expect((await tap("150")).text).toMatch(/150 kg.*\?/);
  await tap("100");
  expect(await today()).toMatchObject([{ name: "A", exercises: [{ sets: [{ load: 150 }, { load: 100 }] }] }]);
});

it("refuses a set that nobody lifts, and stores one that is sent twice once", async () => {
  const { tap, today } = await lifter();
  expect((await tap("900")).problem).toContain("cannot be right");
  for (const _ of [1, 2]) await tap("100", { key: "same" });
  expect(await today()).toMatchObject([{ exercises: [{ sets: { length: 1 } }] }]);
});

it.each(["en", "ru"])("undoes a set and finishes the workout by button, in %s", async (language) => {
  const { tap, submit, today } = await lifter({ language });
  for (const _ of [1, 2]) await tap("100");
  await submit("/", "undo");
  expect(await today()).toMatchObject([{ exercises: [{ sets: { length: 1 } }] }]);
  expect((await submit("/", "finish")).html).toContain('value="answer"');
});

it("gives the words back after a reading is refused for good", async () => {
  const { submit } = await signedIn(spotter);
  const text = "Leg day\nSquat\n- bar x 10\n- 60x5\n- 100x5+\nRDL 3x8 @ 80";
  const { path, html } = await submit("/", "log", { text });
  expect(html).toMatch(/value="yes">Yes<.*value="no">No</);
  expect((await submit(path, "choose", { answer: "no" })).textArea("text")).toBe(text);
});

it("keeps a programme's loads when it is saved unchanged after a switch of units", async () => {
  const { api, submit } = await lifter();
  await api.patch("/v1/me", { units: "lb" });
  await submit("/programme", "save", { workoutName: "A", lines: "Back Squat: 3x5 @100\nDeadlift: 1x5 @315" });
  expect((await api.get("/v1/next")).exercises.map(({ sets: [{ load, unit }] }) => load + unit)).toEqual([
    "100kg",
    "315lb",
  ]);
});
