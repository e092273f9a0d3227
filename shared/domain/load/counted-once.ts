import { mergeRecordings } from "../activity/merge.ts";
import type { Athlete } from "../athlete/athlete.ts";
import { type DateRange, isWithin, type LocalDate, widen } from "../calendar.ts";
import { loadDays } from "./load.ts";
import type { Facts, Training } from "./training.ts";

export type TrainingDays = Pick<Training, "days" | "activities" | "workouts">;

/** Two sources can date one workout a day apart, each by its own idea of the zone. */
export const factsSpanOf = (range: DateRange): DateRange => widen(range, 1);

export function countedOnce(
  athlete: Athlete,
  { workouts, recordings, annotations }: Omit<Facts, "hrv">,
  range: DateRange,
): TrainingDays {
  const activities = mergeRecordings(recordings, annotations);
  const inRange = ({ date }: { date: LocalDate }): boolean => isWithin(date, range);
  return {
    days: loadDays(athlete, activities, workouts).filter(inRange),
    activities: activities.filter(inRange),
    workouts: workouts.filter(inRange),
  };
}
