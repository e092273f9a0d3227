import * as z from "zod";
import type { Sport } from "../../activity/recording.ts";
import { dateSchema } from "../../calendar.ts";
import { round, sum } from "../../numbers.ts";

export const EASY_ZONE = 2;

export const RUN_KINDS = ["easy", "long", "tempo", "intervals"] as const;
export const CROSS_SPORTS = ["ride", "swim", "row", "hike", "walk", "other"] as const;
export const itemKindSchema = z.enum([...RUN_KINDS, "strength", ...CROSS_SPORTS]);
export type ItemKind = z.infer<typeof itemKindSchema>;

/** The parts of a quality run. With a recovery between each two repeats they add up to its distance. */
const structureSchema = z.object({
  warmupKm: z.number(),
  repeats: z.number().int(),
  repeatKm: z.number(),
  recoveryKm: z.number(),
  cooldownKm: z.number(),
});
export type Structure = z.infer<typeof structureSchema>;

export const planItemSchema = z.object({
  kind: itemKindSchema,
  /** Runs only. */
  km: z.number().optional(),
  minutes: z.number().optional(),
  /** In a quality run, of the repeats. */
  zone: z.number().int().optional(),
  structure: structureSchema.optional(),
  /** The long or quality run whose place an easy one has taken. */
  insteadOf: itemKindSchema.optional(),
  /** The programme's workout. */
  name: z.string().optional(),
  /** `left_out`: the workout has heavy leg lifts, and a rule keeps them off this day. */
  legs: z.enum(["heavy", "left_out"]).optional(),
  /** The share of the usual sets, where it is not all of them. */
  setsPct: z.number().optional(),
});
export type PlanItem = z.infer<typeof planItemSchema>;

/** A rest day has no items. */
export const planDaySchema = z.object({ date: dateSchema, hard: z.boolean(), items: z.array(planItemSchema) });
export type PlanDay = z.infer<typeof planDaySchema>;

export function sportOf({ kind }: Pick<PlanItem, "kind">): Sport {
  return kind === "easy" || kind === "long" || kind === "tempo" || kind === "intervals" ? "run" : kind;
}

export const isQuality = ({ kind }: Pick<PlanItem, "kind">): boolean => kind === "tempo" || kind === "intervals";

export const isHard = (item: PlanItem): boolean => isQuality(item) || item.kind === "long" || item.legs === "heavy";

export const dayWith = (date: string, items: PlanItem[]): PlanDay => ({ date, hard: items.some(isHard), items });

export const itemsOf = (days: readonly PlanDay[]): PlanItem[] => days.flatMap((day) => day.items);

export const kmOf = (items: readonly PlanItem[]): number => round(sum(items.map((item) => item.km ?? 0)), 2);

export const shortestKmIn = (days: readonly PlanDay[]): number =>
  Math.min(...itemsOf(days).flatMap((item) => item.km ?? []));

/** A long or quality run becomes an easy one of `km`. A day without one is given back as it is. */
export function withEasyRuns(day: PlanDay, km: number): PlanDay {
  const isKeyRun = (item: PlanItem): boolean => sportOf(item) === "run" && isHard(item);
  const eased = day.items.map(
    (item): PlanItem => (isKeyRun(item) ? { kind: "easy", km, zone: EASY_ZONE, insteadOf: item.kind } : item),
  );
  return day.items.some(isKeyRun) ? dayWith(day.date, eased) : day;
}

const MINUTES_STEP = 5;

export const plannedMinutes = (minutes: number): number =>
  MINUTES_STEP * Math.max(1, Math.round(minutes / MINUTES_STEP));
