import { describe, expect, it } from "vitest";
import { addDays } from "../../shared/domain/calendar.ts";
import { asks, household, lifter, TODAY, YESTERDAY } from "../logging/support.ts";
import { client } from "../support/client.ts";
import { sharedSpotter } from "../support/shared-spotter.ts";

const spotter = sharedSpotter();

/** Five weeks of 6, 8, 6 and 12 km from a watch, at six minutes a km, ending yesterday. */
async function runner(profile = {}) {
  const me = await lifter(spotter, profile);
  const runs = [1, 2, 3, 4, 5].flatMap((week) =>
    [
      [1, 6],
      [2, 8],
      [4, 6],
      [6, 12],
    ].map(([day, km]) => ({ date: addDays(TODAY, day - 7 * week), km })),
  );
  for (const { date, km } of runs)
    await me.post("/v1/activities", {
      start: `${date}T07:00:00Z`,
      sport: "run",
      movingS: km * 360,
      distanceM: km * 1000,
    });
  return me;
}

const summaryOf = async (me, path: string): Promise<string[]> => (await me.get(path)).sections[0].lines;

describe("a question", () => {
  it("about recovery gets the report's verdict and reason, and “why?” its figures", async () => {
    const me = await runner();
    const [verdict, reason] = await summaryOf(me, "/v1/recovery");
    expect((await me.say("What does my recovery look like for tomorrow?")).reply).toBe(`${verdict}\n${reason}`);
    expect((await me.say("why?")).reply).toContain(`${verdict}\n${reason}\nYour load over the last 7 days is 768 AU`);
  });

  it("is answered from what a watch recorded", async () => {
    const me = await runner();
    const answers = {
      "what did I do yesterday?": "Sunday 31 May:\nRun: 12 km in 72 min.",
      "how far did I run last week?": "From 25 May to 31 May:\nRun: 4 workouts, 32 km, 3 h 12 min.",
      "what's my longest run": expect.stringContaining("Run: 12 km in 72 min"),
      "what's my fastest 8k": expect.stringContaining("Run: 8 km in 48 min"),
      "how much did I swim in May": "From 1 May to 31 May: no swim is logged.",
      "how was last week": expect.stringContaining((await summaryOf(me, `/v1/review?date=${YESTERDAY}`)).join("\n")),
      "what's the plan this week": expect.stringMatching(/^Plan for the week of 1 June.*Sunday: long run 12 km\.$/s),
      "when is my long run": "Sunday: long run 12 km at an effort that lets you talk.",
      "what should I do on Sunday": "Sunday 7 June: long run 12 km at an effort that lets you talk.",
      "is my heart rate drifting": expect.stringContaining("I see no worsening"),
    };
    for (const [text, reply] of Object.entries(answers))
      expect(await me.say(text), text).toMatchObject({ status: "not_a_workout", reply });
    expect(await me.list("/v1/log/waiting")).toEqual([]);
  });

  it("in Russian is answered in Russian", async () => {
    const me = await runner({ language: "ru" });
    expect((await me.say("сколько я пробежал на прошлой неделе")).reply).toBe(
      "С 25 мая по 31 мая:\nБег: 4 тренировки, 32 км, 3 ч 12 мин.",
    );
  });

  it("about a lift's trend compares its first and last performance", async () => {
    const me = await lifter(spotter);
    await me.say("squat 100x5", "2026-04-06");
    await me.say("squat 110x5", "2026-05-25");
    expect((await me.say("is my squat going up?")).reply).toBe(
      "Back Squat went from 100 kg for 5 on 6 April to 110 kg for 5 on 25 May.\nYour estimated max is up from 115.2 kg to 126.8 kg.",
    );
  });

  it("about history needs more than a logging token", async () => {
    const me = await runner();
    const replyWith = async (scope: string, text: string) => {
      const { token } = await me.post("/v1/tokens", { name: scope, scope });
      return (await client(spotter.url, token).post("/v1/log", { text })).reply;
    };
    expect(await replyWith("logging", "what did I do yesterday?")).toContain("voice token");
    expect(await replyWith("logging", "should I rest tomorrow?")).toContain("Tomorrow");
    expect(await replyWith("voice", "what did I do yesterday?")).toContain("12 km");
  });
});

describe("several things in one breath", () => {
  it("all count, and one undo takes them all back and names them", async () => {
    const me = await lifter(spotter);
    const state = async () => [
      await me.lifts(),
      (await me.list("/v1/breaks")).length,
      (await me.list("/v1/hrv")).length,
    ];
    const { understood } = await me.say("HRV 48 this morning, bench 80 for 5, I'm away for 5 days");
    expect([understood.map(({ kind }) => kind), await state()]).toEqual([
      ["hrv", "workout", "break"],
      [["bench-press 80x5"], 1, 1],
    ]);
    expect((await me.say("undo")).reply).toMatch(
      /Removed the break.*Bench Press: 80 kg for 5.*HRV for Monday 1 June deleted/s,
    );
    expect(await state()).toEqual([[], 0, 0]);
  });

  it("and the question is answered with the rest already counted", async () => {
    const me = await runner();
    expect((await me.say("I'm sick, should I train today?")).reply).toContain("Today, Monday 1 June: full rest.");
  });

  it("and “undo” takes back a reading that waits along with the rest", async () => {
    const me = await lifter(spotter);
    expect((await me.say("press 40 for 5, I'm away for 5 days")).status).toBe("needs_answer");
    await me.say("undo");
    expect([await me.list("/v1/log/waiting"), await me.list("/v1/breaks")]).toEqual([[], []]);
  });
});

describe("a statement", () => {
  it("rates a recorded workout, and can be undone", async () => {
    const me = await runner();
    const load = async () => (await me.list("/v1/load", { from: YESTERDAY }))[0].load;
    expect([(await me.say("yesterday's run was RPE 8")).reply, await load()]).toEqual([
      "Run, Sunday 31 May: rated 8 out of 10.",
      72 * 8,
    ]);
    await me.say("undo");
    expect(await load()).toBe(72 * 4);
  });

  it("rates nothing when two workouts could be meant", async () => {
    const me = await lifter(spotter);
    for (const [sport, hour] of [
      ["run", "07"],
      ["ride", "17"],
    ])
      await me.post("/v1/activities", { start: `${YESTERDAY}T${hour}:00:00Z`, sport, movingS: 1800 });
    expect((await me.say("yesterday's workout was RPE 8")).reply).toContain("Which one: run or ride?");
  });

  it("of HRV replaces the day's, and undo brings the first back", async () => {
    const me = await lifter(spotter);
    for (const text of ["HRV was 48 yesterday", "HRV was 84 yesterday", "undo"]) await me.say(text);
    expect(await me.list("/v1/hrv")).toMatchObject([{ date: YESTERDAY, hrvMs: 48 }]);
  });

  it("swaps two days, and undo swaps them back", async () => {
    const me = await runner();
    const week = async () => (await me.get("/v1/plan")).days.map(({ title }) => title);
    const before = await week();
    await me.say("swap Saturday and Sunday");
    expect(await week()).toEqual([...before.slice(0, 5), before[6], before[5]]);
    await me.say("undo");
    expect(await week()).toEqual(before);
  });
});

describe("a warning sign", () => {
  const WARNING = /^Stop training now.*doctor.*emergency services/;
  const advice = async (me) => (await me.get("/v1/recovery")).recommendation;

  it("leads the reply, also on a retry, asks nothing about feel, and keeps the run", async () => {
    const me = await runner();
    for (const _ of ["first", "retry"]) {
      const result = await me.say("ran 5k in 30 minutes, had chest pain and nearly fainted");
      expect([result.reply, ...asks(result)]).toEqual([expect.stringMatching(WARNING), "logged", undefined]);
    }
    expect([(await me.day()).cardio, await advice(me)]).toMatchObject([[{ km: 5 }], "full_rest"]);
  });

  it.each(["ran 5k in 30 minutes", "press 40x5", "bench 3x5", "swam 20 minutes, 30 minutes, feel 4"])(
    "is not swallowed by the question after “%s”",
    async (text) => {
      for (const isDirect of [true, false]) {
        const me = await lifter(spotter);
        const [asked, sign] = [await me.say(text), "I had chest pain"];
        expect([(await (isDirect ? me.answer(asked, sign) : me.say(sign))).reply, await advice(me)]).toEqual([
          expect.stringMatching(WARNING),
          "full_rest",
        ]);
      }
    },
  );

  it("says so when the figures beside it were not logged", async () => {
    const me = await lifter(spotter);
    const { reply } = await me.say("Lovely morning, did 10k along the river in 56 minutes, but I had chest pain");
    expect(reply).toMatch(/I couldn't place “Lovely morning, did 10k.*logged nothing for it/);
  });

  it("is heard in feedback, and from a housemate, who cannot lift it", async () => {
    const { sam, vera } = await household(spotter);
    expect((await sam.post("/v1/feedback", { text: "I fainted after the intervals" })).reply).toMatch(WARNING);
    for (const text of ["ran 5k, chest pain", "the doctor checked it"])
      await sam.post("/v1/log", { text, athlete: vera.id });
    expect([await advice(sam), await advice(vera)]).toEqual(["full_rest", "full_rest"]);
  });

  it.each(["the doctor checked it", "false alarm", "undo"])("holds through “I'm back”, until “%s”", async (text) => {
    const me = await runner();
    await me.say("I have chest pain");
    const { reply } = await me.say("I'm back");
    expect([reply, await advice(me)]).toEqual([expect.not.stringContaining("emergency"), "full_rest"]);
    expect((await me.say("what should I do today?")).reply).toMatch(/full rest\.\nYou told me of a warning sign/);
    await me.say(text);
    expect(await advice(me)).toBe("train_as_planned");
  });
});

it.each([
  ["the track is closed until Monday", "I can't plan around that"],
  ["my brother benched 140 for 3 yesterday", "someone else's training"],
  ["going to try 120 for a double on Friday", "still to come"],
  ["set a timer for 20 minutes", "I only know about training"],
  ["do you think it will rain", "I can't answer that one"],
])("“%s” changes nothing, and is told “%s”", async (text, part) => {
  const me = await lifter(spotter);
  expect([(await me.say(text)).reply, await me.list("/v1/workouts"), await me.list("/v1/log/waiting")]).toEqual([
    expect.stringContaining(part),
    [],
    [],
  ]);
});
