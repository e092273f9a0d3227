import { beforeEach, describe, expect, it } from "vitest";
import { MINUTE_MS } from "../../shared/domain/calendar.ts";
import { MAX_WAITING } from "../../shared/domain/conversation/dictation.ts";
import { household, lifter, TODAY } from "../logging/support.ts";
import { sharedSpotter } from "../support/shared-spotter.ts";
import { startSpotter } from "../support/spotter.ts";

const spotter = sharedSpotter();
beforeEach(() => spotter.setNow(`${TODAY}T12:00:00Z`));

it("with a key, the key alone says what is a repeat", async () => {
  const me = await lifter(spotter);
  await Promise.all(["a", "a", "a", "b"].map((key) => me.keyed("squat 100 for 5", key)));
  expect(await me.lifts()).toEqual(["back-squat 100x5x2"]);
  expect((await me.send("POST", "/v1/log", { text: "bench 80 for 5" }, { "idempotency-key": "a" })).status).toBe(422);
});

it("with none, “one more set” is a retry for 30 seconds, and a bare set for ten minutes", async () => {
  const me = await lifter(spotter);
  await me.say("squat 100 for 5");
  for (const waitMs of [0, 20_000, 31_000]) {
    await spotter.advance(waitMs);
    await me.say("one more set");
  }
  expect((await me.say("squat 100 for 5")).reply).toContain("For another set, say “same again”.");
  expect(await me.lifts()).toEqual(["back-squat 100x5x3"]);
});

describe.each(["with", "without"])("a retry %s a key", (how) => {
  const retrying = (me) => (text: string) => (how === "with" ? me.keyed(text, "key") : me.say(text));

  it("gives the workout as it now stands", async () => {
    const me = await lifter(spotter);
    await retrying(me)("bench 18 for 5, three sets");
    await me.say("no, it was 80");
    const { reply, workout } = await retrying(me)("bench 18 for 5, three sets");
    expect(reply).toMatch(/^I already have that\.\n.*\nBench Press: 80 kg for 5, 3 sets/);
    expect(workout).toEqual(await me.day());
  });

  it("after a change of zone lands on one day", async () => {
    const me = await lifter(spotter);
    await retrying(me)("ran 5k in 30 minutes");
    await me.patch("/v1/me", { timezone: "Pacific/Kiritimati" });
    await retrying(me)("ran 5k in 30 minutes");
    expect(await me.list("/v1/workouts")).toMatchObject([{ date: TODAY, cardio: [{ km: 5 }] }]);
  });

  it("across midnight lands on one day", async () => {
    const me = await lifter(spotter);
    spotter.setNow(`${TODAY}T23:58:00Z`);
    await retrying(me)("ran 5k in 30 minutes");
    await spotter.advance(4 * MINUTE_MS);
    await retrying(me)("ran 5k in 30 minutes");
    expect(await me.list("/v1/workouts")).toMatchObject([{ date: TODAY, cardio: [{ km: 5 }] }]);
  });
});

it("simultaneous logs, a housemate's among them, are undone one by one", async () => {
  const { sam, vera } = await household(spotter);
  const runs = [21, 22, 23, 24, 25, 26].map((minutes) => sam.say(`ran ${minutes} minutes`));
  await Promise.all([...runs, vera.say("Sam swam 30 minutes")]);
  for (const _ of runs) expect((await sam.say("undo")).reply).toMatch(/^Undone\.\n.*Run: 2\d min/s);
  expect((await sam.day()).cardio).toMatchObject([{ modality: "swim" }]);
});

it("an undo that would overwrite a later change says so, and does not stand in the next one's way", async () => {
  const { sam, vera } = await household(spotter);
  await sam.say("ran 20 minutes");
  await sam.say("Vera squat 100 for 5");
  await vera.say("no, the squat was 105");
  expect((await sam.say("undo")).reply).toContain("has changed since");
  await sam.say("undo");
  expect([await sam.day(), await vera.lifts()]).toEqual([undefined, ["back-squat 105x5"]]);
});

it("only so many dictations wait; the oldest is named as it leaves, and can still be answered", async () => {
  const me = await lifter(spotter);
  const asked = [];
  for (let load = 20; asked.length <= MAX_WAITING; load++) {
    asked.push(await me.say(`press ${load}x5`));
    spotter.setNow(spotter.deps.clock.nowMs() + 1000);
  }
  expect(asked.at(-1).reply).toContain("the oldest, “press 20x5”, has left the list");
  expect((await me.list("/v1/log/waiting")).map(({ id }) => id)).toEqual(asked.slice(1).map(({ id }) => id));
  expect((await me.answer(asked[0], "overhead-press")).status).toBe("logged");
});

it("a plain log makes at most 12 table calls, and a preview writes nothing", async () => {
  let calls: string[] = [];
  const counted = await startSpotter({
    adapt(deps) {
      const send = (command) => {
        calls.push(command.constructor.name);
        return deps.table.client.send(command);
      };
      return { ...deps, table: { ...deps.table, client: { send } } };
    },
  });
  const callsOf = async (request: () => Promise<unknown>) => {
    calls = [];
    await request();
    return calls;
  };
  try {
    const me = await lifter(counted);
    await me.say("squat 95x5x3", "2026-04-01");
    await counted.advance(MINUTE_MS);
    for (const text of ["squat 100x5x3", "bench 80 for 5", "same again", "ran 5k in 30 minutes"])
      expect((await callsOf(() => me.keyed(text))).length, text).toBeLessThanOrEqual(12);
    for (const text of ["bench 85 for 5, I'm away for 5 days", "no running on Fridays", "HRV 50", "undo"]) {
      const made = await callsOf(() => me.post("/v1/log/preview", { text }));
      expect(
        made.filter((name) => !/Get|Query/.test(name)),
        text,
      ).toEqual([]);
    }
  } finally {
    await counted.close();
  }
});
