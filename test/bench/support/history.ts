import { analyse } from "../../../shared/domain/analysis/analyse.ts";
import { addDays, datesIn, daysEnding, weekdayOf } from "../../../shared/domain/calendar.ts";
import { saveRecording } from "../../../shared/services/facts/recordings.ts";
import { saveHrvReading } from "../../../shared/store/hrv.ts";
import type { Spotter, TestAthlete } from "../../support/spotter.ts";
import { evenRun } from "../../support/watch-files.ts";

const RUN_DAYS = ["tuesday", "thursday", "saturday", "sunday"];
const LIFT_DAYS = ["monday", "wednesday", "friday"];
const LIFTS = ["Squat (Barbell)", "Bench Press (Barbell)", "Deadlift (Barbell)", "Lat Pulldown (Cable)"];

/** Four runs, three lifting workouts and seven HRV readings a week, ending the day before `today`. */
export async function addHistory(spotter: Spotter, me: TestAthlete, today: string, days: number) {
  const [athlete, analysis] = [await me.stored(), analyse(evenRun(50, 5))];
  const rows = ["Date,Workout Name,Duration,Exercise Name,Set Order,Weight,Reps"];
  for (const date of datesIn(daysEnding(addDays(today, -1), days))) {
    await saveHrvReading(spotter.deps.table, me.id, { date, hrvMs: 55, metric: "rmssd", source: "file" }, null);
    if (LIFT_DAYS.includes(weekdayOf(date))) {
      for (const lift of LIFTS) rows.push(...[1, 2, 3].map((set) => `${date} 18:00:00,Gym,50m,${lift},${set},80,5`));
    }
    if (!RUN_DAYS.includes(weekdayOf(date))) continue;
    const run = {
      source: "fit",
      sport: "run",
      elapsedS: 3000,
      movingS: 3000,
      distanceM: 9000,
      ascentM: 20,
      avgHr: 138,
      maxHr: 150,
    };
    await saveRecording(spotter.deps, athlete, { ...run, identity: date, start: `${date}T07:00:00.000Z`, analysis });
  }
  await me.post("/v1/uploads", rows.join("\n"));
  await spotter.settle();
  await spotter.advance(60_000);
}
