import type { Athlete } from "../athlete/athlete.ts";
import { YOUNGEST_YEARS } from "../athlete/athlete.ts";
import type { LocalDate } from "../calendar.ts";
import { learnedActions } from "../learning/actions.ts";
import type { HrHistogram } from "./recording.ts";

const ZONE_STARTS_PCT_OF_MAX = [72, 82, 87, 92];
const DEFAULT_MAX_HR = 190;

export type HeartProfile = Pick<Athlete, "maxHr" | "birthYear" | "zoneStartsBpm" | "learned">;

// Tanaka, Monahan and Seals (2001).
const maxHrForAge = (years: number): number => Math.round(208 - 0.7 * years);

export function maxHrOf(athlete: HeartProfile, date: LocalDate): number {
  const years = Number(date.slice(0, 4)) - (athlete.birthYear ?? Infinity);
  const fromAge = years >= YOUNGEST_YEARS ? maxHrForAge(years) : null;
  const own = athlete.maxHr ?? fromAge ?? DEFAULT_MAX_HR;
  return Math.max(own, learnedActions(athlete, "max_hr").at(-1)?.bpm ?? 0);
}

/** The heart rates at which zones 2 to 5 begin. */
export const zoneStartsOf = (athlete: HeartProfile, date: LocalDate): number[] =>
  athlete.zoneStartsBpm ?? ZONE_STARTS_PCT_OF_MAX.map((pct) => (maxHrOf(athlete, date) * pct) / 100);

/** 1 to 5. */
export const zoneOf = (bpm: number, zoneStartsBpm: readonly number[]): number =>
  1 + zoneStartsBpm.filter((start) => bpm >= start).length;

/** Five numbers, zone 1 first. */
export function secondsInZones({ fromBpm, seconds }: HrHistogram, zoneStartsBpm: readonly number[]): number[] {
  const zones = [0, 0, 0, 0, 0];
  seconds.forEach((time, offset) => {
    const index = zoneOf(fromBpm + offset, zoneStartsBpm) - 1;
    zones[index] = (zones[index] ?? 0) + time;
  });
  return zones;
}
