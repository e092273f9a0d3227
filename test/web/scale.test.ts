import fc from "fast-check";
import { expect, it } from "vitest";
import { dateTicks, valueScale } from "../../functions/api/web/charts/scale.ts";

it("puts any values inside a plot with a few ticks", () => {
  const value = fc.integer({ min: -5000, max: 2_000_000 }).map((hundredths) => hundredths / 100);
  fc.assert(
    fc.property(fc.array(value, { minLength: 1, maxLength: 5 }), (values) => {
      const { ticks, y } = valueScale(values);
      expect(new Set(ticks).size).toBe(ticks.length);
      expect(ticks.length).toBeGreaterThanOrEqual(2);
      expect(ticks.length).toBeLessThanOrEqual(6);
      expect(values.map(y).filter((position) => !(position >= 0 && position <= 100))).toEqual([]);
    }),
  );
});

it("chooses round values, and dates that fit a phone", () => {
  expect(valueScale([0, 1730]).ticks).toEqual([0, 500, 1000, 1500, 2000]);
  expect(valueScale([0.8, 1.5]).ticks).toEqual([0.8, 1, 1.2, 1.4, 1.6]);
  expect(dateTicks({ from: "2026-03-16", to: "2026-06-07" })).toEqual([
    "2026-03-16",
    "2026-04-06",
    "2026-04-27",
    "2026-05-18",
  ]);
  expect(dateTicks({ from: "2025-06-09", to: "2026-06-07" })).toEqual([
    "2025-07-01",
    "2025-10-01",
    "2026-01-01",
    "2026-04-01",
  ]);
});
