import { mean, round } from "../../numbers.ts";
import { RETURN_SHARES, returnShareOf } from "../breaks.ts";
import { sentPlanOf } from "../history.ts";
import { keptToPlan } from "../review/adherence.ts";
import type { Week } from "../review/weeks.ts";
import { afterProgression, type Base, reachedKmOf, weeklyCapOf } from "./base.ts";
import { isSettled } from "./habit.ts";
import type { Outlook } from "./outlook.ts";
import { RACE, raceDayIn } from "./race.ts";
import type { PlanMode, PlanNote } from "./schema.ts";

/** The middle of "15 to 20% fewer", so that rounding stays inside it. */
const CUT_BACK_SHARE = 0.825;
const LIGHTER = { share: 0.8, afterWeeks: 3 };
/** Weeks without training after which plans return as after a break, even if none was declared. */
const LAYOFF_WEEKS = 2;
/** However high the base is set, no plan is further above the biggest of the recent weeks, or above their mean. */
const MAX_TIMES_RECENT = { biggest: 1.3, mean: 1.5 };

export interface Volume {
  mode: PlanMode;
  /** Of the usual volume, or after a spike of last week's. */
  share: number;
  targetKm: number;
  /** The part of the target that a progression adds. */
  addedKm: number;
  base: Base | null;
  notes: PlanNote[];
}

function layoffShareOf({ past, runs }: Outlook): number | null {
  const trained = past.map((week) => (runs ? week.runKm : week.load) > 0);
  const isIdle = past.map(({ unusual }, index) => !trained[index] && unusual !== "unknown" && unusual !== "return");
  const endedAgo = (weeks: number): boolean => {
    const start = past.length - weeks - LAYOFF_WEEKS;
    return isIdle.slice(start, start + LAYOFF_WEEKS).every(Boolean) && trained.slice(0, start).some(Boolean);
  };
  return RETURN_SHARES.find((_, weeks) => endedAgo(weeks)) ?? null;
}

function isLighterWeekDue({ history, past }: Outlook): boolean {
  const wasFull = ({ weekStart, unusual }: Week): boolean =>
    unusual === null && sentPlanOf(history, weekStart)?.plan.volumePct === 100;
  return history.athlete.lighterFourthWeek && past.slice(-LIGHTER.afterWeeks).every(wasFull);
}

function modeOf(outlook: Outlook, base: Base | null): [PlanMode, number] {
  const { history, weekStart, last, habit, runs } = outlook;
  if (raceDayIn(history, last.week, habit.weeks)) return ["after_race", RACE.share];
  if (habit.weeks.length === 0 && !base) return ["first_week", 1];
  const returnShare = returnShareOf(history.breaks, weekStart) ?? layoffShareOf(outlook);
  if (returnShare !== null) return ["return", returnShare];
  if (last.flag === "spike" && !keptToPlan(history, last)) return ["cut_back", CUT_BACK_SHARE];
  if (raceDayIn(history, outlook.past.at(-2), habit.weeks)) return ["return", RACE.secondWeekShare];
  if (runs ? !base : !last.baseline && !isSettled(habit)) return ["repeat", 1];
  if (last.flag === "dip" || last.week.unusual === "break" || last.week.unusual === "return") return ["resume", 1];
  return isLighterWeekDue(outlook) ? ["lighter", LIGHTER.share] : ["maintain", 1];
}

function wantedKmOf({ last, habit, runs }: Outlook, mode: PlanMode, share: number, base: Base | null): number {
  if (!runs) return 0;
  if (mode === "cut_back" && last.week.runKm > 0) return share * last.week.runKm;
  return share * (base?.km ?? (mean(habit.weeks.map(({ runKm }) => runKm).filter(Boolean)) || 0));
}

/** One big week can hide that the base is out of reach. A cut-back is measured from its own spike instead. */
function rampKmOf({ history, habit, last }: Outlook, mode: PlanMode, base: Base | null): number {
  const biggestKm = Math.max(...[...habit.weeks, last.week].map((week) => reachedKmOf(history, week))) || Infinity;
  const reachedKm = mode === "cut_back" ? Infinity : (base?.reachedKm ?? Infinity);
  return Math.min(MAX_TIMES_RECENT.biggest * biggestKm, MAX_TIMES_RECENT.mean * reachedKm);
}

/** What kind of week it is, and how much running it should hold. */
export function volumeFor(outlook: Outlook, usual: Base | null): Volume {
  const { history, last, runs } = outlook;
  const [mode, share] = modeOf(outlook, usual);
  const base = usual && runs && mode === "maintain" ? afterProgression(outlook, usual) : usual;
  const addedKm = (base?.km ?? 0) - (usual?.km ?? 0);
  const wantedKm = wantedKmOf(outlook, mode, share, base);
  const rampKm = rampKmOf(outlook, mode, base);
  const capKm = weeklyCapOf(history);
  const notes = runs ? [...(base?.notes ?? [])] : [];
  if (last.flag === "spike" && keptToPlan(history, last)) notes.push({ kind: "spike_was_planned" });
  if (wantedKm >= capKm) notes.push({ kind: "weekly_cap", km: capKm });
  if (Math.min(wantedKm, capKm) > rampKm) notes.push({ kind: "building_up", km: round(wantedKm, 1) });
  const targetKm = Math.min(wantedKm, capKm, rampKm);
  return { mode: addedKm > 0 ? "progress" : mode, share, targetKm, addedKm, base, notes };
}
