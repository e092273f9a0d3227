import * as z from "zod";
import { jobSchema } from "../athlete/schedule.ts";
import { dateSchema, weekdaySchema } from "../calendar.ts";
import { weightUnitSchema } from "../units.ts";

const phrase = z.string().trim().min(1).max(200);
export const WATTS = { least: 40, most: 600 };
export const wattsSchema = z.number().int().min(WATTS.least).max(WATTS.most);
const weeklyKm = z.number().min(1).max(300);

/** Everything that an approved proposal can do. Nothing here can lift a safety rule of the planner. */
export const actionSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("unavailable_day"), weekday: weekdaySchema }),
  z.object({ kind: z.literal("long_run_day"), weekday: weekdaySchema }),
  z.object({ kind: z.literal("quality_day"), weekday: weekdaySchema }),
  z.object({ kind: z.literal("weekly_cap"), km: weeklyKm }),
  z.object({ kind: z.literal("base_volume"), km: weeklyKm }),
  z.object({ kind: z.literal("personal_hrv_rule") }),
  z.object({ kind: z.literal("trust_rest_days") }),
  z.object({ kind: z.literal("max_hr"), bpm: z.number().int().min(120).max(230) }),
  z.object({ kind: z.literal("ftp"), watts: wattsSchema }),
  /** The programme gives another lift in its place, and in that of its variants. */
  z.object({ kind: z.literal("avoid_exercise"), exerciseId: phrase }),
  /** The first run after `after` is an easy one. */
  z.object({ kind: z.literal("easy_run_next"), after: dateSchema }),
  /** The programme's lines of this lift that have no rule follow the one that fits them. */
  z.object({ kind: z.literal("progression"), exerciseId: phrase }),
  z.object({ kind: z.literal("report_reminder"), job: jobSchema, text: phrase }),
  /** `target` is the id of an exercise or the name of a programme's workout. */
  z.object({ kind: z.literal("workout_reminder"), target: phrase, text: phrase }),
  z.object({ kind: z.literal("snippet"), phrase, expansion: z.string().trim().min(1).max(1000) }),
  z.object({ kind: z.literal("alias"), name: phrase, exerciseId: phrase }),
  z.object({ kind: z.literal("ambiguous_default"), term: phrase, exerciseId: phrase }),
  /** The unit of loads said without one: for one exercise, or for all. */
  z.object({ kind: z.literal("default_unit"), unit: weightUnitSchema, exerciseId: phrase.nullable() }),
  z.object({ kind: z.literal("channel_off"), channelId: phrase }),
  /** Only questions that hold no workout back and guard no number can be forbidden. */
  z.object({ kind: z.literal("no_question"), question: z.enum(["feel", "duration", "details", "rpe", "alias"]) }),
  z.object({
    kind: z.literal("no_workout"),
    workout: z.enum(["run", "quality", "long", "strength", "legs", "ride"]),
    weekday: weekdaySchema,
  }),
]);
export type Action = z.infer<typeof actionSchema>;
export type ActionOf<Kind extends Action["kind"]> = Extract<Action, { kind: Kind }>;

export const learnedSchema = z.object({ proposalId: z.string(), action: actionSchema });
export type Learned = z.infer<typeof learnedSchema>;

/** An athlete's approved actions of one kind, oldest first: where two disagree, the last one holds. */
export function learnedActions<Kind extends Action["kind"]>(
  athlete: { learned: readonly Learned[] },
  kind: Kind,
): ActionOf<Kind>[] {
  return athlete.learned.map(({ action }) => action).filter((action): action is ActionOf<Kind> => action.kind === kind);
}
