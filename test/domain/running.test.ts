import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { analyse } from "../../shared/domain/analysis/analyse.ts";
import { addDays } from "../../shared/domain/calendar.ts";
import { bestsIn, isNewIn, recordsIn } from "../../shared/domain/running/bests.ts";
import { effortsIn } from "../../shared/domain/running/efforts.ts";
import { fitnessOn, paceAt, predictionAt } from "../../shared/domain/running/fitness.ts";
import { raceTimeSAt, vdotOf } from "../../shared/domain/running/vdot.ts";
import { emptyHistory, MONDAY, runner, train } from "./coaching/histories.ts";

const seconds = (clock: string) => clock.split(":").reduce((total, part) => 60 * total + Number(part), 0);

// Daniels' Running Formula, third edition: four races, threshold pace per km, and interval pace per 400 m.
test.each([
  [30, "30:40 63:46 2:21:04 4:49:17 6:24 2:22"],
  [40, "24:08 50:03 1:50:59 3:49:45 5:06 1:52"],
  [50, "19:57 41:21 1:31:35 3:10:49 4:15 1:33"],
  [60, "17:03 35:22 1:18:09 2:43:25 3:40 1:21"],
])("VDOT %i gives the published row", (vdot, row) => {
  const published = row.split(" ").map(seconds);
  for (const [at, km] of [5, 10, 21.1, 42.2].entries())
    expect(Math.abs(predictionAt({ vdot }, km).timeS / published[at] - 1)).toBeLessThan(0.002);
  expect(Math.abs(paceAt({ vdot }, "threshold") - published[4])).toBeLessThanOrEqual(1);
  expect(Math.abs(0.4 * paceAt({ vdot }, "interval") - published[5])).toBeLessThanOrEqual(1);
});

test("a predicted time gives back its VDOT", () => {
  fc.assert(
    fc.property(fc.integer({ min: 20, max: 85 }), fc.constantFrom(1.5, 5, 15, 42.2), (vdot, km) => {
      expect(vdotOf(km, raceTimeSAt(vdot, km))).toBeCloseTo(vdot, 2);
    }),
  );
});

describe("what paces rest on", () => {
  const basisAfter = (run, daysAgo = 0) =>
    fitnessOn(train(runner(), addDays(MONDAY, -daysAgo), run).training, MONDAY)?.basis.timeS;

  test.each([
    ["a run rated hard", { km: 5, minutes: 27, effort: 8 }, 1620],
    ["a race", { km: 5, minutes: 27, race: true }, 1620],
    ["an unrated run far faster than usual", { km: 5, minutes: 24, basis: "sport" }, 1440],
    ["nothing, when that run was rated easy", { km: 5, minutes: 24, effort: 3 }, undefined],
    ["nothing, under 1.5 km", { km: 1, minutes: 3.5, effort: 10 }, undefined],
    ["nothing, beyond the world record", { km: 20, minutes: 45, effort: 9 }, undefined],
    ["nothing, when nobody timed it", { km: 5, minutes: 25, effort: 9, minutesEstimated: true }, undefined],
  ])("%s", (_, run, timeS) => expect(basisAfter(run)).toBe(timeS));

  test("an effort counts for 120 days", () => {
    expect([119, 120].map((days) => basisAfter({ km: 5, minutes: 22, effort: 9 }, days))).toEqual([1320, undefined]);
  });
});

describe("records", () => {
  const recordsAfter = (...runs) => {
    const history = emptyHistory();
    for (const [day, [km, minutes]] of runs.entries())
      train(history, addDays(MONDAY, day + 1 - runs.length), { km, minutes });
    const records = recordsIn(effortsIn(history.training), isNewIn({ from: MONDAY, to: MONDAY }));
    return records.map(({ distanceKm, timeS, previous }) => [distanceKm, timeS, previous.timeS]);
  };

  test.each([
    [
      "a faster one is",
      [
        [5, 26],
        [5, 25],
      ],
      [[5, 1500, 1560]],
    ],
    [
      "one a little longer counts at its pace",
      [
        [5, 26],
        [5.2, 26],
      ],
      [[5, 1500, 1560]],
    ],
    ["the first is none", [[5, 25]], []],
    [
      "an equal one is none",
      [
        [5, 25],
        [5, 25],
      ],
      [],
    ],
    [
      "one slower than a longer run is none",
      [
        [5, 30],
        [8, 38],
        [5, 25],
      ],
      [],
    ],
  ])("%s", (_, runs, records) => expect(recordsAfter(...runs)).toEqual(records));

  test("a distance that was never run has no best", () => {
    expect(bestsIn(effortsIn(runner().training))).toEqual([]);
  });
});

describe("a recording's samples", () => {
  const traceOf = (sport, lengthS, sampleAt) => {
    let distanceM = 0;
    const samples = Array.from({ length: lengthS + 1 }, (_, atS) => {
      const { mps = 0, ...rest } = sampleAt(atS);
      distanceM += atS > 0 ? mps : 0;
      return { atS, distanceM, ...rest };
    });
    return analyse({ sport, samples, laps: [], distanceM, ascentM: 0 });
  };
  const kmTime = (sampleAt) => traceOf("run", 1500, sampleAt).stretches[0].timeS;

  test.each([
    ["is found within the run", (atS) => ({ mps: atS > 600 && atS <= 900 ? 4 : 2.5 }), 250],
    ["takes nothing from a jump of the GPS", (atS) => ({ mps: atS === 700 ? 300 : 2.5 }), 400],
    ["counts the time of a rest", (atS) => ({ mps: atS % 375 < 200 ? 4 : 0 }), 425],
    ["is not the one downhill", (atS) => ({ mps: atS <= 250 ? 4 : 2.5, altitudeM: Math.max(0, 250 - atS) }), 388],
  ])("the fastest kilometre %s", (_, sampleAt, timeS) =>
    expect(Math.abs(kmTime(sampleAt) - timeS)).toBeLessThanOrEqual(1),
  );

  test("normalised power is the average of an even ride, and above that of an uneven one", () => {
    expect(traceOf("ride", 1800, () => ({ powerW: 200 })).power).toEqual({
      averageW: 200,
      normalisedW: 200,
      best20MinW: 200,
    });
    const { averageW, normalisedW } = traceOf("ride", 3600, (atS) => ({ powerW: atS % 600 < 300 ? 300 : 100 })).power;
    expect([averageW, Math.abs(normalisedW - ((300 ** 4 + 100 ** 4) / 2) ** 0.25) < 4]).toEqual([200, true]);
  });
});
