import { describe, expect, it } from "vitest";
import { household, lifter, liftsOf, YESTERDAY } from "../logging/support.ts";
import { client } from "../support/client.ts";
import { sharedSpotter } from "../support/shared-spotter.ts";

const spotter = sharedSpotter();
const OLD = "2026-04-20";

async function withToken(scope: string) {
  const me = await lifter(spotter);
  await me.say("Back Squat: 97.5x5\nNote: xyzzy\nDuration: 45 min", OLD);
  const phone = client(spotter.url, (await me.post("/v1/tokens", { name: "Phone", scope })).token);
  const say = async (text: string, date?: string) => (await phone.send("POST", "/v1/log", { text, date })).body;
  return { me, phone, say };
}

describe("a logging token", () => {
  it.each([
    "what did I do today?",
    "what should I do today?",
    "delete the workout",
    "no, squat was 60",
    "it took 20 minutes",
    "skipped it",
    "undo",
    "call it Arms",
    "that was yesterday",
    "that's it for today",
  ])("neither reads nor changes an old day with “%s”", async (text) => {
    const { me, say } = await withToken("logging");
    const before = await me.day(OLD);
    const answer = await say(text, OLD);
    expect(JSON.stringify(answer)).not.toMatch(/97\.5|xyzzy/);
    expect(await me.day(OLD)).toEqual(before);
  });

  it("adds to an old day, is shown only what it added, and cannot replace it", async () => {
    const { me, phone, say } = await withToken("logging");
    const asked = await say("Back Squat: 150x5", OLD);
    expect(asked.question.options.map(({ value }) => value)).toEqual(["add", "cancel"]);
    const added = await phone.post(`/v1/log/${asked.id}/answer`, { answer: "add" });
    expect(JSON.stringify([asked, added])).not.toMatch(/97\.5|xyzzy/);
    await say("no, it was 155, not 150");
    expect(await me.lifts(OLD)).toEqual(["back-squat 97.5x5", "back-squat 155x5"]);
  });

  it("corrects yesterday, hears the day and the advice, and gives feedback", async () => {
    const { me, phone, say } = await withToken("logging");
    await me.say("Bench Press: 80x5", YESTERDAY);
    await say("no, bench was 85", YESTERDAY);
    expect(await me.lifts(YESTERDAY)).toEqual(["bench-press 85x5"]);
    for (const text of [
      "how is my recovery?",
      "what should I do today?",
      "how was my week?",
      "I can never run on Fridays",
    ])
      expect((await say(text)).reply).not.toContain("This token");
    expect((await phone.send("GET", "/v1/review")).status).toBe(200);
  });

  it("is refused the past and the rules, by voice and by route alike", async () => {
    const { me, phone, say } = await withToken("logging");
    await me.post("/v1/hrv", { date: OLD, hrvMs: 50 });
    await me.post("/v1/feedback", { text: "I can never run on Fridays" });
    for (const text of ["what's my squat PR?", "approve 1", "show my rules", "HRV on 20 April was 70"])
      expect((await say(text)).reply, text).toContain("This token");
    expect((await phone.post("/v1/feedback", { text: "approve 1" })).reply).toContain("This token");
    const [lately, old] = [await me.say("Bench Press: 60x5", YESTERDAY), await me.say("ran 20 minutes", OLD)];
    const statuses = await Promise.all([
      ...["next", "recovery", "review", "plan"].map((path) => phone.send("GET", `/v1/${path}?date=${OLD}`)),
      phone.send("POST", "/v1/hrv", { date: OLD, hrvMs: 70 }),
      ...[lately, old].map(({ id }) => phone.send("GET", `/v1/log/${id}`)),
    ]);
    expect(statuses.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403, 200, 404]);
    expect([await me.list("/v1/proposals"), await me.list("/v1/hrv")]).toMatchObject([
      [{ status: "pending" }],
      [{ hrvMs: 50 }],
    ]);
  });
});

it("a voice token may do all that can be said", async () => {
  const { me, say } = await withToken("voice");
  expect((await say("what's my squat PR?")).reply).toContain("97.5");
  await say("I can never run on Fridays");
  await say("approve 1");
  await say("delete the workout", OLD);
  expect([await me.list("/v1/proposals"), await me.day(OLD)]).toMatchObject([[{ status: "approved" }], undefined]);
});

describe("a housemate", () => {
  async function lifted() {
    const { sam, vera } = await household(spotter);
    await vera.say("Back Squat: 62.5x5", OLD);
    await vera.finished("squat 67.5 for 5");
    const forVera = async (text: string, path = "/v1/log", date?: string) =>
      (await sam.send("POST", path, { athlete: vera.id, text, date })).body;
    return { sam, vera, forVera };
  }

  it("adds, and corrects or undoes what they said, and nothing else", async () => {
    const { sam, vera, forVera } = await lifted();
    expect((await forVera("skipped it")).reply).toContain("The rest is theirs");
    const asked = await forVera("Bench Press: 40x8");
    await sam.send("POST", `/v1/log/${asked.id}/answer`, { answer: "replace" });
    await sam.answer(asked, "add");
    await sam.say("no, bench was 42.5");
    for (const text of ["no, squat was 20", "remove the squat", "it took 10 minutes"]) await forVera(text);
    expect([liftsOf(await vera.day()), (await vera.day()).durationMin]).toEqual([
      ["back-squat 67.5x5", "bench-press 42.5x8"],
      45,
    ]);
    await sam.say("undo");
    await sam.say("undo");
    expect(await vera.lifts()).toEqual(["back-squat 67.5x5"]);
  });

  it("hears no load of another day, unless records are shared, and then only the latest", async () => {
    const { sam, vera } = await household(spotter);
    await vera.say("Back Squat: 62.5x5", OLD);
    const heard = async (text: string, date?: string) =>
      JSON.stringify((await sam.send("POST", "/v1/log/preview", { athlete: vera.id, text, date })).body);
    for (const text of ["Back Squat: 150x5", "squat same weight as last time for 5", "squat 100% for 1"])
      expect(await heard(text), text).not.toMatch(/62\.5|72\.[59]/);
    await vera.patch("/v1/me", { sharesRecords: true });
    expect(await heard("Back Squat: 70x5")).toContain("62.5");
    expect(await heard("Back Squat: 70x5", "2026-05-01")).not.toContain("62.5");
  });
});

it("simultaneous requests cannot pass the limit of tokens", async () => {
  const me = await spotter.athlete();
  for (let made = 1; made < 45; made++) await me.post("/v1/tokens", { name: "Phone" });
  await Promise.all(Array.from({ length: 20 }, () => me.send("POST", "/v1/tokens", { name: "Phone" })));
  expect((await me.list("/v1/tokens")).length).toBeLessThanOrEqual(50);
});
