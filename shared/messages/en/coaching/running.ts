import { HALF_MARATHON_KM, MARATHON_KM, MILE_KM } from "../../../domain/running/distances.ts";
import type { DistanceUnit } from "../../../domain/units.ts";

const NAMES = new Map([
  [MILE_KM, "mile"],
  [HALF_MARATHON_KM, "half marathon"],
  [MARATHON_KM, "marathon"],
]);

export const running = {
  distance: (km: number): string => NAMES.get(km) ?? `${km} km`,
  pace: (fastest: string, slowest: string, unit: DistanceUnit): string =>
    `${fastest} to ${slowest} per ${unit === "km" ? "km" : "mile"}`,
  between: (fastest: string, slowest: string): string => `${fastest} to ${slowest}`,
  paces: { easy: "Easy", marathon: "Marathon pace", tempo: "Tempo", intervals: "Intervals" },
  predictions: (times: readonly string[]): string => `With the training for it you could run: ${times.join(", ")}.`,
  basis: (distance: string, time: string, day: string, isStretch: boolean): string =>
    `That rests on your ${distance} in ${time}${isStretch ? ", the fastest stretch of your run" : ""} on ${day}.`,
  noEffort: (days: number): string =>
    `Paces and predictions need a race or a hard run of 1.5 km or more in the last ${days} days, and I see only easy ones. Log one, as in "raced 5k in 24:30".`,
  bests: (times: readonly string[]): string => `Your bests: ${times.join(", ")}.`,
  best: (distance: string, time: string, day: string): string => `Your best ${distance} is ${time}, on ${day}.`,
  record: (distance: string, time: string, was: string | undefined): string =>
    `New record for the ${distance}: ${time}${was ? `, was ${was}` : ""}.`,
};
