import { expect, test } from "vitest";
import { itemsIn, withGoal } from "./histories.ts";
import { ATHLETES, longestRestAdvice, simulateYear } from "./simulation.ts";

const MAX_DAYS_OF_REST_ADVICE = 7;

test.each([
  ["beginner", 3, 8, 12],
  ["runner30", 4, 22, 40],
  ["runner100", 6, 80, 120],
  ["lifter", 4, 0, 0],
  ["cyclist", 4, 0, 0],
  ["hybrid", 6, 22, 40],
  ["busy", 3, 22, 40],
])("after a year of advice the %s still has %i workouts and %i to %i km", (name, workouts, leastKm, mostKm) => {
  const weeks = simulateYear(ATHLETES[name]());
  const last = weeks.at(-1).sent;
  expect(itemsIn(last)).toHaveLength(workouts);
  expect(last.totalKm).toBeGreaterThanOrEqual(leastKm);
  expect(Math.max(...weeks.map(({ sent }) => sent.totalKm))).toBeLessThanOrEqual(mostKm);
  expect(longestRestAdvice(weeks)).toBeLessThanOrEqual(MAX_DAYS_OF_REST_ADVICE);
});

test.each([
  ["missing nothing", { missShare: 0, hrv: [] }],
  ["keeping quiet about the sickness", { seed: 2, declare: false }],
])("a 30 km runner %s neither runs away nor withers", (_, options) => {
  const weeks = simulateYear(ATHLETES.runner30(), options);
  expect(weeks.at(-1).sent.totalKm).toBeGreaterThanOrEqual(22);
  expect(weeks.at(-1).sent.totalKm).toBeLessThanOrEqual(40);
  expect(longestRestAdvice(weeks)).toBeLessThanOrEqual(MAX_DAYS_OF_REST_ADVICE);
});

test("a year with a marathon in it, beside a programme, builds to the race and comes back to the base", () => {
  const weeks = simulateYear(withGoal(ATHLETES.hybrid(), 42.2, 40), { sickDays: 0 });
  const kms = weeks.map(({ sent }) => sent.totalKm);
  expect(Math.max(...kms.slice(0, 39))).toBeGreaterThanOrEqual(45);
  expect(Math.max(...kms)).toBeLessThanOrEqual(64);
  expect(kms.at(-1)).toBeLessThanOrEqual(40);
  expect(itemsIn(weeks.at(-1).sent, "strength")).toHaveLength(2);
  expect(longestRestAdvice(weeks)).toBeLessThanOrEqual(MAX_DAYS_OF_REST_ADVICE);
});
