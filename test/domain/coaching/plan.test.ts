import { describe, expect, test } from "vitest";
import { addDays, weekdayOf } from "../../../shared/domain/calendar.ts";
import { planOn } from "../../../shared/domain/coaching/plan/in-force.ts";
import { KM_PER_MILE } from "../../../shared/domain/units.ts";
import { builtIn } from "../lifting/lifters.ts";
import {
  emptyHistory,
  followPlans,
  itemsIn,
  lift,
  MONDAY,
  noteIn,
  PROGRAMME,
  runner,
  runWeeks,
  SUNDAY,
  sendPlan,
  times,
  train,
  USUAL,
} from "./histories.ts";
import { ATHLETES } from "./simulation.ts";

const after = (week, settings = {}) => runner([...times(4, USUAL), week], settings);
const planOf = (history, weeks = 0) => planOn(history, addDays(MONDAY, 7 * weeks));
const kindsOf = (plan) => itemsIn(plan).map(({ kind }) => kind);
const daysWith = (plan, matches) =>
  plan.days.filter(({ items }) => items.some(matches)).map(({ date }) => weekdayOf(date));

describe("what kind of week follows", () => {
  test("a consistent week is kept up, on the athlete's own days", () => {
    const plan = planOf(after(USUAL));
    expect(plan).toMatchObject({ mode: "maintain", basis: "consistent", totalKm: 32, baseKm: 32 });
    expect(kindsOf(plan)).toEqual(["tempo", "easy", "easy", "long"]);
    expect(daysWith(plan, Boolean)).toEqual(["tuesday", "thursday", "saturday", "sunday"]);
  });

  test("a spike is cut by 15 to 20%, with one quality run and no long one", () => {
    const plan = planOf(after([10, 10, 8, 16]));
    expect([plan.mode, plan.totalKm, kindsOf(plan)]).toEqual(["cut_back", 36.5, ["tempo", "easy", "easy", "easy"]]);
  });

  test("short runs give up one of their number to make room for the quality run", () => {
    expect(kindsOf(planOf(runner([...times(4, [3, 3, 3, 3]), [4, 4, 4, 5]])))).toEqual(["tempo", "easy", "easy"]);
  });

  test("after a huge spike the caps win, and the plan says so", () => {
    const plan = planOf(after([20, 20, 15, 30]));
    expect([plan.totalKm, noteIn(plan, "volume_dropped")]).toMatchObject([
      50,
      { km: 20.1, longestKm: 10, restDays: 2 },
    ]);
  });

  test("a dip returns to the base, with a long run only for those who do them", () => {
    expect(planOf(after([8, 8]))).toMatchObject({ mode: "resume", totalKm: 32 });
    expect(kindsOf(planOf(after([8, 8])))).toContain("long");
    expect(kindsOf(planOf(runner([...times(4, [8, 8, 8, 8]), [8]])))).toEqual(["tempo", "easy", "easy", "easy"]);
  });

  test("a marathon is followed by days off and 30%, then by 75%, all easy", () => {
    const history = after([5, 5, 42.2]);
    const [first, second] = followPlans(history, 2);
    expect([first.mode, first.totalKm, second.mode, second.totalKm]).toEqual(["after_race", 9.5, "return", 24]);
    expect(first.days.slice(0, 3).flatMap(({ items }) => items)).toEqual([]);
    expect(new Set([...kindsOf(first), ...kindsOf(second)])).toEqual(new Set(["easy"]));
    expect(planOf(runner([...times(4, [15, 15, 15, 38]), [15, 15, 15, 42.2]])).mode).toBe("maintain");
  });

  test("with no baseline the plan repeats what it has seen, or starts gently", () => {
    expect(planOf(runner([[5, 5, 6]]))).toMatchObject({ mode: "repeat", basis: null, totalKm: 16 });
    expect(planOf(emptyHistory())).toMatchObject({ mode: "first_week", totalKm: 0 });
  });

  test.each([
    ["a declared break", [{ id: "b", kind: "sick", from: MONDAY, to: addDays(MONDAY, 13) }]],
    ["two empty weeks", []],
  ])("after %s plans return through half and three quarters", (_, breaks) => {
    const plans = followPlans({ ...runner(), breaks }, 3, { monday: addDays(MONDAY, 14) });
    expect(plans.slice(0, 2).map(({ volumePct }) => volumePct)).toEqual([50, 75]);
    expect(plans[2].volumePct).toBe(100);
    if (breaks.length > 0) expect(plans.map(({ totalKm }) => totalKm)).toEqual([16, 24, 32]);
  });

  test.each([
    ["24 km", [8, 8, 8], "resume"],
    ["under a quarter of the usual", [5], "return"],
  ])("a week away with %s is followed by the mode that fits", (_, week, mode) => {
    const breaks = [{ id: "b", kind: "away", from: addDays(MONDAY, -7), to: SUNDAY }];
    expect(planOf({ ...after(week), breaks }).mode).toBe(mode);
  });

  test("lifting through an injury does not spare a runner the return", () => {
    const history = { ...after([]), breaks: [{ id: "b", kind: "injured", from: addDays(MONDAY, -7), to: SUNDAY }] };
    for (const day of [-6, -4, -2]) lift(history, addDays(MONDAY, day), { legs: false });
    expect(planOf(history).mode).toBe("return");
  });

  test.each([
    [90, "consistent"],
    [120, "spike"],
  ])("a novice who goes from 9 km in 90 minutes to 12 km in %i is %s", (minutes, basis) => {
    const history = emptyHistory();
    for (let day = -34; day < 0; day++) {
      const [km, time] = day < -7 ? [3, 30] : [4, minutes / 3];
      if ([1, 3, 6].includes((day + 35) % 7)) train(history, addDays(MONDAY, day), { km, minutes: time });
    }
    expect(planOf(history).basis).toBe(basis);
  });

  test.each([
    ["10 km at effort 9", { km: 10, effort: 9 }, 3],
    ["5 km that was called one", { km: 5, race: true }, 2],
    ["a half marathon at effort 9", { km: 21.1, effort: 9 }, 7],
  ])("%s is a race, and an easy day follows each 3 km", (_, race, easyDays) => {
    const history = train(after([6, 8, 4, 0.1]), SUNDAY, race);
    const { days } = planOf({ ...history, programme: PROGRAMME });
    expect([days[0].items, days.slice(0, easyDays).some(({ hard }) => hard)]).toEqual([[], false]);
    expect(days.some(({ hard }) => hard)).toBe(easyDays < 7);
  });

  test("while sick there is no plan, and days away are left empty", () => {
    const off = (kind) => ({ ...runner(), breaks: [{ id: "b", kind, from: addDays(MONDAY, 3), to: null }] });
    expect(planOn(off("injured"), addDays(MONDAY, 3))).toMatchObject({ mode: "break", totalKm: 7 });
    expect(daysWith(planOn(off("away"), addDays(MONDAY, 3)), Boolean)).toEqual(["tuesday"]);
  });

  test("a week with missing data is not planned for as a dip", () => {
    const plan = planOf({ ...after([]), unknown: [{ from: addDays(MONDAY, -7), to: SUNDAY }] });
    expect([plan.mode, noteIn(plan, "unknown_days").days]).toEqual(["maintain", 7]);
  });
});

describe("the base volume", () => {
  const basesOf = (plans) => plans.map(({ baseKm }) => baseKm);

  test("rises every third week, and past 120% asks first", () => {
    const plans = followPlans(runner(), 14);
    expect(basesOf(plans)).toEqual([32, 32, 32, 34, 34, 34, 36, 36, 36, 38, 38, 38, 38, 38]);
    expect(noteIn(plans[12], "progression_held")).toEqual({ kind: "progression_held", km: 40 });
  });

  test("rises only when 90% was run, and does not sink with missed runs", () => {
    expect(basesOf(followPlans(runner(), 4, { share: 0.9 })).at(-1)).toBe(34);
    expect(new Set(basesOf(followPlans(runner(), 12, { share: 0.85 })))).toEqual(new Set([32]));
  });

  test.each([
    [[5, 5, 9], 19],
    [[5, 5, 9.5], 32],
    [[8, 8, 8, 12], 36],
    [[8, 8, 7, 12], 32],
  ])("after four weeks of %j it is %i", (week, km) => {
    const history = runner();
    sendPlan(history, MONDAY);
    expect(planOf(runWeeks(history, times(3, week), addDays(MONDAY, 21)), 3).baseKm).toBe(32);
    expect(planOf(runWeeks(history, [week], addDays(MONDAY, 28)), 4).baseKm).toBe(km);
  });

  test("out of reach, it is built up to from the recent mean, not from one big week", () => {
    const history = runner();
    sendPlan(history, MONDAY);
    const plan = planOf(runWeeks(history, [USUAL, ...times(3, [4, 4, 8])], addDays(MONDAY, 28)), 4);
    expect([plan.baseKm, plan.totalKm, noteIn(plan, "base_out_of_reach").km]).toEqual([32, 30, 20]);
  });

  test.each([
    ["on the plan's days", 0, 32],
    ["on days of their own", -1, 15.5],
  ])("six weeks with all but the long run cancelled, run %s, decide how much the next plan asks", (_, shift, km) => {
    const history = runner();
    const sent = sendPlan(history, MONDAY);
    for (let week = 0; week < 6; week++) {
      const days = sent.days.map((day) => ({ ...day, date: addDays(day.date, 7 * week) }));
      history.plans[week] = { ...history.plans[0], plan: { ...sent, weekStart: days[0].date, days } };
      for (const { date, items } of days.slice(0, 6)) {
        history.verdicts.push({ forDate: date, altersPlan: true, planned: items });
      }
      train(history, addDays(days[6].date, shift), { km: 12 });
    }
    expect(planOf(history, 6)).toMatchObject({ baseKm: 32, totalKm: km });
  });

  test("runs that advice cancelled count as run", () => {
    const history = runner();
    for (const { days } of followPlans(history, 4, { share: 0.5 })) {
      history.verdicts.push({ forDate: days[0].date, altersPlan: true, planned: [{ kind: "easy", km: 8 }] });
    }
    expect(planOf(history, 4).baseKm).toBe(32);
    expect(planOf({ ...history, verdicts: [] }, 4).baseKm).toBe(16);
  });

  test("leaves ascent out, since the plan is run on the same hills", () => {
    const history = runner();
    for (const { entries } of history.training.days) entries[0].ascentM = 30 * entries[0].km;
    expect(planOf(history).totalKm).toBe(32);
  });

  test("a stated base is built up to, and a week that kept to its plan is no spike", () => {
    const plans = followPlans(runner(times(5, [8, 8, 8, 16]), { usualWeeklyKm: 60 }), 2);
    expect(plans.map(({ totalKm }) => totalKm)).toEqual([52, 60]);
    expect(plans[1]).toMatchObject({ basis: "spike", mode: "maintain" });
  });

  test("is not set by a lifter's one jog, nor thinned by the weeks before they took up running", () => {
    const history = train(ATHLETES.lifter(), addDays(MONDAY, -10), { km: 3 });
    sendPlan(history, MONDAY);
    expect(history.plans[0].base).toBeNull();
    const converted = runWeeks(ATHLETES.lifter(), times(3, [5, 5, 6]));
    expect(planOf(converted).baseKm).toBe(16);
  });

  test("every fourth week can be lighter", () => {
    const plans = followPlans(runner(undefined, { lighterFourthWeek: true }), 8);
    expect(plans.map(({ volumePct }) => volumePct)).toEqual([100, 100, 100, 80, 100, 100, 100, 80]);
  });

  test.each([
    [{ kind: "weekly_cap", km: 15 }, 15],
    [{ kind: "base_volume", km: 40 }, 40],
  ])("%j leaves no trace once it is revoked", (action, km) => {
    const history = runner();
    followPlans(history, 1);
    history.athlete.learned = [{ proposalId: "p", action }];
    const plans = followPlans(history, 6, { monday: addDays(MONDAY, 7) });
    expect(new Set(plans.map(({ totalKm }) => totalKm))).toEqual(new Set([km]));
    history.athlete.learned = [];
    expect(planOf(history, 7).baseKm).toBe(32);
  });
});

describe("the days", () => {
  test("a lifter follows the rotation from the last workout done, and is given no running", () => {
    const plan = planOf(lift(ATHLETES.lifter(), SUNDAY, { name: "Lower" }));
    expect([plan.totalKm, itemsIn(plan).map(({ name }) => name)]).toEqual([0, ["Upper", "Lower", "Upper", "Lower"]]);
  });

  test("someone with no regular sport still gets a week", () => {
    const history = emptyHistory();
    for (const [week, sport] of ["swim", "ride", "row", "hike"].entries())
      train(history, addDays(MONDAY, -7 * (week + 1)), { sport, minutes: 40 });
    expect(kindsOf(planOf(history))).toEqual(["other", "other", "other"]);
  });

  test("a cyclist keeps their rides and their long day", () => {
    const { days } = planOf(ATHLETES.cyclist());
    expect(days.map(({ items }) => items[0]?.minutes ?? 0)).toEqual([0, 60, 0, 60, 0, 180, 60]);
  });

  test("the long run moves before a chosen lifting day loses its legs, and the plan says so", () => {
    const plan = planOf(runner(undefined, { programme: PROGRAMME, liftingDays: ["saturday"], longRunDay: "sunday" }));
    expect(plan.days[5].items.at(-1)).toMatchObject({ name: "Lower", legs: "heavy" });
    expect(daysWith(plan, ({ kind }) => kind === "long")).toEqual(["wednesday"]);
    expect(noteIn(plan, "long_run_moved")).toBeDefined();
  });

  test("a three-day programme beside running keeps its squats, with a day between workouts", () => {
    const history = runner(undefined, { programme: builtIn("novice-5x5") });
    for (const plan of followPlans(history, 4)) {
      expect(itemsIn(plan, "strength").map(({ legs }) => legs)).toEqual(["heavy", "heavy", "heavy"]);
      expect(plan.days.map(({ items }) => Number(items.some(({ name }) => name))).join("")).not.toContain("11");
    }
  });

  test("an approved day takes the quality run", () => {
    const plan = planOf(runner(undefined, { approved: [{ kind: "quality_day", weekday: "wednesday" }] }));
    expect(daysWith(plan, ({ kind }) => kind === "tempo")).toEqual(["wednesday"]);
  });

  test("a triathlete keeps the long ride's day, the run after it, and the ride with intervals", () => {
    for (const { days } of followPlans(ATHLETES.triathlete(), 8)) {
      expect(days[5].items).toMatchObject([{ kind: "ride", minutes: 180, focus: "long" }, { kind: "easy" }]);
      expect(days[1]).toMatchObject({ hard: true, items: [{ kind: "ride", focus: "intervals" }] });
    }
  });

  test("hard days are counted across the week's edge", () => {
    const settings = { longRunDay: "monday" };
    expect(planOf(runner(undefined, settings)).days[0].hard).toBe(true);
    expect(planOf(lift(runner(undefined, settings), addDays(SUNDAY, -1), { minutes: 5 })).days[0].hard).toBe(false);
  });

  test("with few free days the plan has one long run, and says what it dropped", () => {
    const unavailableDays = ["monday", "tuesday", "wednesday", "thursday", "friday"];
    const plan = planOf(runner(undefined, { unavailableDays }));
    expect([plan.totalKm, noteIn(plan, "workout_dropped").count, noteIn(plan, "volume_dropped").km]).toEqual([
      22.5, 2, 9.5,
    ]);
  });

  test("an approved easy run replaces the first quality run after its date, once", () => {
    const easyAfter = (date) =>
      kindsOf(planOf(runner(undefined, { approved: [{ kind: "easy_run_next", after: date }] })));
    expect([easyAfter(SUNDAY)[0], easyAfter(addDays(SUNDAY, -1))[0]]).toEqual(["easy", "tempo"]);
  });

  test("an approved long-run day outranks the setting", () => {
    const approved = [{ kind: "long_run_day", weekday: "wednesday" }];
    const plan = planOf(runner(undefined, { longRunDay: "saturday", approved }));
    expect(daysWith(plan, ({ kind }) => kind === "long")).toEqual(["wednesday"]);
  });

  test("distances are round in the athlete's own unit", () => {
    const miles = itemsIn(planOf(runner(undefined, { distanceUnit: "mi" }))).map(({ km }) => km / KM_PER_MILE);
    expect(miles.map((each) => Number(each.toFixed(2)))).toEqual([4.5, 4, 4, 7.5]);
  });

  test("a sent plan stands through a small late upload, and gives way to a large one", () => {
    const history = runner();
    const sent = sendPlan(history, MONDAY);
    history.training.days.at(-1).entries[0].km = 9;
    history.training.days.at(-2).entries[0].effort = 9;
    expect(planOf(history)).toMatchObject({ days: sent.days, notes: sent.notes });
    const plan = planOf(train(history, SUNDAY, { km: 15 }));
    expect([plan.mode, plan.notes[0].kind]).toEqual(["cut_back", "replaces_sent"]);
  });
});
