import type { LocalDate } from "../../../domain/calendar.ts";
import type { PlanMode } from "../../../domain/coaching/plan/schema.ts";
import type { Flag } from "../../../domain/coaching/review/flag.ts";
import type { WeekContext } from "../../../domain/coaching/review/schema.ts";
import { common, count } from "../common.ts";

const { number, dayAndMonth } = common;

const verdicts: Record<Flag | WeekContext | "no_baseline", string> = {
  spike: "a load spike",
  dip: "a load dip",
  consistent: "a consistent week",
  break: "a week with a break",
  return: "a return week after your break",
  unknown: "a week with missing data",
  in_progress: "still in progress",
  after_spike: "an expected recovery week after a spike",
  planned_dip: "a lighter week, as advised",
  planned_rise: "a bigger week, as planned",
  race: "a race week",
  no_baseline: "no baseline yet",
};

const nextWeek: Record<PlanMode, string> = {
  maintain: "Next week is a steady one",
  progress: "Next week you are ready for a small step up",
  resume: "Next week, go back to your usual volume",
  cut_back: "Next week, cut back and take two rest days",
  lighter: "Next week is your lighter week",
  build: "Next week the build goes on",
  taper: "Next week you taper",
  race_week: "Next week is race week",
  run_walk: "Next week Couch to 5K goes on",
  after_race: "Next week is for recovering from your race",
  return: "Next week, ease back in",
  break: "Next week starts with your break, so there is no plan yet",
  repeat: "Next week, repeat what you have been doing",
  first_week: "Next week, start gently",
};

export const review = {
  verdicts,
  headline: (verdict: string, amount: string): string => `Your week: ${verdict}, ${amount}`,
  verdict: (weekStart: LocalDate, verdict: string): string => `Week of ${dayAndMonth(weekStart)}: ${verdict}.`,
  load: (load: number): string => `${number(load, 0)} AU`,
  ran: (distance: string): string => `You ran ${distance}`,
  ranWithAscent: (distance: string, adjusted: string): string =>
    `You ran ${distance}, or ${adjusted} with the climbing`,
  loaded: (load: string): string => `Your load was ${load}`,
  against: (done: string, changePct: number, baseline: string): string =>
    `${done}, ${changePct === 0 ? "level with" : `${number(Math.abs(changePct))}% ${changePct < 0 ? "below" : "above"}`} your baseline of ${baseline}.`,
  soFar: (done: string, baseline: string): string => `${done} so far; your baseline for a whole week is ${baseline}.`,
  noBaseline: (done: string): string => `${done}. A baseline needs training in two ordinary weeks of the four before.`,
  sport: (sport: string, workouts: number, parts: readonly string[]): string =>
    `${sport}: ${[count(workouts, "workout"), ...parts].join(", ")}.`,
  ascent: (metres: number): string => `${number(metres, 0)} m of ascent`,
  ascentFeet: (feet: number): string => `${number(feet, 0)} ft of ascent`,
  activeDays: (days: number, load: string): string => `${count(days, "active day")} and a load of ${load}.`,
  nothingLogged: 'Nothing is logged. If it was a break, say so, as in "I was sick last week".',
  monotony: (monotony: number, high: boolean): string =>
    `Monotony is ${number(monotony, 2)}${high ? ", which is high: make the easy days easier" : ""}.`,
  meanRpe: (rpe: number): string => `Your mean effort was ${number(rpe)} out of 10.`,
  estimatedDistance: (distance: string): string => `${distance} of the running is estimated from its time.`,
  done: (done: number, planned: number): string => `You did ${done} of ${count(planned, "planned workout")}.`,
  plannedDistance: (ran: string, planned: string): string => `You ran ${ran} of the planned ${planned}.`,
  partlyDone: (workouts: string): string => `Partly done: ${workouts}.`,
  open: (workouts: string): string => `Still to do: ${workouts}.`,
  fellShort: (name: string, next: string): string => `${name} fell short. Next is ${next}`,
  stalled: (name: string, next: string): string => `${name} has stalled. Next is ${next}`,
  deloaded: (name: string, next: string): string => `${name} was deloaded. Next is ${next}`,
  flat: (name: string, load: string): string =>
    `${name} has stalled at ${load} for three workouts. If you made every rep, add a step; if not, take 10% off and build up again.`,
  groups: {
    legs: "legs",
    chest: "chest",
    back: "back",
    shoulders: "shoulders",
    arms: "arms",
    trunk: "trunk",
    other: "others",
  },
  groupSets: (group: string, sets: number, usual: number | null): string =>
    `${group} ${sets}${usual === null ? "" : usual === sets ? " (as usual)" : ` (usually ${usual})`}`,
  workingSets: (groups: string[]): string => `Working sets: ${groups.join(", ")}.`,
  missed: (workouts: string): string => `Not logged: ${workouts}.`,
  cancelled: (workouts: string): string => `Cancelled for rest: ${workouts}.`,
  nextWeek: (mode: PlanMode, distance: string | null): string => `${nextWeek[mode]}${distance ? `: ${distance}` : ""}.`,
  restOfWeek: "Next week's plan will follow from how this one ends.",
};
