import { expect, it } from "vitest";
import { lifter } from "../logging/support.ts";
import { sharedSpotter } from "../support/shared-spotter.ts";
import { addRun, addWeeks, decide, pending, request, steadyRun, tell } from "./support.ts";

const spotter = sharedSpotter();
const statuses = async (me) =>
  (await me.list("/v1/proposals")).toSorted((a, b) => a.number - b.number).map(({ status }) => status);

it.each([
  ["approve 1, reject 2", ["approved", "rejected", "pending"]],
  ["approve 1 and 3 and reject 2", ["approved", "rejected", "approved"]],
  ["одобрить 1, отклонить 2 и 3", ["approved", "rejected", "rejected"]],
  ["approve all except 2", ["pending", "pending", "pending"]],
])("“%s” is no workout, and leaves %j", async (text, expected) => {
  const me = await lifter(spotter);
  for (const day of ["Mondays", "Tuesdays", "Fridays"]) await tell(me, `no running on ${day}`);
  const { status, reply } = await me.say(text);
  expect([status, await statuses(me)]).toEqual(["not_a_workout", expected]);
  expect(reply).toContain("No running on Tuesdays");
});

it("a title of the athlete's own is never all that a reply says", async () => {
  const me = await lifter(spotter);
  const proposal = await request(me, "no running on Mondays");
  expect((await me.patch(`/v1/proposals/${proposal.id}`, { title: "Free Fridays" })).title).toBe("Free Fridays");
  expect((await decide(me, proposal, "approve")).reply).toContain("Free Fridays (No running on Mondays)");
});

it("“undo” takes back an approval, then the request, then the workout, and says which", async () => {
  const me = await lifter(spotter);
  for (const text of ["bench 80x5x3", "no running on Fridays", "approve"]) await me.say(text);
  expect((await me.say("undo")).reply).toBe("Undone.\nProposal 1 is pending again: No running on Fridays.");
  expect([await statuses(me), (await me.stored()).learned]).toEqual([["pending"], []]);
  expect((await me.say("undo")).reply).toBe("Undone.\nI have withdrawn the proposal: No running on Fridays.");
  await spotter.settle();
  expect([await me.lifts(), await statuses(me)]).toEqual([["bench-press 80x5x3"], []]);
  await me.say("undo");
  expect(await me.lifts()).toEqual([]);
});

it.each([
  ["today's, while it is still to come", false, "2026-05-31"],
  ["the one after today's", true, "2026-06-01"],
])("the easy run next is %s", async (_which, hasRun, after) => {
  const me = await lifter(spotter);
  if (hasRun) await addRun(me, "2026-06-01", 5);
  const approved = await decide(me, await request(me, "make my next run easy"), "approve");
  expect(approved.action).toEqual({ kind: "easy_run_next", after });
});

it("a trend that ended months ago can be read, but makes no proposal", async () => {
  const me = await lifter(spotter);
  for (const [day, bpm] of [4, 8, 12, 16].entries()) await me.post("/v1/uploads", steadyRun(`2026-03-1${day}`, bpm));
  await spotter.settle();
  await me.post("/v1/jobs/patterns/run", {});
  await spotter.settle();
  expect([(await me.get("/v1/patterns")).findings.length > 0, await pending(me)]).toEqual([true, []]);
});

it("words of illness that are no break say how to declare one", async () => {
  const me = await lifter(spotter);
  expect((await me.say("my knee hurts")).reply).toMatch(/^(?!.*doctor).*say “I'm sick”/s);
  expect((await me.say("skipped today, got a fever")).reply).toContain("say “I'm sick”");
  expect((await me.say("колено больше не болит")).reply).not.toContain("doctor");
  expect(await me.list("/v1/breaks")).toEqual([]);
});

it("an athlete who is away is not told to train as planned", async () => {
  const me = await lifter(spotter);
  await addWeeks(me, "2026-06-01", 5);
  await me.say("I'm away until Friday");
  expect((await me.get("/v1/recovery")).headline).toBe("Tomorrow: away, train if you like");
});
