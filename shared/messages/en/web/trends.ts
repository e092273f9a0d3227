import type { LocalDate } from "../../../domain/calendar.ts";
import type { HrvDay } from "../../../domain/coaching/recovery/schema.ts";
import { common, count } from "../common.ts";

const { number, dayAndMonth } = common;

export const trends = {
  empty: "Charts appear here as soon as there is training to draw.",
  spans: { 12: "12 weeks", 26: "6 months", 52: "1 year" },
  period: "Period",
  numbers: "Show the numbers",
  /** Said in the place of a chart that has no data. */
  needs: {
    load: "The load chart needs a workout in this period.",
    ratio: "The load ratio needs three training days within four weeks.",
    distance: "Weekly distance needs a run in this period.",
    hrv: "HRV appears once you enter or upload a reading.",
    drift: "Cardiac drift needs a steady, flat run of 20 minutes or more, recorded with heart rate.",
  },
  earlierHrv: (date: string): string => `There is no HRV in this period. Your last reading is of ${date}.`,
  load: {
    title: "Training load",
    summary: (chronic: number): string => `Minutes × effort over 7 days. Your usual week is ${number(chronic, 0)}.`,
    acute: "Last 7 days",
    chronic: "Usual week",
    day: "Day",
  },
  ratio: {
    title: "Load ratio",
    summary: (date: LocalDate): string => `The 7 days to ${dayAndMonth(date)}, over your usual week.`,
    series: "Ratio",
    band: (from: number, to: number): string => `Steady, ${number(from)} to ${number(to)}`,
    limit: (limit: number): string => `Rest above ${number(limit)}`,
  },
  distance: {
    title: "Weekly distance",
    summary: (baseline: string | null): string =>
      `Running so far this week, with ascent counted.${baseline ? ` Your baseline is ${baseline}.` : ""}`,
    series: "Week",
    baseline: "Baseline of the 4 weeks before",
  },
  hrv: {
    title: "HRV",
    summary: ({ date, baselineMs }: HrvDay): string =>
      `On ${dayAndMonth(date)}.${baselineMs ? ` Your baseline is ${number(baselineMs)} ms.` : ""}`,
    baseline: "30-day baseline",
  },
  drift: {
    title: "Cardiac drift",
    summary: (date: LocalDate): string =>
      `The rise of heart rate in your steady run of ${dayAndMonth(date)}. Lower is better.`,
    series: "Steady runs",
  },
  lifts: {
    title: "Estimated one-rep maximum",
    summary: (best: string, heaviest: string): string => `Best estimate: ${best}. Heaviest lifted: ${heaviest}.`,
    series: "e1RM",
    record: "Record",
    more: (lifts: number): string => count(lifts, "more lift"),
  },
};
