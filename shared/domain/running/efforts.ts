import type { LocalDate } from "../calendar.ts";
import type { TrainingDays } from "../load/counted-once.ts";
import type { LoadEntry } from "../load/training.ts";
import { vdotOf } from "./vdot.ts";

/** The world records are about 85, so anything above was a ride, a car or a slip of the tongue. */
const HIGHEST_VDOT = 86;

/** A timed distance: a whole run, or the fastest stretch of a recording. */
export interface Effort {
  date: LocalDate;
  km: number;
  timeS: number;
  isStretch: boolean;
  /** The run that it is, or is part of. */
  run: LoadEntry;
  /** What rests on it may be kept no longer than Strava's data. */
  fromStrava: boolean;
}

export const paceOf = ({ km, timeS }: Pick<Effort, "km" | "timeS">): number => timeS / km;

/** Oldest first. */
export function effortsIn({ days, activities }: Pick<TrainingDays, "days" | "activities">): Effort[] {
  const recorded = new Map(activities.map((activity) => [activity.id, activity]));
  return days.flatMap(({ date, entries }) =>
    entries.flatMap((run) => {
      if (run.sport !== "run" || !run.km || run.minutesEstimated) return [];
      const activity = recorded.get(run.activityId ?? "");
      const stretches = activity?.members.find(({ analysis }) => analysis?.stretches)?.analysis?.stretches;
      const whole = { km: run.km, timeS: Math.round(60 * run.minutes), isStretch: false };
      return [whole, ...(stretches ?? []).map((stretch) => ({ ...stretch, isStretch: true }))]
        .filter(({ km, timeS }) => vdotOf(km, timeS) <= HIGHEST_VDOT)
        .map((effort) => ({ ...effort, date, run, fromStrava: activity?.sources.includes("strava") ?? false }));
    }),
  );
}
