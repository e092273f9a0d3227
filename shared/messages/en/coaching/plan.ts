import type { LocalDate } from "../../../domain/calendar.ts";
import type { BreakKind } from "../../../domain/coaching/breaks.ts";
import type { BrokenRule, PlanMode } from "../../../domain/coaching/plan/schema.ts";
import type { Flag } from "../../../domain/coaching/review/flag.ts";
import { common, count } from "../common.ts";

const { dayAndMonth, day } = common;

const modes: Record<PlanMode, string> = {
  maintain: "a steady week",
  progress: "a small step up",
  resume: "back to normal",
  cut_back: "a cut-back week",
  lighter: "a lighter week",
  build: "building up",
  taper: "a taper week",
  race_week: "race week",
  run_walk: "Couch to 5K",
  after_race: "a recovery week",
  return: "easing back in",
  break: "no training",
  repeat: "more of the same",
  first_week: "a gentle first week",
};

const flags: Record<Flag, string> = { spike: "a load spike", dip: "a load dip", consistent: "consistent" };
const causes: Record<BreakKind, string> = {
  sick: "sick",
  injured: "injured",
  away: "away",
  warning_sign: "resting after a warning sign",
};

const rules: Record<BrokenRule, string> = {
  three_hard_days: "Careful: that makes three hard days in a row.",
  too_few_rest_days: "Careful: that leaves too few rest days.",
  legs_before_long_run: "Careful: heavy legs now fall on the day before the long run.",
  unavailable_day: "Careful: that puts a workout on a day you keep free.",
  days_off_after_race: "Careful: that is a day off after your race.",
  hard_after_race: "Careful: that is a hard workout while you still recover from your race.",
  close_to_race: "Careful: that is too close to your race.",
  ruled_out: "Careful: you had ruled that out for that day.",
  over_volume: "Careful: that is over 10% more running than the week was planned with.",
  over_cap: "Careful: that takes the week over your weekly cap.",
  forbidden_workout: "Careful: you asked not to have that kind of workout on that day.",
};

/** Distances arrive already written out with their units. */
export const plan = {
  modes,
  rules,
  headline: (mode: string, amount: string | null): string => `Week plan: ${mode}${amount ? `, ${amount}` : ""}`,
  title: (weekStart: LocalDate, mode: string, amount: string | null): string =>
    `Plan for the week of ${dayAndMonth(weekStart)}: ${mode}${amount ? `, ${amount}` : ""}.`,
  workoutCount: (workouts: number): string => count(workouts, "workout"),
  lastWeek: (amount: string, flag: Flag | null): string =>
    `Based on last week: ${amount}${flag ? `, ${flags[flag]}` : ""}.`,
  running: (distance: string): string => `${distance} of running`,
  why: {
    maintain: "Keep your volume where it is.",
    progress: "After three consistent weeks your base volume goes up a step.",
    resume: "Resuming normal training load.",
    cut_back: "After a spike the volume comes down by 15 to 20%, with two rest days and no long run.",
    break: 'You are on a break, so the plan is rest. Say "I\'m back" when it is over.',
    build: "The volume and the long run grow from what you have really run, by no more than 10%.",
    taper: "The volume comes down and some speed stays, so that you start fresh.",
    race_week: "Short runs and light legs keep you fresh for the race.",
    run_walk: "Run slowly enough to talk. The minutes count, and the distance does not.",
    repeat: "You have no baseline yet, so this repeats what you have done so far.",
    first_week: "I have seen no recent training, so this is a gentle first week. Walk, jog or ride, as you like.",
  },
  whyProgramme: "The week follows your programme.",
  whyMore: "This is well above last week, because plans aim at your base volume.",
  whyLighter: (pct: number): string => `Every fourth week is lighter, at ${pct}% of your usual volume.`,
  whyReturn: (pct: number): string =>
    `You return to full training in steps: about ${pct}% of your usual volume, all easy.`,
  whyOutlineLighter: "A lighter week lets the last ones sink in.",
  whyAfterRace: (pct: number): string =>
    `You recover from your race, so this week is about ${pct}% of your usual volume, all easy.`,
  base: (distance: string): string => `Your base volume is ${distance} a week.`,
  keySession: (workout: string): string => `Key session: ${workout}.`,
  noKeySession: "rest",
  notes: {
    baseReset: (from: string, to: string): string =>
      `Your last four running weeks were all far from your base volume of ${from}, so it is now ${to}.`,
    baseOutOfReach: (distance: string): string =>
      `Your last four running weeks averaged about ${distance}. If that suits you better, lower your base volume to it.`,
    progressionHeld: (distance: string): string =>
      `You are ready for ${distance} a week. That is well above where you started, so it waits for your approval.`,
    spikeWasPlanned: "Last week was not more than 10% above its plan, so it is not treated as a spike.",
    weeklyCap: (distance: string): string => `The volume is held to your weekly cap of ${distance}.`,
    buildingUp: (distance: string): string =>
      `${distance} is far above your recent weeks, so the plan builds up to it.`,
    volumeDropped: (dropped: string, longest: string, restDays: number): string =>
      `I dropped ${dropped}: your days cannot hold more with no run over ${longest} and ${count(restDays, "rest day")}, and those caps win.`,
    longRunCapped: (distance: string): string =>
      `No run is over ${distance} for now, since your recent runs were shorter than your usual long one.`,
    workoutDropped: (workout: string, dropped: number): string =>
      `Dropped, because no day is left for it: ${workout}${dropped > 1 ? `, ${dropped} times` : ""}.`,
    breakDays: (cause: BreakKind, days: number): string =>
      `You are ${causes[cause]} for ${count(days, "day")} of this week. Nothing is planned then, or made up for later.`,
    unknownDays: (days: number): string =>
      `I have no data for ${count(days, "day")} of last week, and did not count that as rest.`,
    easyRunFirst: "Your next run is an easy one, as you agreed.",
    easyAfterIllness: (until: LocalDate | undefined): string =>
      `After your illness or injury, everything stays easy${until ? ` through ${day(until)}` : " at first"}.`,
    raceThisWeek: (date: LocalDate): string => `Your run on ${day(date)} counts as a race, so rest follows it.`,
    easyAfterRace: (until: LocalDate): string =>
      `Nothing hard through ${day(until)}: one easy day for each 3 km raced.`,
    capPassed: (distance: string): string =>
      `The days behind you already held more than your weekly cap of ${distance}, so no more running is planned.`,
    longRunMoved: "The long run is off its usual day, which a safety rule or your lifting needs.",
    runWalkRepeated: "Last week did not have all three runs, so it is not yet time for the next.",
    preview: "The week before is not over yet, so this is a preview and may still change.",
    addStrength: "You lift less than twice a week. Consider adding a strength workout of 30 minutes.",
    moved: (workout: string, from: LocalDate, to: LocalDate): string =>
      `You moved the ${workout} from ${day(from)} to ${day(to)}.`,
    replacesSent: "This replaces the plan that was sent, because your log or your settings have changed.",
  },
  caveat: "This plan knows of no race goal or injury history; either would change it.",
  caveatWithGoal: "This plan knows of your race and of no injury history, which would change it.",
};
