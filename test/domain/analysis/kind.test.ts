import { describe, expect, test } from "vitest";
import { analyse } from "../../../shared/domain/analysis/analyse.ts";
import { repeat, traceOf } from "../../support/traces.ts";

const easy = (s) => ({ s, mps: 2.9, hr: 138 });
const fast = (s, mps = 4.2) => ({ s, mps, hr: 176 });
const jog = (s) => ({ s, mps: 2.4, hr: 130 });
const walk = (s) => ({ s, mps: 1.4, hr: 110 });
const stand = (s, paused = false) => ({ s, mps: 0, hr: 100, paused });
const session = (...steps) => [easy(600), ...steps.flat(), easy(480)];
const pedal = (s, watts, mps = 8, grade = 0) => ({ s, watts, mps, grade, hr: 90 + watts / 3.6 });
const ride = { sport: "ride" };

/** The same workout through several watches: clean and noisy, every second and "smart". */
const kindsOf = (steps, options) =>
  [1, 2, 3, 4].map(
    (seed) => analyse(traceOf(steps, { seed, noise: 0.02 * seed, everyS: [1, 6, 1, 3][seed - 1], ...options })).kind,
  );

describe("steady or interval", () => {
  test.each([
    ["400s with a jog", session(repeat(8, fast(90), jog(90)))],
    ["three cruise intervals", session(repeat(3, fast(480, 3.7), easy(120)))],
    ["kilometres with no warm-up recorded", repeat(5, fast(240), jog(100))],
    ["30/30s", session(repeat(12, fast(30, 4.6), jog(30)))],
    ["a pyramid", session([60, 120, 240, 120, 60].flatMap((s) => [fast(s), jog(120)]))],
    ["repeats with standing rests", session(repeat(5, fast(180), stand(90)))],
    ["repeats with the watch paused between", session(repeat(5, fast(180), stand(90, true)))],
    [
      "hill repeats marked by laps",
      session(repeat(6, { ...fast(90, 2.7), grade: 0.08 }, { ...jog(100), grade: -0.08 })),
      { laps: true },
    ],
    ["4 x 8 on a trainer", [pedal(600, 150), ...repeat(4, pedal(480, 280), pedal(180, 130))], ride],
    ["sprints on a bike", [pedal(900, 150), ...repeat(8, pedal(40, 420), pedal(80, 120))], ride],
    [
      "a gym bike with only a strap",
      [{ s: 400, hr: 120 }, ...repeat(5, { s: 180, hr: 170 }, { s: 120, hr: 120 })],
      ride,
    ],
  ])("interval: %s", (_, steps, options) => {
    expect(kindsOf(steps, options)).toEqual(Array(4).fill("interval"));
  });

  const rolling = repeat(6, { s: 200, mps: 2.3, hr: 160, grade: 0.06 }, { s: 130, mps: 3.6, hr: 135, grade: -0.06 });

  test.each([
    ["an even run", [easy(2400)]],
    ["traffic lights at even spacing", repeat(8, easy(300), stand(45))],
    ["traffic lights with auto-pause", repeat(8, easy(240), stand(60, true))],
    ["a few walking breaks", [easy(500), walk(60), easy(900), walk(120), easy(300), walk(40), easy(700)]],
    ["a tempo run broken by crossings", session(fast(500, 3.7), stand(30), fast(200, 3.7), stand(50), fast(700, 3.7))],
    ["two efforts", session(repeat(2, fast(300), jog(180)))],
    ["a progression", [2.6, 2.9, 3.2, 3.5, 3.8].map((mps) => ({ s: 480, mps, hr: mps * 45 })), { laps: true }],
    ["rolling hills", rolling],
    ["rolling hills by bike", repeat(6, pedal(300, 260, 4, 0.06), pedal(120, 60, 12, -0.05)), ride],
    ["a commute", [200, 90, 340, 150, 420, 110, 260].flatMap((s) => [pedal(s, 170), pedal(40, 0, 0)]), ride],
  ])("steady: %s", (_, steps, options) => {
    expect(kindsOf(steps, options)).toEqual(Array(4).fill("steady"));
  });

  test("automatic laps that happen to follow the hills are not intervals", () => {
    const trace = traceOf(rolling, { laps: true });
    expect(analyse({ ...trace, laps: trace.laps.map((lap) => ({ ...lap, automatic: true })) }).kind).toBe("steady");
  });

  test("only runs and rides of twenty minutes with heart rate are judged", () => {
    const run = traceOf([easy(1200)]);
    const withoutHr = { ...run, samples: run.samples.map((sample) => ({ ...sample, hr: undefined })) };
    const traces = [run, traceOf([easy(1100)]), { ...run, sport: "hike" }, withoutHr];
    expect(traces.map((trace) => analyse(trace).kind)).toEqual(["steady", null, null, null]);
  });
});
