import {
  addDays,
  datesIn,
  daysBetween,
  daysEnding,
  epochMsAt,
  type LocalDate,
  type Weekday,
  weekdayOf,
} from "../../shared/domain/calendar.ts";
import type { DemoRun } from "./tcx.ts";

const WEEKS = 12;
/** Volume by week, oldest first: three weeks of building and a lighter one, three times over. */
const WEEK_SCALE = [0.85, 0.9, 0.95, 0.8, 0.95, 1, 1.05, 0.85, 1, 1.05, 1.1, 1.1];
/** The last steady runs drift more and more, so that the weekly check has something to find. */
const FINAL_DRIFTS_BPM = [4, 7, 9, 13];

const RUNS: Partial<Record<Weekday, Pick<DemoRun, "minutes" | "hasRepeats">>> = {
  tuesday: { minutes: 45, hasRepeats: true },
  thursday: { minutes: 42, hasRepeats: false },
  sunday: { minutes: 80, hasRepeats: false },
};

export const DEMO_PROGRAMME = {
  rotation: ["Upper A", "Lower A"],
  usesRpe: false,
  workouts: {
    "Upper A": ["Bench Press: 3x5 @80", "Barbell Row: 3x8 @65", "Pull-up: 3x8"],
    "Lower A": ["Back Squat: 3x5 @105", "Romanian Deadlift: 3x8 @85"],
  },
};

export interface DemoTraining {
  runs: DemoRun[];
  dictations: { date: LocalDate; text: string }[];
  hrvCsv: string;
}

/** From -1 to 1, irregular but the same on every run. */
const wobble = (seed: number): number => (Math.sin(seed * 1.7) + Math.sin(seed * 0.61 + 2)) / 2;

function dictationFor(isUpper: boolean, week: number): string {
  const addedKg = 2.5 * Math.floor(week / 2);
  return isUpper
    ? `Bench press ${67.5 + addedKg} for 5, three sets. Barbell row ${52.5 + addedKg} for 8, three sets. Pull-ups 8, 7, 6. Took 50 minutes, feel 4.`
    : `Squats ${92.5 + addedKg} for 5, three sets, then Romanian deadlift ${72.5 + addedKg} for 8, three sets. Took 45 minutes, feel 4.`;
}

/** Twelve weeks of running and lifting that end yesterday, and HRV up to this morning. */
export function demoTraining(today: LocalDate, timezone: string): DemoTraining {
  const span = daysEnding(addDays(today, -1), WEEKS * 7);
  const dates = datesIn(span);
  const weekOf = (date: LocalDate): number => Math.floor(daysBetween(span.from, date) / 7);

  const runs = dates.flatMap((date, day): DemoRun[] => {
    const run = RUNS[weekdayOf(date)];
    if (!run) return [];
    const minutes = Math.round(run.minutes * (WEEK_SCALE[weekOf(date)] ?? 1));
    const driftBpm = Math.round(4 + 3 * wobble(day));
    return [
      {
        ...run,
        minutes,
        driftBpm,
        startMs: epochMsAt(date, "07:15", timezone),
        speedMps: 2.85 + 0.08 * wobble(day + 1),
      },
    ];
  });
  const lastSteady = runs.filter((run) => !run.hasRepeats).slice(-FINAL_DRIFTS_BPM.length);
  const readings = [...dates, today].map((date, day) => `${date},${Math.round(58 + 6 * wobble(day))}`);

  return {
    runs: runs.map((run) => ({ ...run, driftBpm: FINAL_DRIFTS_BPM[lastSteady.indexOf(run)] ?? run.driftBpm })),
    dictations: dates
      .filter((date) => ["monday", "friday"].includes(weekdayOf(date)))
      .map((date, index) => ({ date, text: dictationFor(index % 2 === 0, weekOf(date)) })),
    hrvCsv: ["date,hrv_ms", ...readings].join("\n"),
  };
}
