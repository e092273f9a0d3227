import type { LocalDate } from "../../../domain/calendar.ts";
import type { HrvDay } from "../../../domain/coaching/recovery/schema.ts";
import { common, count } from "../common.ts";

const { number, dayAndMonth } = common;

export const trends = {
  empty: "Charts appear here as soon as there is training to draw.",
  spans: { 12: "12 weeks", 26: "6 months", 52: "1 year" },
  numbers: "Show the numbers",
  /** Said in the place of a chart that has no data. */
  needs: {
    load: "The load chart needs a workout in this period.",
    ratio: "The load ratio needs three training days within four weeks.",
    distance: "Weekly distance appears with your first run.",
    hrv: "HRV appears once you enter or upload a reading.",
    drift: "Cardiac drift needs a steady, flat run of 20 minutes or more, recorded with heart rate.",
  },
  load: {
    title: "Training load",
    summary: (acute: number, chronic: number): string =>
      `Minutes × effort: ${number(acute, 0)} in the last 7 days, against a usual week of ${number(chronic, 0)}.`,
    acute: "Last 7 days",
    chronic: "Usual week",
  },
  ratio: {
    title: "Load ratio",
    summary: (acwr: number, date: LocalDate): string =>
      `The last 7 days over your usual week: ${number(acwr, 4)} on ${dayAndMonth(date)}.`,
    series: "Ratio",
    band: (from: number, to: number): string => `Steady, ${number(from)} to ${number(to)}`,
    limit: (limit: number): string => `Rest above ${number(limit)}`,
  },
  distance: {
    title: "Weekly distance",
    summary: (week: string, baseline: string | null): string =>
      `Running, with ascent counted: ${week} so far this week${baseline ? `, against a baseline of ${baseline}` : ""}.`,
    series: "Week",
    baseline: "Baseline of the 4 weeks before",
  },
  hrv: {
    title: "HRV",
    summary: ({ date, ms, baselineMs }: HrvDay): string =>
      `${number(ms)} ms on ${dayAndMonth(date)}${baselineMs ? `, against a baseline of ${number(baselineMs)}` : ""}.`,
    baseline: "30-day baseline",
  },
  drift: {
    title: "Cardiac drift",
    summary: (bpm: number, date: LocalDate): string =>
      `How far heart rate rose in a steady run: ${number(bpm)} bpm on ${dayAndMonth(date)}. Lower is better.`,
    series: "Steady runs",
  },
  lifts: {
    title: "Estimated one-rep maximum",
    summary: (latest: string, best: string, heaviest: string): string =>
      `Latest ${latest}, best ${best}. Heaviest lifted: ${heaviest}.`,
    series: "e1RM",
    record: "Record",
    more: (lifts: number): string => count(lifts, "more lift"),
  },
};
