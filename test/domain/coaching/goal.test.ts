import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addDays, daysBetween } from "../../../shared/domain/calendar.ts";
import { prospectOf } from "../../../shared/domain/coaching/goal/prospect.ts";
import { planOn } from "../../../shared/domain/coaching/plan/in-force.ts";
import { reviewOn } from "../../../shared/domain/coaching/review/review.ts";
import { sum } from "../../../shared/domain/numbers.ts";
import { builtIn } from "../lifting/lifters.ts";
import {
  emptyHistory,
  itemsIn,
  MONDAY,
  noteIn,
  PROGRAMME,
  perform,
  runner,
  times,
  train,
  USUAL,
  withGoal,
} from "./histories.ts";
import { ATHLETES, follow } from "./simulation.ts";

const runsOf = (plan) => itemsIn(plan).filter(({ km, kind }) => km && kind !== "race");
const kmOf = (plan) => sum(runsOf(plan).map(({ km }) => km));
const longestOf = (plan) => Math.max(0, ...runsOf(plan).map(({ km }) => km));
const prospectIn = (history) =>
  prospectOf({ ...history, today: MONDAY, openFrom: MONDAY }, history.aims.goal, planOn(history, MONDAY), MONDAY);
const NOVICE_PEAK_KM = { 5: 13, 10: 17, 21.1: 37, 42.2: 64 };

const athletes = fc.record({
  runs: fc.constantFrom([3, 3, 4], [5, 5, 8], USUAL, [8, 8, 8, 8], [9, 11, 9, 16], [10, 12, 10, 12, 22]),
  programme: fc.constantFrom(null, "531", "novice-5x5", "gzclp"),
  distanceUnit: fc.constantFrom("km", "mi"),
  unavailableDays: fc.constantFrom([], ["monday"], ["wednesday", "saturday"]),
  distanceKm: fc.constantFrom(5, 10, 21.1, 42.2),
  weeks: fc.integer({ min: 1, max: 12 }),
  early: fc.constantFrom(0, 0, 1, 4, 6),
});

test("whoever follows the plans to any race has every rule of the outline kept, and nothing cancelled", () => {
  const property = fc.property(athletes, ({ runs, programme, distanceKm, weeks, early, ...settings }) => {
    const history = runner(times(6, runs), { ...settings, programme: programme && builtIn(programme) });
    const lived = follow(withGoal(history, distanceKm, weeks, early), weeks + 1);
    const [baseKm, plans, { date: raceDay }] = [sum(runs), lived.map(({ plan }) => plan), history.aims.goal];
    const kms = plans.slice(0, weeks).map(kmOf);
    const peakKm = Math.max(baseKm, ...kms);
    expect(peakKm).toBeLessThanOrEqual(Math.max(1.5 * baseKm, NOVICE_PEAK_KM[distanceKm]) + 0.01);
    for (const [at, km] of kms.entries()) {
      expect(km).toBeLessThanOrEqual(1.1 * Math.max(baseKm, ...kms.slice(0, at)) + 0.01);
      const before = Math.max(runs.at(-1), ...plans.slice(0, at).map(longestOf));
      expect(longestOf(plans[at])).toBeLessThanOrEqual(Math.max(5, 1.1 * before) + 0.01);
    }
    expect(plans.map(({ mode }) => Number(mode === "build")).join("")).not.toContain("1111");
    expect(kms.at(-2) ?? 0).toBeLessThanOrEqual(0.8 * peakKm + 0.01);
    expect(kms.at(-1)).toBeLessThanOrEqual(0.6 * baseKm + 0.01);
    for (const { date, hard, items } of plans.flatMap(({ days }) => days)) {
      const daysAfter = daysBetween(raceDay, date);
      if (daysAfter === 0) expect(items).toMatchObject([{ kind: "race", km: distanceKm }]);
      if (daysAfter >= -4 && daysAfter < 0) expect(items.filter(({ legs }) => legs === "heavy")).toEqual([]);
      if (daysAfter > 0 && daysAfter <= Math.round(distanceKm / 3)) expect(hard).toBe(false);
    }
    expect(lived.flatMap(({ verdicts }) => verdicts).filter(({ altersPlan }) => altersPlan)).toEqual([]);
  });
  fc.assert(property, { numRuns: 25 });
});

test.each([
  ["a half marathon", () => withGoal(ATHLETES.hybrid(), 21.1, 15), 14],
  ["a marathon", () => withGoal(ATHLETES.runner30(), 42.2, 20), 19],
  ["a dip", () => runner([...times(4, USUAL), [6]]), 5],
  ["two empty weeks", () => runner([...times(5, USUAL), [], []]), 7],
  ["nothing but the base", ATHLETES.triathlete, 8],
])("the plans for %s never give a ratio of 1.2", (_, make, weeks) => {
  const ratios = follow(make(), weeks).flatMap(({ verdicts }) => verdicts.map(({ acwr }) => acwr));
  expect(Math.max(...ratios)).toBeLessThan(1.2);
});

test("whoever goes well beyond the plan is still told to rest", () => {
  const act = (history, date, item) => perform(history, date, { ...item, km: 1.8 * item.km });
  const [{ verdicts }] = follow(withGoal(runner(), 21.1, 12), 1, { act });
  expect(verdicts.filter(({ altersPlan }) => altersPlan).map(({ reason }) => reason)).toContain("elevated_acwr");
});

describe("the outline", () => {
  test("is what the plans then ask, week for week", () => {
    const history = withGoal(runner(), 21.1, 14);
    const { weeks } = prospectIn(history);
    const plans = follow(history, 14).map(({ plan }) => plan);
    expect(plans.map((plan) => [kmOf(plan), plan.goal.phase])).toEqual(weeks.map(({ km, phase }) => [km, phase]));
  });

  test("grows from what was run, and not from what was planned", () => {
    const [kept, missed] = [() => false, (date) => date === addDays(MONDAY, 10)].map(
      (misses) => follow(withGoal(runner(), 42.2, 18), 3, { misses }).at(-1).plan,
    );
    expect(missed.totalKm).toBeLessThan(kept.totalKm - 1);
  });

  test("gives way to a cut-back after a spike", () => {
    const history = withGoal(runner([...times(4, USUAL), [10, 10, 8, 16]]), 21.1, 12);
    expect(planOn(history, MONDAY)).toMatchObject({ mode: "cut_back", totalKm: 36.5, goal: { week: 1 } });
  });

  test("has no dip in its lighter weeks or its taper, and no warning of detraining", () => {
    const history = withGoal(runner(), 42.2, 8);
    const verdicts = follow(history, 9).flatMap((week) => week.verdicts);
    const reviews = [4, 6, 7].map((week) => reviewOn(history, addDays(MONDAY, 7 * week - 1)));
    expect(reviews.map(({ flag }) => flag)).toEqual(times(3, "consistent"));
    expect(verdicts.filter(({ detrainingRisk }) => detrainingRisk)).toEqual([]);
  });

  test("calls a marathon in eight weeks out of reach, with a distance and a date that are not", () => {
    const { outOfReach } = prospectIn(withGoal(runner(), 42.2, 8));
    expect(outOfReach).toMatchObject({ neededKm: 26, distanceKm: 21.1 });
    const weeks = (daysBetween(MONDAY, outOfReach.date) + 1) / 7;
    expect([weeks - 1, weeks].map((count) => prospectIn(withGoal(runner(), 42.2, count)).outOfReach === null)).toEqual([
      false,
      true,
    ]);
  });

  test("leaves the usual long run and the base as they were", () => {
    const lived = follow(withGoal(runner(), 21.1, 12), 15);
    expect([lived.at(-1).plan.totalKm, longestOf(lived.at(-1).plan)]).toEqual([32, 12]);
  });
});

describe("the beginner's plan", () => {
  const beginner = (settings = {}) => ({ ...emptyHistory(settings), aims: { goal: null, runWalk: { from: MONDAY } } });
  const runningOf = ({ plan }) =>
    itemsIn(plan, "run_walk").map(({ steps }) => sum(steps.filter((_, at) => at % 2 === 0)));

  test("goes through its nine weeks beside a programme, and on to easy runs of its own length", () => {
    const lived = follow(beginner({ programme: { ...PROGRAMME, from: MONDAY } }), 10);
    expect(lived.slice(0, 9).map((week) => runningOf(week).join())).toEqual([
      "8,8,8",
      "9,9,9",
      "9,9,9",
      "16,16,16",
      "15,16,20",
      "18,20,25",
      "25,25,25",
      "28,28,28",
      "30,30,30",
    ]);
    expect(lived.map(({ plan }) => itemsIn(plan, "strength").length)).toEqual(times(10, 2));
    expect(runsOf(lived[9].plan)).toMatchObject(times(3, { kind: "easy", km: 4 }));
    expect(lived.flatMap(({ verdicts }) => verdicts).some(({ altersPlan }) => altersPlan)).toBe(false);
  });

  test("leads to a first 5 km with no plan replaced, and is reviewed without a distance", () => {
    const history = withGoal(beginner(), 5, 11);
    const plans = follow(history, 11).map(({ plan }) => plan);
    expect(plans.filter((plan) => noteIn(plan, "replaces_sent"))).toEqual([]);
    expect(plans.slice(9).map(kmOf)).toEqual([9, 7.2]);
    expect(reviewOn(history, addDays(MONDAY, 27))).toMatchObject({ measure: "load", sports: [{ km: 0, minutes: 81 }] });
  });

  test("repeats a week with a run missing, and steps back after two without any", () => {
    const weeksWith = (misses) => follow(beginner(), 6, { misses }).map(({ plan }) => plan.runWalkWeek);
    expect(weeksWith((date) => date >= addDays(MONDAY, 7) && date < addDays(MONDAY, 9))).toEqual([1, 2, 2, 3, 4, 5]);
    expect(weeksWith((date) => date >= addDays(MONDAY, 14) && date < addDays(MONDAY, 28))).toEqual([1, 2, 3, 3, 2, 3]);
  });

  test("that came with a goal gives way to running that is uploaded later", () => {
    const history = withGoal({ ...emptyHistory(), aims: { runWalk: { from: MONDAY, assumed: true } } }, 10, 12);
    expect(planOn(history, MONDAY).mode).toBe("run_walk");
    expect(planOn(train(history, addDays(MONDAY, -3), { km: 8 }), MONDAY).mode).toBe("build");
  });
});
