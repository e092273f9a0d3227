import type { LocalDate } from "../../../domain/calendar.ts";
import type { Finding } from "../../../domain/coaching/findings.ts";

type Label = Finding["label"];

const topics: Record<Label, string> = {
  "cardiac-drift-high": "cardiac drift is rising",
  "efficiency-regression": "efficiency is falling",
  "recovery-insufficient": "workouts keep getting harder",
};

const findings: Record<Label, (series: string) => string> = {
  "cardiac-drift-high": (series) =>
    `cardiac drift rising across 4 consecutive steady sessions (${series} bpm) — check pacing strategy and hydration; consider an easy recovery run next session`,
  "efficiency-regression": (series) =>
    `efficiency falling across 4 consecutive steady sessions (${series} m per heartbeat) — check sleep, heat and fatigue; keep the next session easy`,
  "recovery-insufficient": (series) =>
    `recovery score rising across 4 consecutive sessions (${series} of 5) — each needed more recovery than the last; take an easy day or rest next`,
};

export const patterns = {
  topics,
  findings,
  headline: (list: string): string => `Training patterns: ${list}`,
  nothing: "nothing to act on",
  heading: (date: LocalDate): string => `weekly-coaching-patterns findings — ${date}`,
  count: (found: number): string => `Coaching patterns: ${found}`,
  detected: (label: Label, finding: string): string => `- Coaching pattern detected [${label}]: ${finding}`,
  none: "No actionable findings.",
};
