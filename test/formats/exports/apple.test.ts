import { expect, it } from "vitest";
import { read } from "./read.ts";
import { apple, appleExport, appleHrv } from "./samples.ts";

it("takes the mean of a day's HRV by the date as written", async () => {
  expect((await read(apple)).readings).toEqual([
    { date: "2026-04-13", hrvMs: 52.5, metric: "sdnn", source: "apple-health" },
  ]);
});

it("reads workouts with their own totals, not their intervals'", async () => {
  expect((await read(apple)).recordings).toMatchObject([
    {
      date: "2026-04-13",
      start: "2026-04-14T03:00:00.000Z",
      sport: "run",
      movingS: 1800,
      elapsedS: 2100,
      distanceM: 4828,
      ascentM: 42.5,
      avgHr: 151.2,
      maxHr: 170,
    },
    { sport: "strength", movingS: 3600, distanceM: null },
  ]);
});

it("knows a workout again after the watch is renamed", async () => {
  const [before, after] = [await read(apple), await read(apple.replace('"Watch"', '"Old watch"'))];
  expect(after.recordings[0].identity).toBe(before.recordings[0].identity);
});

it("reports bad records by line, and keeps what came before a cut", async () => {
  const whole = appleExport(
    appleHrv("2026-04-13 03:00:00 +0000", 40, "RMSSD"),
    appleHrv("2026-04-14 03:00:00 +0000", 9000),
    appleHrv("2031-04-14 03:00:00 +0000", 40),
    '<Workout workoutActivityType="HKWorkoutActivityTypeRunning" startDate="soon"/>',
    appleHrv("2026-04-15 03:00:00 +0000", 40),
  );
  const { readings, problems } = await read(whole.slice(0, whole.lastIndexOf("startDate")));
  expect(readings).toMatchObject([{ date: "2026-04-13", metric: "rmssd" }]);
  expect(problems.map((problem) => problem.split(":")[0])).toEqual(["line 5", "line 6", "line 7", "line 8"]);
});
