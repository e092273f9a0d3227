import * as z from "zod";
import type { Athlete } from "../../domain/athlete/athlete.ts";
import { dateSchema } from "../../domain/calendar.ts";
import { foldName } from "../../domain/exercises/folding.ts";
import { learnedActions } from "../../domain/learning/actions.ts";
import { isLifted, linesOf, nextInRotation } from "../../domain/lifting/rotation.ts";
import { advanced, type LiftStanding, liftIn, type Standing } from "../../domain/lifting/standing.ts";
import {
  type LiftSet,
  liftSetSchema,
  type PlannedExercise,
  plannedExerciseSchema,
  type Workout,
} from "../../domain/lifting/workout.ts";
import { unique } from "../../domain/lists.ts";
import { dayIn, latePlan, latestOpenPlan } from "../../domain/logging/target.ts";
import { dayText } from "../../messages/logging/history.ts";
import { spokenSets } from "../../messages/logging/spoken.ts";
import { asReply, plannedLine, type Voice } from "../../messages/logging/voice.ts";
import type { Background } from "./background.ts";

export const nextWorkoutSchema = z.object({
  date: dateSchema,
  /** Null with neither a plan nor a programme. */
  name: z.string().nullable(),
  basis: z.enum(["plan", "open_plan", "rotation"]).nullable(),
  /** The day's lifting is in the log, so this is the workout after it. */
  doneToday: z.boolean(),
  exercises: z.array(
    plannedExerciseSchema.extend({ last: z.object({ date: dateSchema, sets: z.array(liftSetSchema) }).nullable() }),
  ),
  reminders: z.array(z.string()),
  reply: z.string(),
});
export type NextWorkout = z.infer<typeof nextWorkoutSchema>;

export const lastSetsOf = ({ exerciseId, last }: LiftStanding, workout: Workout | null | undefined): LiftSet[] =>
  workout?.exercises.filter((entry) => entry.exerciseId === exerciseId).flatMap(({ sets }) => sets) ?? [last.top];

const standingAfter = ({ standing, recent, date }: Background): Standing =>
  advanced(
    standing,
    recent.filter((workout) => workout.date === date),
  );

type Choice = Pick<NextWorkout, "name" | "basis"> & { lines: PlannedExercise[]; heading: string };

function choose({ say }: Voice, background: Background): Choice {
  const { date, recent, programme } = background;
  const latest = latestOpenPlan(recent);
  const planned = latest?.date === date ? latest : latePlan(recent, date, []);
  if (planned) {
    const [basis, phrase] =
      planned.date === date ? (["plan", say.plans.planned] as const) : (["open_plan", say.plans.stillOpen] as const);
    return {
      name: planned.name,
      basis,
      lines: planned.plan ?? [],
      heading: phrase(planned.name, say.common.day(planned.date)),
    };
  }
  const name = nextInRotation(programme?.rotation ?? [], standingAfter(background).doneNames);
  if (!name) return { name: null, basis: null, lines: [], heading: say.plans.nothingNext };
  return { name, basis: "rotation", lines: linesOf(programme, name), heading: say.plans.nextInRotation(name) };
}

/** The workouts that hold last time's numbers for the next one. */
export function lastTimesFor(voice: Voice, background: Background): string[] {
  const standing = standingAfter(background);
  return unique(
    choose(voice, background).lines.flatMap(({ exerciseId }) => liftIn(standing, exerciseId)?.last.workoutId ?? []),
  );
}

/** The day's plan, else a plan left open, else the rotation's next workout, with last time's numbers for each lift. */
export function nextWorkoutOf(
  athlete: Athlete,
  voice: Voice,
  background: Background,
  lastTimes: readonly (Workout | null)[],
): NextWorkout {
  const { plans } = voice.say;
  const { date } = background;
  const standing = standingAfter(background);
  const { name, basis, lines, heading } = choose(voice, background);
  const exercises = lines.map((line) => {
    const lift = liftIn(standing, line.exerciseId);
    const workout = lastTimes.find((each) => each?.id === lift?.last.workoutId);
    return { ...line, last: lift ? { date: lift.last.date, sets: lastSetsOf(lift, workout) } : null };
  });
  const reminders = unique(
    learnedActions(athlete, "workout_reminder")
      .filter(
        ({ target }) =>
          foldName(target) === foldName(name ?? "") || lines.some(({ exerciseId }) => exerciseId === target),
      )
      .map(({ text }) => text),
  );
  const day = dayIn(background.recent, date);
  const done = day && isLifted(day) ? day : undefined;
  const reply = asReply([
    done && plans.doneToday(done.name),
    (name !== null || !done) && heading,
    ...reminders.map(plans.reminder),
    ...exercises.map(({ last, ...line }) => {
      const before = last
        ? plans.lastTime(spokenSets(voice, last.sets), dayText(voice, last.date, date))
        : plans.firstTime;
      return `${plannedLine(voice, line)} ${before}`;
    }),
  ]);
  return { date, name, basis, doneToday: done !== undefined, exercises, reminders, reply };
}
