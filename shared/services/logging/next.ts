import * as z from "zod";
import type { Athlete } from "../../domain/athlete/athlete.ts";
import { dateSchema, type LocalDate } from "../../domain/calendar.ts";
import { foldName } from "../../domain/exercises/folding.ts";
import { learnedActions } from "../../domain/learning/actions.ts";
import { isLifted, linesOf, nextInRotation } from "../../domain/lifting/rotation.ts";
import { advanced, type LiftStanding, liftIn } from "../../domain/lifting/standing.ts";
import {
  type LiftSet,
  liftSetSchema,
  type PlannedExercise,
  plannedExerciseSchema,
} from "../../domain/lifting/workout.ts";
import { unique } from "../../domain/lists.ts";
import { dayIn, latePlan, latestOpenPlan } from "../../domain/logging/target.ts";
import { dayText } from "../../messages/logging/history.ts";
import { asReply, plannedLine, setsText, type Voice, voiceFor } from "../../messages/logging/voice.ts";
import { getWorkout } from "../../store/workouts.ts";
import type { CoreDeps } from "../deps.ts";
import { readNames } from "./names.ts";
import { type Background, readBackground } from "./scene.ts";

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

export async function lastSetsOf(
  deps: CoreDeps,
  athleteId: string,
  { exerciseId, last }: LiftStanding,
): Promise<LiftSet[]> {
  const workout = await getWorkout(deps.table, athleteId, last.workoutId);
  return (
    workout?.exercises.filter((entry) => entry.exerciseId === exerciseId).flatMap(({ sets }) => sets) ?? [last.top]
  );
}

type Choice = Pick<NextWorkout, "name" | "basis"> & { lines: PlannedExercise[]; heading: string };

function choose({ say }: Voice, date: LocalDate, { recent, programme }: Background, doneNames: string[]): Choice {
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
  const name = nextInRotation(programme?.rotation ?? [], doneNames);
  if (!name) return { name: null, basis: null, lines: [], heading: say.plans.nothingNext };
  return { name, basis: "rotation", lines: linesOf(programme, name), heading: say.plans.nextInRotation(name) };
}

/** The day's plan, else a plan left open, else the rotation's next workout, with last time's numbers for each lift. */
export async function readNext(deps: CoreDeps, athlete: Athlete, date: LocalDate): Promise<NextWorkout> {
  const [background, names] = await Promise.all([readBackground(deps, athlete.id, date), readNames(deps, athlete)]);
  const voice = voiceFor(athlete, names);
  const { plans } = voice.say;
  const standing = advanced(
    background.standing,
    background.recent.filter((workout) => workout.date === date),
  );
  const { name, basis, lines, heading } = choose(voice, date, background, standing.doneNames);
  const exercises = await Promise.all(
    lines.map(async (line) => {
      const lift = liftIn(standing, line.exerciseId);
      return { ...line, last: lift ? { date: lift.last.date, sets: await lastSetsOf(deps, athlete.id, lift) } : null };
    }),
  );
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
        ? plans.lastTime(setsText(voice, last.sets), dayText(voice, last.date, date))
        : plans.firstTime;
      return `${plannedLine(voice, line)} ${before}`;
    }),
  ]);
  return { date, name, basis, doneToday: done !== undefined, exercises, reminders, reply };
}
