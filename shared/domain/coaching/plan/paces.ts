// The paces and watts of a plan's workouts follow the athlete's form, also after the plan was sent.
import { ftpOf } from "../../activity/ftp.ts";
import type { LocalDate } from "../../calendar.ts";
import { type Fitness, fitnessOn, type PaceRange, paceRangeAt, predictionAt } from "../../running/fitness.ts";
import type { History } from "../history.ts";
import { isQuality, itemsOf, type PlanDay, type PlanItem } from "./days.ts";
import { plannedRacesOf } from "./race.ts";

const SHARES_OF_FTP = { steady: [0.56, 0.75], intervals: [0.91, 1.2] };
/** A race is begun no faster than its prediction, and up to this much slower. */
const RACE_PACE_SPREAD = 1.02;

export const fitnessOf = (history: History, date: LocalDate): Fitness | null =>
  fitnessOn(
    history.training,
    date,
    plannedRacesOf(history).map((race) => race.date),
  );

function paceOf({ kind, km = 0 }: PlanItem, fitness: Fitness): PaceRange {
  if (kind !== "race") return paceRangeAt(fitness, kind === "tempo" ? "threshold" : "interval");
  const { timeS, slowestS = RACE_PACE_SPREAD * timeS } = predictionAt(fitness, km);
  return { fastestSPerKm: Math.round(timeS / km), slowestSPerKm: Math.round(slowestS / km) };
}

export function withPaces(history: History, days: readonly PlanDay[], date: LocalDate): PlanDay[] {
  const isPaced = (item: PlanItem): boolean => isQuality(item) || item.kind === "race";
  const fitness = itemsOf(days).some(isPaced) ? fitnessOf(history, date) : null;
  const ftpW = ftpOf(history.athlete);
  const paced = ({ pace: _pace, watts: _watts, ...item }: PlanItem): PlanItem => {
    if (isPaced(item) && fitness) return { ...item, pace: paceOf(item, fitness) };
    if (item.kind !== "ride" || !ftpW) return item;
    const [fromW = 0, toW = 0] = SHARES_OF_FTP[item.focus === "intervals" ? "intervals" : "steady"].map(
      (share) => 5 * Math.round((share * ftpW) / 5),
    );
    return { ...item, watts: { fromW, toW } };
  };
  return days.map((day) => ({ ...day, items: day.items.map(paced) }));
}
