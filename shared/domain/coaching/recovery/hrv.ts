import { addDays, daysBetween, daysEnding, isWithin, type LocalDate } from "../../calendar.ts";
import { type HrvMetric, type HrvReading, seriesOf } from "../../hrv/reading.ts";
import { groupBy, sortBy, uniqueBy } from "../../lists.ts";
import { mean, round, standardDeviation } from "../../numbers.ts";
import { changePctOf } from "../review/flag.ts";
import type { HrvDay, HrvStatus } from "./schema.ts";

const BASELINE_DAYS = 30;
export const MIN_BASELINE_READINGS = 7;
const SUPPRESSED_BELOW_PCT = -10;
/** So far down it is no noise, whichever rule the athlete has chosen. */
export const VERY_LOW_BELOW_PCT = -30;

/** The personal rule: a week's mean of ln HRV against the athlete's own normal range. */
const PERSONAL = { weekDays: 7, minWeekReadings: 3, normalDays: 60, minNormalReadings: 21, belowSd: 0.5 };

export type HrvRule = "standard" | "personal";

export interface HrvAssessment {
  status: HrvStatus | null;
  /** The reading of the day before `status`'s was suppressed as well. */
  suppressedTwice: boolean;
  days: HrvDay[];
  /** Of `days`. */
  metric: HrvMetric | null;
}

function valuesIn(series: readonly HrvReading[], to: LocalDate, days: number): number[] {
  const range = daysEnding(to, days);
  return series.filter(({ date }) => isWithin(date, range)).map(({ hrvMs }) => hrvMs);
}

function baselineFor(series: readonly HrvReading[], date: LocalDate): number | null {
  const values = valuesIn(series, addDays(date, -1), BASELINE_DAYS);
  return values.length < MIN_BASELINE_READINGS ? null : mean(values);
}

/** Null with too few readings, and then the standard rule decides. */
function personalRange(series: readonly HrvReading[], date: LocalDate): HrvStatus["personal"] {
  const week = valuesIn(series, date, PERSONAL.weekDays).map(Math.log);
  const normal = valuesIn(series, date, PERSONAL.normalDays).map(Math.log);
  if (week.length < PERSONAL.minWeekReadings || normal.length < PERSONAL.minNormalReadings) return null;
  const limit = mean(normal) - PERSONAL.belowSd * standardDeviation(normal);
  return { weekMs: round(Math.exp(mean(week)), 2), limitMs: round(Math.exp(limit), 2) };
}

function statusOn(series: readonly HrvReading[], date: LocalDate, rule: HrvRule): Omit<HrvStatus, "ageDays"> | null {
  const reading = series.find((each) => each.date === date);
  const baselineMs = baselineFor(series, date);
  if (!reading || baselineMs === null) return null;
  const deltaPct = changePctOf(reading.hrvMs, baselineMs);
  const personal = rule === "personal" ? personalRange(series, date) : null;
  return {
    ms: reading.hrvMs,
    baselineMs: round(baselineMs, 1),
    deltaPct: round(deltaPct, 1),
    suppressed: personal ? personal.weekMs < personal.limitMs : deltaPct < SUPPRESSED_BELOW_PCT,
    metric: reading.metric,
    personal,
  };
}

/** Each device and metric by itself, with one reading a day; a typed one corrects a file's. */
function seriesUpTo(readings: readonly HrvReading[], date: LocalDate): HrvReading[][] {
  const ordered = sortBy(
    readings.filter((reading) => reading.date <= date),
    (reading) => reading.date,
    (reading) => Number(reading.source === "manual"),
  );
  const bySeries = sortBy(groupBy(ordered, seriesOf), ([name]) => name);
  return bySeries.map(([, series]) => uniqueBy(series, ({ date }) => date));
}

function chartOf(series: readonly HrvReading[], to: LocalDate, days: number): HrvDay[] {
  const range = daysEnding(to, days);
  return series
    .filter(({ date }) => isWithin(date, range))
    .map(({ date, hrvMs }) => {
      const baselineMs = baselineFor(series, date);
      return { date, ms: hrvMs, baselineMs: baselineMs === null ? null : round(baselineMs, 1) };
    });
}

/** Of several series the one that can be judged leads, then the fresher, then RMSSD, then the fuller. */
export function assessHrv(
  readings: readonly HrvReading[],
  date: LocalDate,
  rule: HrvRule,
  chartDays: number,
): HrvAssessment {
  const candidates = seriesUpTo(readings, date).map((series) => {
    const latest = series.at(-1)?.date ?? date;
    const ageDays = daysBetween(latest, date);
    return { series, latest, ageDays, status: ageDays <= 1 ? statusOn(series, latest, rule) : null };
  });
  const [best] = sortBy(
    candidates,
    ({ status }) => Number(status === null),
    ({ ageDays }) => ageDays,
    ({ series }) => Number(series[0]?.metric !== "rmssd"),
    ({ series }) => -series.length,
  );
  if (!best) return { status: null, suppressedTwice: false, days: [], metric: null };
  const { series, latest, ageDays, status } = best;
  return {
    status: status && { ...status, ageDays },
    suppressedTwice: Boolean(status?.suppressed && statusOn(series, addDays(latest, -1), rule)?.suppressed),
    days: chartOf(series, date, chartDays),
    metric: series[0]?.metric ?? null,
  };
}
