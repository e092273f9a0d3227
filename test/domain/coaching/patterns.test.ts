import { expect, test } from "vitest";
import { addDays } from "../../../shared/domain/calendar.ts";
import { patternsOn } from "../../../shared/domain/coaching/patterns.ts";
import { emptyHistory, SUNDAY } from "./histories.ts";

/** Workouts every other day up to Sunday, stored newest first. A number is a steady run's drift. */
function findingsOf(workouts) {
  const history = emptyHistory();
  history.training.activities = workouts.toReversed().map((workout, back) => {
    const {
      sport = "run",
      ascentM = 0,
      ...figures
    } = typeof workout === "number" ? { cardiacDriftBpm: workout } : workout;
    const date = addDays(SUNDAY, -2 * back);
    const analysis = {
      kind: "steady",
      hr: null,
      cardiacDriftBpm: null,
      paceShiftSPerKm: 0,
      metresPerBeat: 1.3,
      ...figures,
    };
    return { date, start: `${date}T07:00:00Z`, sport, distanceM: 10_000, ascentM, movingS: 3000, analysis };
  });
  return patternsOn(history, SUNDAY).findings.map(({ label, sport, values }) => `${label} ${sport} ${values}`);
}

test.each([
  [[4, 7, 9, 13], ["cardiac-drift-high run 4,7,9,13"]],
  [[20, -3, 1, 5, 9], ["cardiac-drift-high run -3,1,5,9"]],
  [[-1, -3, -5, -9], []],
  [[4, 7, 7, 13], []],
  [[4, 7, 9], []],
  [[1, 4, 7, {}, 13], []],
])("drift %j", (drifts, expected) => expect(findingsOf(drifts)).toEqual(expected));

test.each([[{ kind: "interval" }], [{ ascentM: 200 }], [{ paceShiftSPerKm: -31 }], [{ sport: "ride" }]])(
  "a workout with %j is no part of the running series",
  (other) => {
    expect(findingsOf([4, 7, { cardiacDriftBpm: 0, ...other }, 9, 13])).toEqual(["cardiac-drift-high run 4,7,9,13"]);
  },
);

test("falling efficiency is found, and rising is not", () => {
  const rides = [3.4, 3.3, 3.25, 3.1].map((metresPerBeat) => ({ sport: "ride", metresPerBeat }));
  expect(findingsOf(rides)).toEqual(["efficiency-regression ride 3.4,3.3,3.25,3.1"]);
  expect(findingsOf(rides.toReversed())).toEqual([]);
});

test("a rising recovery score is found across steady and interval workouts", () => {
  // Shares of the time at 160 bpm, in zone 3; the rest is at 120.
  const runs = [0, 0.1, 0.3, 0.6].map((share, index) => ({
    kind: index % 2 ? "interval" : "steady",
    hr: { fromBpm: 120, seconds: [3000 * (1 - share), ...Array(39).fill(0), 3000 * share] },
  }));
  expect(findingsOf(runs)).toEqual(["recovery-insufficient run 1,2,3,4"]);
});
