import { expect, test } from "vitest";
import { eraseDerivedCoaching } from "../../../shared/services/coaching/sending.ts";
import { saveRecording } from "../../../shared/services/facts/recordings.ts";
import { updateAthlete } from "../../../shared/store/athletes.ts";
import { listLastPlans } from "../../../shared/store/coaching.ts";
import { listFriction } from "../../../shared/store/friction.ts";
import { sharedSpotter } from "../../support/shared-spotter.ts";
import { addRun, day, MONDAY, runner, send } from "./support.ts";

const spotter = sharedSpotter();

const addRecording = async (me, date, source, cardiacDriftBpm) =>
  saveRecording(
    spotter.deps,
    await me.stored(),
    {
      identity: date,
      source,
      start: `${date}T18:00:00.000Z`,
      sport: "run",
      elapsedS: 1800,
      movingS: 1800,
      distanceM: 5000,
      ascentM: 0,
      avgHr: 140,
      maxHr: 150,
      analysis: {
        version: 1,
        hr: null,
        kind: "steady",
        cardiacDriftBpm,
        paceShiftSPerKm: 0,
        decouplingPct: 1,
        metresPerBeat: 1.2,
      },
    },
    null,
  );

test("a plan says what to do on each day", async () => {
  const me = await runner(spotter);
  expect((await me.get("/v1/plan")).reply).toMatchInlineSnapshot();
});

test("advice names tomorrow's workout, or the one that it cancels", async () => {
  const me = await runner(spotter);
  expect((await me.get("/v1/recovery")).reply).toMatchInlineSnapshot();
  await addRun(me, MONDAY, 25);
  expect((await me.get("/v1/recovery")).reply).toMatchInlineSnapshot();
  expect((await me.get("/v1/recovery?for=today")).headline).toBe("Today: a rest day, as planned");
});

test("a review comes in Russian and in miles", async () => {
  const me = await runner(spotter, { language: "ru", distanceUnit: "mi" });
  expect((await me.get(`/v1/review?date=${day(-1)}`)).reply).toMatchInlineSnapshot();
});

test("Sunday's advice names Monday's lifting, with the athlete's reminders", async () => {
  const me = await runner(spotter, { liftingDays: ["monday"] });
  await me.put("/v1/programme", { rotation: ["Push"], usesRpe: false, workouts: { Push: ["Bench Press: 3x5 @80"] } });
  const learned = [
    { kind: "workout_reminder", target: "bench-press", text: "shoulder warm-up" },
    { kind: "report_reminder", job: "recovery", text: "Pack the bag" },
  ].map((action) => ({ proposalId: action.kind, action }));
  await updateAthlete(spotter.deps.table, me.id, (athlete) => ({ ...athlete, learned }));
  const { reply } = await me.get(`/v1/recovery?date=${day(-1)}`);
  expect(reply).toContain("On the plan: strength, Push, about 45 min (remember: shoulder warm-up).");
  expect(reply).toMatch(/Your reminder: Pack the bag$/);
});

test("next week's plan does not take the days still to come for rest", async () => {
  const me = await runner(spotter);
  expect(await me.get(`/v1/plan?date=${day(7)}`)).toMatchObject({ mode: "maintain", basis: null, totalKm: 32 });
});

test.each(["recovery?date=0000-01-01", "plan?date=9999-12-31", "review?date=2026-02-30", "recovery?for=later"])(
  "%s is refused with a reason",
  async (path) => {
    const { status, body } = await (await spotter.athlete()).send("GET", `/v1/${path}`);
    expect([status, body.reply]).toEqual([422, expect.stringMatching(/date|for/)]);
  },
);

test("reading keeps nothing, and each sent verdict is kept once", async () => {
  const me = await runner(spotter);
  await me.get("/v1/recovery");
  expect(await me.list("/v1/verdicts")).toEqual([]);
  for (const date of [MONDAY, day(-1), MONDAY]) await send(spotter, me, "recovery", date);
  const verdicts = await me.list("/v1/verdicts");
  expect(verdicts).toMatchObject([
    { date: day(-1) },
    { date: MONDAY, acuteLoad: 768, acwr: 1, planned: [{ kind: "tempo" }] },
  ]);
  expect(await me.list("/v1/verdicts", { from: MONDAY })).toEqual(verdicts.slice(1));
});

test("advice can be sent only when it alters the plan", async () => {
  const me = await runner(spotter, { recoveryOnlyOnChange: true });
  expect(await send(spotter, me, "recovery", MONDAY)).toBeNull();
  await addRun(me, MONDAY, 25);
  expect(await send(spotter, me, "recovery", MONDAY)).toMatchObject({ recommendation: "full_rest" });
});

test("the same four workouts are reported once, and a fifth makes a new finding", async () => {
  const me = await spotter.athlete();
  expect(await send(spotter, me, "patterns", MONDAY)).toBeNull();
  for (const [index, drift] of [4, 7, 9, 13].entries()) await addRecording(me, day(2 * index - 10), "fit", drift);
  expect((await send(spotter, me, "patterns", day(-1))).reply).toContain("(+4→+7→+9→+13 bpm)");
  expect(await send(spotter, me, "patterns", MONDAY)).toBeNull();
  await addRecording(me, MONDAY, "fit", 14);
  expect((await send(spotter, me, "patterns", MONDAY)).findings[0].values).toEqual([7, 9, 13, 14]);
  const noted = (await listFriction(spotter.deps.table, me.id)).filter(({ friction }) => friction.kind === "finding");
  expect(noted).toHaveLength(2);
});

test("what rests on Strava's data is credited, and erased with it", async () => {
  const me = await runner(spotter);
  for (const job of ["plan", "recovery"]) await send(spotter, me, job, day(-7));
  await addRecording(me, day(-3), "strava", 2);
  for (const job of ["plan", "recovery"])
    expect((await send(spotter, me, job, MONDAY)).reply).toMatch(/Powered by Strava.$/);
  await eraseDerivedCoaching(spotter.deps, me.id);
  expect((await me.list("/v1/verdicts")).map(({ date }) => date)).toEqual([day(-7)]);
  expect((await listLastPlans(spotter.deps.table, me.id, MONDAY, 9)).map(({ plan }) => plan.weekStart)).toEqual([
    day(-7),
  ]);
});

test("after half a year off, plans return to the volume from before it", async () => {
  const me = await runner(spotter, {}, day(-182));
  await me.post("/v1/breaks", { kind: "injured", from: day(-182), to: day(-1) });
  expect(await me.get("/v1/plan")).toMatchObject({ mode: "return", baseKm: 32, totalKm: 16 });
  expect(await me.get("/v1/recovery")).toMatchObject({ chronicLoad: 768, chronicHeld: true });
});
