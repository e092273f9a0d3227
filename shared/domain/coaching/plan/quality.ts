import { daysBetween, type LocalDate } from "../../calendar.ts";
import { clamp, round } from "../../numbers.ts";
import { type DistanceUnit, toKm } from "../../units.ts";
import type { PlanItem, Structure } from "./days.ts";

/** A shorter run has no room for a warm-up, work and a cool-down. */
export const MIN_QUALITY_KM = 4;

/** Of the part between warm-up and cool-down. */
const MAX_SHARE_OF_WEEK = 0.2;
const WARM_UP = { share: 0.25, minKm: 1, maxKm: 4 };
const TEMPO = { share: 0.5, maxKm: 10, zone: 3 };
export const INTERVALS = { minRepeats: 3, maxRepeats: 8, zone: 4 };
/** The repeat and the jog after it, by the length of the whole run. */
const REPEATS = [
  { fromKm: 11, repeatKm: 1, recoveryKm: 0.4 },
  { fromKm: 7.5, repeatKm: 0.8, recoveryKm: 0.4 },
];
const SHORTEST_REPEAT = { repeatKm: 0.4, recoveryKm: 0.2 };

const ANY_MONDAY = "2001-01-01";

/** Tempo and intervals take turns, week by week. */
export const qualityKindFor = (weekStart: LocalDate): "tempo" | "intervals" =>
  (daysBetween(ANY_MONDAY, weekStart) / 7) % 2 === 0 ? "tempo" : "intervals";

type Work = Omit<Structure, "warmupKm" | "cooldownKm">;

function intervalsIn(km: number, roomKm: number): Work {
  const { repeatKm, recoveryKm } = REPEATS.find(({ fromKm }) => km >= fromKm) ?? SHORTEST_REPEAT;
  const fitting = Math.floor(round((roomKm + recoveryKm) / (repeatKm + recoveryKm), 6));
  return { repeats: clamp(fitting, INTERVALS.minRepeats, INTERVALS.maxRepeats), repeatKm, recoveryKm };
}

/** A quality run of `km` in all; the cool-down takes what the other parts leave. */
export function qualityRun(kind: "tempo" | "intervals", km: number, weekKm: number, unit: DistanceUnit): PlanItem {
  const stepKm = toKm(0.5, unit);
  const inSteps = (length: number): number => round(Math.round(length / stepKm) * stepKm, 3);
  const warmupKm = inSteps(clamp(WARM_UP.share * km, WARM_UP.minKm, WARM_UP.maxKm));
  const work =
    kind === "tempo"
      ? {
          repeats: 1,
          repeatKm: inSteps(Math.min(TEMPO.share * km - stepKm / 2, TEMPO.maxKm, MAX_SHARE_OF_WEEK * weekKm)),
          recoveryKm: 0,
        }
      : intervalsIn(km, Math.min(km - warmupKm - Math.max(WARM_UP.minKm, warmupKm / 2), MAX_SHARE_OF_WEEK * weekKm));
  const cooldownKm = round(km - warmupKm - work.repeats * work.repeatKm - (work.repeats - 1) * work.recoveryKm, 3);
  return {
    kind,
    km,
    zone: kind === "tempo" ? TEMPO.zone : INTERVALS.zone,
    structure: { warmupKm, ...work, cooldownKm },
  };
}
