import type { LocalDate } from "../../calendar.ts";
import { daysBetween, WEEKDAYS } from "../../calendar.ts";
import { isHeavyLegLift } from "../../exercises/exercise.ts";
import { linesOf } from "../../lifting/programme.ts";
import { doneNamesOf, type Lifter } from "../../lifting/progression/prescription.ts";
import { TEMPLATES } from "../../lifting/progression/templates.ts";
import { isLifted, nextInRotation } from "../../lifting/rotation.ts";
import { type Easing, type Workout, workingSets } from "../../lifting/workout.ts";
import { clamp } from "../../numbers.ts";
import type { History } from "../history.ts";
import { lifterOn } from "../history.ts";
import { type PlanItem, plannedMinutes } from "./days.ts";
import type { SportHabit } from "./habit.ts";
import type { Outlook } from "./outlook.ts";

/** For an athlete who has a programme and no habit yet. */
const PROGRAMME_DAYS = { min: 2, max: 4 };
const RECENT_WORKOUTS = 12;
const DEFAULT_MINUTES = 45;
/** A first try of the log, with a set or two, is no habit of five-minute workouts. */
const MIN_MINUTES = 20;

const hasHeavyLegs = ({ names }: History, { exercises }: Workout): boolean =>
  exercises.some((entry) => isHeavyLegLift(names.byId(entry.exerciseId)) && workingSets(entry).length > 0);

export const trainedLegsOn = (history: History, date: LocalDate): boolean =>
  history.training.workouts.some((each) => each.date === date && isLifted(each) && hasHeavyLegs(history, each));

function liftingDaysOf({ athlete, programme }: History, habit: SportHabit | undefined): number {
  const rotationLength = programme?.rotation.length ?? 0;
  const forProgramme = rotationLength > 0 ? clamp(rotationLength, PROGRAMME_DAYS.min, PROGRAMME_DAYS.max) : 0;
  const ofTemplate = programme?.template && TEMPLATES[programme.template].daysPerWeek;
  return athlete.liftingDays.length || ofTemplate || habit?.days || forProgramme;
}

const legLiftsOf = ({ programme, names }: History, name: string | undefined): string[] =>
  linesOf(programme, name).flatMap(({ exerciseId }) => (isHeavyLegLift(names.byId(exerciseId)) ? exerciseId : []));

/** The item as that workout of the programme. Legs that a rule has made light stay light. */
export function asWorkout(history: History, { legs = "heavy", ...item }: PlanItem, name: string): PlanItem {
  const hasLegs = legLiftsOf(history, name).length > 0;
  return { ...item, name, ...(hasLegs && { legs: legs === "heavy" ? legs : "light" }) };
}

/** The programme's workouts that follow those done. */
export function namesAfter({ programme }: History, done: readonly string[], count: number): string[] {
  const names: string[] = [];
  while (names.length < count) names.push(nextInRotation(programme?.rotation ?? [], [...done, ...names]) ?? "");
  return names;
}

/** One whole turn of the rotation, the next workout first. */
export const comingNames = (history: History, lifter: Lifter): string[] =>
  namesAfter(history, doneNamesOf(lifter), history.programme?.rotation.length ?? 0);

/** The day of the week, from 0, on which someone new to lifting starts their programme. Undefined in any other week. */
export function startDayOf({ history: { programme }, weekStart, habit }: Outlook): number | undefined {
  const day = programme?.from && !habit.sports.has("strength") ? daysBetween(weekStart, programme.from) : -1;
  return day >= 0 ? Math.min(day, WEEKDAYS.length) : undefined;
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
export function liftingFor(outlook: Outlook, share: number): PlanItem[] {
  const { history, weekStart, liftsToCome } = outlook;
  const habit = outlook.habit.sports.get("strength");
  const count = Math.ceil(liftingDaysOf(history, habit) * (1 - (startDayOf(outlook) ?? 0) / WEEKDAYS.length));
  const item: PlanItem = {
    kind: "strength",
    minutes: plannedMinutes(Math.max(MIN_MINUTES, habit?.minutes ?? DEFAULT_MINUTES) * share),
    ...(share < 1 && { setsPct: 10 * Math.round(10 * share) }),
  };
  if (history.programme?.rotation.length) {
    const names = namesAfter(history, doneNamesOf(lifterOn(history, weekStart)), liftsToCome + count);
    return names.slice(liftsToCome).map((name) => asWorkout(history, item, name));
  }
  const before = history.training.workouts.filter((workout) => workout.date < weekStart && isLifted(workout));
  return fromHabit(history, before, count).map((legs) => ({ ...item, ...legs }));
}

export function easingOf(history: History, { setsPct, legs, name }: Partial<PlanItem>): Easing | undefined {
  if (legs === "light") return { setsPct, lightLifts: legLiftsOf(history, name) };
  return setsPct === undefined ? undefined : { setsPct };
}
