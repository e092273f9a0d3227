import { expect, test } from "vitest";
import { addDays } from "../../../shared/domain/calendar.ts";
import { monotonyOf, reviewOn } from "../../../shared/domain/coaching/review/review.ts";
import {
  emptyHistory,
  lift,
  MONDAY,
  perform,
  runner,
  runWeeks,
  SUNDAY,
  sendPlan,
  times,
  train,
  USUAL,
} from "./histories.ts";

const after = (...weeks) => runner([...times(4, USUAL), ...weeks]);

test.each([
  [[10, 10, 8, 12], "consistent"],
  [[10, 10, 8, 12.1], "spike"],
  [[12, 12], "consistent"],
  [[12, 11.9], "dip"],
])("against 32 km, %j is %s", (week, flag) => {
  expect(reviewOn(after(week), SUNDAY)).toMatchObject({ flag, baselineKm: 32, context: null });
});

test.each([
  [99, 10],
  [100, 12],
  [250, 13.5],
  [400, 15],
])("10 km with %i m of ascent count as %f", (ascentM, adjustedKm) => {
  expect(reviewOn(train(emptyHistory(), SUNDAY, { km: 10, ascentM }), SUNDAY)).toMatchObject({ runKm: 10, adjustedKm });
});

test("monotony matches Runalyze's test of Foster's formula, and is capped", () => {
  expect(monotonyOf([0, 20, 10, 10, 10, 10, 10])).toBeCloseTo(1.871, 3);
  expect([monotonyOf(times(7, 10)), monotonyOf(times(7, 0))]).toEqual([10, null]);
});

test("totals are per sport, and a mean effort needs two ratings", () => {
  const history = train(emptyHistory(), SUNDAY, { km: 10, ascentM: 40, effort: 7 });
  train(history, SUNDAY, { sport: "ride", km: 30, minutes: 70, basis: "sport" });
  expect(reviewOn(history, SUNDAY)).toMatchObject({ activeDays: 1, load: 700, meanRpe: null, estimatedLoadPct: 40 });
  expect(reviewOn(train(history, addDays(SUNDAY, -2), { minutes: 30 }), SUNDAY)).toMatchObject({
    meanRpe: 5.5,
    estimatedKm: 5,
    sports: [
      { sport: "run", count: 2, km: 15, ascentM: 40, minutes: 90 },
      { sport: "ride", count: 1, km: 30, ascentM: 0, minutes: 70 },
    ],
  });
});

test("a baseline needs two weeks, and a first week that began at its end is not one", () => {
  expect(reviewOn(runner(times(2, USUAL)), SUNDAY).baselineKm).toBeNull();
  expect(reviewOn(runner([[5], USUAL, USUAL]), SUNDAY).baselineKm).toBeNull();
  expect(reviewOn(runner([[5], USUAL, USUAL, USUAL]), SUNDAY).baselineKm).toBe(32);
});

test("a dip after a spike is expected", () => {
  expect(reviewOn(after([15, 15, 20], [8, 8]), SUNDAY)).toMatchObject({ flag: "dip", context: "after_spike" });
});

test("a break, missing data or a week in progress is no dip", () => {
  const days = { from: addDays(SUNDAY, -6), to: addDays(SUNDAY, -2) };
  const breaks = [{ id: "b", kind: "away", ...days }];
  expect(reviewOn({ ...after([8]), breaks }, SUNDAY)).toMatchObject({ flag: null, context: "break" });
  expect(reviewOn({ ...after([8]), unknown: [days] }, SUNDAY)).toMatchObject({ flag: null, context: "unknown" });
  expect(reviewOn(after(USUAL), addDays(SUNDAY, -4))).toMatchObject({ flag: null, context: "in_progress", runKm: 6 });
});

test("breaks and return weeks stay out of the baseline", () => {
  const breaks = [{ id: "b", kind: "sick", from: addDays(MONDAY, -42), to: addDays(MONDAY, -36) }];
  expect(reviewOn({ ...after([], [8, 8], [12, 12], USUAL, USUAL, USUAL), breaks }, SUNDAY).baselineKm).toBe(32);
});

test("a lifter is judged on load, also after one jog", () => {
  const history = train(emptyHistory(), addDays(SUNDAY, -15), { km: 3 });
  for (let day = 1; day < 35; day += 2) lift(history, addDays(MONDAY, -day));
  expect(reviewOn(history, SUNDAY)).toMatchObject({ measure: "load", flag: "consistent" });
});

test("the week is held against the plan as sent: done on any day, cancelled, or missed", () => {
  const history = runner();
  const [first, second, third, last] = sendPlan(history, MONDAY).days.filter(({ items }) => items.length > 0);
  perform(history, addDays(first.date, 1), first.items[0]);
  perform(history, last.date, last.items[0]);
  history.verdicts.push({ forDate: second.date, altersPlan: true, planned: second.items });
  expect(reviewOn(history, addDays(MONDAY, 6)).adherence).toEqual({
    plannedKm: 32,
    planned: 4,
    done: 2,
    partlyDone: [],
    open: [],
    cancelled: [{ date: second.date, kind: second.items[0].kind }],
    missed: [{ date: third.date, kind: "easy" }],
  });
});

test.each([
  [[8, 8, 8], "planned_rise"],
  [[8, 8], null],
])("a spike of %j towards a plan of 26 km has the context %s", (week, context) => {
  const history = runner([[5, 5, 10], ...times(4, [4, 4, 4])], { usualWeeklyKm: 30 });
  expect(sendPlan(history, MONDAY).totalKm).toBe(26);
  runWeeks(history, [week], addDays(MONDAY, 7));
  expect(reviewOn(history, addDays(MONDAY, 6))).toMatchObject({ flag: "spike", context });
});
