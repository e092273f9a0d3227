import { expect, it } from "vitest";
import { splitsOf } from "../../../shared/domain/analysis/splits.ts";

it("times each kilometre and mile and what is left, without the pauses", () => {
  const samples = [
    { atS: 0, distanceM: 0 },
    { atS: 450, distanceM: 1500 },
    { atS: 750, distanceM: 1500, paused: true },
    { atS: 800 },
    { atS: 990, distanceM: 2500 },
  ];
  expect(splitsOf(samples)).toEqual({ distanceM: 2500, kmS: [300, 270, 120], miS: [476, 214] });
  expect([
    splitsOf([]),
    splitsOf([
      { atS: 0, distanceM: 0 },
      { atS: 200, distanceM: 900 },
    ]),
  ]).toEqual([undefined, undefined]);
});
