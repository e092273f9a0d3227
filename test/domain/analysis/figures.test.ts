import { describe, expect, test } from "vitest";
import { analyse } from "../../../shared/domain/analysis/analyse.ts";
import { ascentOf } from "../../../shared/domain/analysis/ascent.ts";
import { hasHighDrift } from "../../../shared/domain/analysis/drift.ts";
import { recoveryScoreOf } from "../../../shared/domain/analysis/recovery-score.ts";
import { traceOf } from "../../support/traces.ts";

const analysed = (steps, options) => analyse(traceOf(steps, { lagS: 1, ...options }));
const at = (hr, s, more) => ({ s, hr, mps: 3, ...more });

describe("a steady workout", () => {
  test("drift skips the warm-up and keeps its sign; decoupling and efficiency follow speed per beat", () => {
    expect(analysed([at(100, 300), at(140, 1000), at(150, 1000)])).toMatchObject({
      cardiacDriftBpm: 10,
      paceShiftSPerKm: 0,
      decouplingPct: 6.7,
      metresPerBeat: 1.241,
    });
    expect(analysed([at(150, 1300), at(143, 1000)]).cardiacDriftBpm).toBe(-7);
  });

  test("standing at the end is not the last fifth", () => {
    expect(
      analysed([at(140, 1300), at(146, 1000), at(146, 10, { mps: 0 }), at(90, 400, { mps: 0 })]).cardiacDriftBpm,
    ).toBe(6);
  });

  test("sparse samples weigh by their time", () => {
    const samples = [0, 1, 2, 3, 13, 23].map((atS) => ({ atS, hr: atS < 10 ? 120 : 122 }));
    expect(analyse({ sport: "run", samples, laps: [], distanceM: null, ascentM: null }).hr).toEqual({
      fromBpm: 120,
      seconds: [3, 0, 20],
    });
  });

  test("a few minutes of heart rate give no zones for the whole", () => {
    const trace = traceOf([at(120, 3000)]);
    const withHrUntil = (endS) =>
      analyse({ ...trace, samples: trace.samples.map((s) => (s.atS > endS ? { ...s, hr: undefined } : s)) });
    expect([withHrUntil(300).hr, withHrUntil(900)]).toMatchObject([null, { hr: { fromBpm: 120 }, kind: null }]);
  });

  test("a run has no drift from 20 m of ascent per km; a ride keeps it", () => {
    const trace = traceOf([at(140, 2000)]);
    const driftOf = (more) => analyse({ ...trace, ...more }).cardiacDriftBpm;
    expect([{ ascentM: 119 }, { ascentM: 120 }, { ascentM: 120, sport: "ride" }].map(driftOf)).toEqual([0, null, 0]);
  });

  test("a hilly ride has no figure that rests on its speed", () => {
    const ride = { ...traceOf([at(140, 1300), at(140, 1000, { mps: 14 })], { sport: "ride" }), ascentM: 400 };
    expect(analyse(ride)).toMatchObject({ kind: "steady", decouplingPct: null, metresPerBeat: null });
  });

  test("drift is high above +10 only while the pace holds", () => {
    const isHigh = (hr, mps) => hasHighDrift(analysed([at(140, 1300), at(hr, 1000, { mps })]));
    expect([isHigh(150, 3), isHigh(151, 3), isHigh(151, 3.3)]).toEqual([false, true, false]);
  });
});

test("ascent ignores wander and an altimeter's correction", () => {
  const altitudeAt = (s) => (s < 10 ? 900 : 100) + 2 * Math.sin(s) + Math.min(60, Math.max(0, s - 300) / 5);
  expect(ascentOf(Array.from({ length: 1000 }, (_, atS) => ({ atS, altitudeM: altitudeAt(atS) })))).toBeCloseTo(60, -1);
});

test.each([
  [[3600, 0, 0, 0], 1],
  [[3420, 0, 180, 0], 2],
  [[2880, 0, 720, 0], 3],
  [[1800, 0, 1800, 0], 3],
  [[1799, 0, 1801, 0], 4],
  [[3541, 0, 0, 59], 1],
  [[3540, 0, 0, 60], 3],
  [[3240, 0, 0, 360], 3],
  [[3239, 0, 0, 361], 4],
  [[2879, 0, 0, 721], 5],
  [[5400, 0, 0, 0], 1],
  [[5401, 0, 0, 0], 2],
  [[5401, 0, 0, 60], 4],
])("seconds in zones %j score %d for recovery", (seconds, score) => {
  const recording = { analysis: { hr: { fromBpm: 101, seconds } }, movingS: seconds.reduce((a, b) => a + b) };
  expect(recoveryScoreOf(recording, [102, 103, 104, 105])).toBe(score);
});
