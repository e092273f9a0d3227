import type { LocalDate } from "../../calendar.ts";
import type { Exercise } from "../../exercises/exercise.ts";
import { isLifted, linesOf, nextInRotation } from "../../lifting/rotation.ts";
import { type Workout, workingSets } from "../../lifting/workout.ts";
import { clamp } from "../../numbers.ts";
import type { History } from "../history.ts";
import { type PlanItem, plannedMinutes } from "./days.ts";
import type { SportHabit } from "./habit.ts";

const LEG_MUSCLES = new Set(["quads", "glutes", "hamstrings"]);
/** For an athlete who has a programme and no habit yet. */
const PROGRAMME_DAYS = { min: 2, max: 4 };
const RECENT_WORKOUTS = 12;
const DEFAULT_MINUTES = 45;
/** A first try of the log, with a set or two, is no habit of five-minute workouts. */
const MIN_MINUTES = 20;

/** A loaded lift for several muscles, the thighs or hips among them: squats and deadlifts, but no leg curl. */
export const isHeavyLegLift = ({ muscles, bodyweight }: Pick<Exercise, "muscles" | "bodyweight">): boolean =>
  !bodyweight && muscles.length > 1 && muscles.some((muscle) => LEG_MUSCLES.has(muscle));

const hasHeavyLegs = ({ heavyLegLifts }: History, { exercises }: Workout): boolean =>
  exercises.some((entry) => heavyLegLifts.has(entry.exerciseId) && workingSets(entry).length > 0);

export const trainedLegsOn = (history: History, date: LocalDate): boolean =>
  history.training.workouts.some((each) => each.date === date && isLifted(each) && hasHeavyLegs(history, each));

function liftingDaysOf({ athlete, programme }: History, habit: SportHabit | undefined): number {
  const rotationLength = programme?.rotation.length ?? 0;
  const forProgramme = rotationLength > 0 ? clamp(rotationLength, PROGRAMME_DAYS.min, PROGRAMME_DAYS.max) : 0;
  return athlete.liftingDays.length || habit?.days || forProgramme;
}

function fromRotation({ programme, heavyLegLifts }: History, before: Workout[], count: number): Partial<PlanItem>[] {
  const done = before.map(({ name }) => name);
  return Array.from({ length: count }, () => {
    const name = nextInRotation(programme?.rotation ?? [], done) ?? "";
    done.push(name);
    const hasLegs = linesOf(programme, name).some(({ exerciseId }) => heavyLegLifts.has(exerciseId));
    return hasLegs ? { name, legs: "heavy" } : { name };
  });
}

/** With no programme, as many of the days have heavy legs as have had lately, spread over the week. */
function fromHabit(history: History, before: Workout[], count: number): Partial<PlanItem>[] {
  const recent = before.slice(-RECENT_WORKOUTS);
  const share = recent.filter((workout) => hasHeavyLegs(history, workout)).length / (recent.length || 1);
  const legDays = Math.max(1, Math.round(share * count));
  return Array.from({ length: count }, (_, index) =>
    share === 0 ? {} : { legs: (index * legDays) % count < legDays ? "heavy" : "left_out" },
  );
}

/** The week's lifting in order, at `share` of the usual sets. */
export function liftingFor(
  history: History,
  weekStart: LocalDate,
  habit: SportHabit | undefined,
  share: number,
): PlanItem[] {
  const before = history.training.workouts.filter((workout) => workout.date < weekStart && isLifted(workout));
  const source = history.programme?.rotation.length ? fromRotation : fromHabit;
  return source(history, before, liftingDaysOf(history, habit)).map((workout) => ({
    kind: "strength",
    minutes: plannedMinutes(Math.max(MIN_MINUTES, habit?.minutes ?? DEFAULT_MINUTES) * share),
    ...workout,
    ...(share < 1 && { setsPct: 10 * Math.round(10 * share) }),
  }));
}
