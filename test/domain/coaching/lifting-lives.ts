import { addDays } from "../../../shared/domain/calendar.ts";
import { dayOn } from "../../../shared/domain/coaching/day/day.ts";
import { shareOfMax } from "../../../shared/domain/lifting/progression/rpe-chart.ts";
import { workoutOf } from "../lifting/lifters.ts";
import { MONDAY, perform, sendPlan, train } from "./histories.ts";

const repsAt = (load: number, max: number): number =>
  Math.max(
    1,
    Array.from({ length: 30 }, (_, at) => shareOfMax({ reps: at + 1 })).filter((share) => share * max >= load).length,
  );

/** Each set goes to its reps, or as far as a max of `maxOf(exerciseId)` allows. Later sets tire by 1% each. */
export function liftAsPrescribed(history, date: string, { name, minutes, exercises }, easing, maxOf) {
  const done = exercises.map(({ exerciseId, sets }) => ({
    exerciseId,
    name: exerciseId,
    sets: sets.map(({ load, unit, reps, repsTo = reps, amrap }, at) => ({
      ...{ load: load ?? 30, unit, bw: false },
      reps: Math.min(amrap ? 30 : repsTo, repsAt(load ?? 30, maxOf(exerciseId) * (1 - 0.01 * at))),
    })),
  }));
  history.training.workouts.push(workoutOf(date, name, done, { easing }));
  train(history, date, { sport: "strength", minutes, effort: 6 });
}

/** Does what each day says, and gives each day as it was seen that morning. */
export function live(history, weeks: number, maxOf, onEvening = (_date: string) => {}) {
  return Array.from({ length: 7 * weeks }, (_, count) => {
    const date = addDays(MONDAY, count);
    Object.assign(history, { today: date, openFrom: date });
    if (count % 7 === 0) sendPlan(history, date);
    const day = dayOn(history, date);
    for (const item of day.items.filter(({ status }) => status === "planned")) {
      if (item.exercises) liftAsPrescribed(history, date, item, day.lifting.easing, (id) => maxOf(id, count / 7));
      else perform(history, date, item);
    }
    history.openFrom = addDays(date, 1);
    onEvening(date);
    return day;
  });
}
