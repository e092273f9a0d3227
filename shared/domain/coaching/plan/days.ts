import * as z from "zod";
import type { Sport } from "../../activity/recording.ts";
import { dateSchema } from "../../calendar.ts";
import { round, sum } from "../../numbers.ts";
import { paceRangeSchema } from "../../running/fitness.ts";

export const EASY_ZONE = 2;

export const RUN_KINDS = ["easy", "long", "tempo", "intervals", "run_walk", "race"] as const;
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
  /** Of a race, or of a quality run's work. */
  pace: paceRangeSchema.optional(),
  /** Of a run and walk: minutes of running and of walking in turn, after a walk to warm up. */
  steps: z.array(z.number()).optional(),
  /** Of a sport other than running: its long workout, or its one with intervals. */
  focus: z.enum(["long", "intervals"]).optional(),
  /** Of a ride, or of its intervals. */
  watts: z.object({ fromW: z.number(), toW: z.number() }).optional(),
  /** The long or quality run whose place an easy one has taken. */
  insteadOf: itemKindSchema.optional(),
  /** The programme's workout. */
  name: z.string().optional(),
  /** `light`: a rule keeps heavy legs off this day, so those lifts are done light. `left_out`: it has none. */
  legs: z.enum(["heavy", "light", "left_out"]).optional(),
  /** The share of the usual sets, where it is not all of them. */
  setsPct: z.number().optional(),
});
export type PlanItem = z.infer<typeof planItemSchema>;

/** A rest day has no items. */
export const planDaySchema = z.object({ date: dateSchema, hard: z.boolean(), items: z.array(planItemSchema) });
export type PlanDay = z.infer<typeof planDaySchema>;

const isRunKind = (kind: ItemKind): kind is (typeof RUN_KINDS)[number] => RUN_KINDS.some((each) => each === kind);

export const sportOf = ({ kind }: Pick<PlanItem, "kind">): Sport => (isRunKind(kind) ? "run" : kind);

export const isQuality = ({ kind }: Pick<PlanItem, "kind">): boolean => kind === "tempo" || kind === "intervals";

export const isKeyRun = (item: PlanItem): boolean => isQuality(item) || item.kind === "long";

export const isLong = ({ kind, focus }: PlanItem): boolean => kind === "long" || focus === "long";

export const isHard = (item: PlanItem): boolean =>
  isKeyRun(item) || item.kind === "race" || item.legs === "heavy" || item.focus === "intervals";

export const dayWith = (date: string, items: PlanItem[]): PlanDay => ({ date, hard: items.some(isHard), items });

export const itemsOf = (days: readonly PlanDay[]): PlanItem[] => days.flatMap((day) => day.items);

export const kmOf = (items: readonly PlanItem[]): number => round(sum(items.map((item) => item.km ?? 0)), 2);

export const shortestKmIn = (days: readonly PlanDay[]): number =>
  Math.min(...itemsOf(days).flatMap((item) => item.km ?? []));

/** A long or quality run becomes an easy one of `km`. A day without one is given back as it is. */
export function withEasyRuns(day: PlanDay, km: number): PlanDay {
  const eased = day.items.map(
    (item): PlanItem => (isKeyRun(item) ? { kind: "easy", km, zone: EASY_ZONE, insteadOf: item.kind } : item),
  );
  return day.items.some(isKeyRun) ? dayWith(day.date, eased) : day;
}

export const withItems = (
  days: readonly PlanDay[],
  date: string,
  change: (items: PlanItem[]) => PlanItem[],
): PlanDay[] => days.map((day) => (day.date === date ? dayWith(date, change(day.items)) : day));

const MINUTES_STEP = 5;

export const plannedMinutes = (minutes: number): number =>
  MINUTES_STEP * Math.max(1, Math.round(minutes / MINUTES_STEP));
