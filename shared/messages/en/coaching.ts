import { breaks, changes, constraints, warning } from "./coaching/changes.ts";
import { goal } from "./coaching/goal.ts";
import { patterns } from "./coaching/patterns.ts";
import { plan } from "./coaching/plan.ts";
import { recovery } from "./coaching/recovery.ts";
import { review } from "./coaching/review.ts";
import { running } from "./coaching/running.ts";
import { workouts } from "./coaching/workouts.ts";

export const coaching = {
  recovery,
  review,
  plan,
  patterns,
  workouts,
  breaks,
  changes,
  constraints,
  goal,
  running,
  warning,
  titles: {
    summary: "Summary",
    load: "Training load",
    hrv: "HRV",
    totals: "The week in numbers",
    adherence: "Against the plan",
    lifting: "Lifting",
    days: "The week",
    next: "Next week",
    findings: "Findings",
    notes: "Good to know",
    notices: "Needs your attention",
    credit: "Sources",
  },
  dateOutOfRange: (from: string, to: string): string => `Reports cover dates from ${from} to ${to}. Check the year.`,
  reminder: (text: string): string => `Your reminder: ${text}`,
};
