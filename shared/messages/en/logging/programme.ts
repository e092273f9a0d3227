import type { TemplateId } from "../../../domain/lifting/programme.ts";
import { common, count } from "../common.ts";

const templates: Record<TemplateId, { name: string; workouts: string[] }> = {
  "novice-5x5": { name: "Novice 5×5", workouts: ["Workout A", "Workout B"] },
  "novice-3x5": { name: "Novice 3×5", workouts: ["Workout A", "Workout B"] },
  gzclp: { name: "GZCLP", workouts: ["Day 1", "Day 2", "Day 3", "Day 4"] },
  "531": { name: "5/3/1", workouts: ["Squat day", "Bench day", "Deadlift day", "Press day"] },
  "upper-lower": { name: "Upper/lower split", workouts: ["Upper A", "Lower A", "Upper B", "Lower B"] },
};

/** Loads arrive already written out with their units. */
export const programme = {
  templates,
  started: (name: string, days: number): string => `You are on ${name}, ${count(days, "day")} a week.`,
  replaced: "It replaces your earlier programme.",
  undoHint: "Say “undo” to have your earlier programme back.",
  alreadyOn: (name: string): string =>
    `You are already on ${name}, so I changed nothing. To begin again, say “restart ${name}”.`,
  whichOne: (names: string[]): string =>
    `I changed nothing. I have ${common.list(names)}: say, for example, “start StrongLifts 5x5”. Any other you can write on the Programme page.`,
  fromHistory: (names: string[]): string => `The loads for ${common.list(names)} come from your log.`,
  changeHint: "To change a load, say “set my squat to 60”.",
  changeMaxHint: "To change a training max, say “my squat training max is 120”.",
  maxSet: (name: string, load: string): string => `Your training max for ${name} is ${load}.`,
  loadSet: (name: string, load: string): string => `${name} goes on from ${load}.`,
  notIn: (name: string): string => `${name} is not in the programme.`,
  noPercentages: (name: string): string =>
    `Your programme takes no percentages of ${name}, so I changed nothing. To use a training max, say “start 5/3/1”.`,
  noneYet: "You have no programme yet, so I changed nothing. Start one first, as in “start 5/3/1”.",
  implausible: (name: string, load: string): string => `${load} can't be right for ${name}, so I changed nothing.`,
  whatIsNeeded: "A programme needs either workouts with their lines, or the template of a built-in one.",
  changeOnPage: "Your programme is too large to change by voice, so I changed nothing. Use the Programme page.",
  tooLarge: "That programme is too large to keep. Give it fewer workouts, lines or weeks.",
  restored: "Your programme is as it was.",
  misfit: (line: string): string =>
    `The rule in “${line}” does not fit its sets. “Double” needs a range such as 3x8-12, “stages” several schemes with / between them, “waves” and a training max need percentages, and “by effort” an RPE.`,
  ruleInPlan: (line: string): string =>
    `A plan is for one day, so “${line}” can have no rule, stages or weeks. Put it in the programme.`,
  misspelt: (said: string, name: string): string =>
    `I don't know “${said}”. Did you mean ${name}? If it is another exercise, add it to your exercises first.`,
  mayBe: (said: string, name: string): string => `If “${said}” is ${name}, write that instead.`,
  ofMax: (pct: number): string => `${common.number(pct)}% of your training max`,
  orMore: (reps: string): string => `${reps} or more`,
  lastIsOpen: "the last for as many as you can",
  wouldBeRecord: (reps: number): string => `${count(reps, "rep")} would be a record.`,
  nextTime: (lifts: string[]): string => `Next time: ${common.list(lifts)}.`,
  nextTimeLine: (line: string): string => `Next time, ${line}`,
  cut: (pct: number): string => `This week has about ${pct}% of the sets.`,
  goLighter: (days: number, pct: number): string =>
    `After ${count(days, "day")} off, go about ${pct}% lighter than a fixed load.`,
  warmUp: (name: string, sets: string): string => `Warm up for ${name} with ${sets}.`,
  noWarmUp: (name: string): string => `${name} needs no warm-up sets.`,
  plates: (load: string, plates: string[]): string => `For ${load}, put ${common.list(plates)} on each side.`,
  emptyBar: (load: string): string => `${load} is the empty bar.`,
  noPlates: (load: string, bar: string): string => `No plates make ${load} on a bar of ${bar}.`,
  nothingToLoad: "I have no load to go by. Name one, as in “what plates for 100?”",
  reasons: {
    start: "Your starting load.",
    noLoad: "Choose a load that leaves two reps or more, and I will go on from it.",
    noMax: "Tell me your training max, or lift and I will work it out.",
    completed: (gain: string): string => `Up ${gain}: you made every rep.`,
    topOfRange: (gain: string): string => `Up ${gain}: you reached the top of the range.`,
    missed: (failures: number, most: number): string =>
      `Again, after missed reps: failure ${failures} of ${most} before a deload.`,
    unfinished: "Again, as last time had fewer sets.",
    moreReps: (reps: number): string => `Same load: beat ${count(reps, "rep")} in all.`,
    untilReps: (reps: number): string => `Same load, until the last set reaches ${reps}.`,
    deload: (was: string, failures: number): string =>
      `Down from ${was} after ${failures} failures in a row, to build up again.`,
    stuck: (was: string, workouts: number): string =>
      `Down from ${was} after ${workouts} workouts with no gain, to build up again.`,
    lightest: "As light as it goes, so try it again.",
    outgrown: (deloads: number): string =>
      `That makes ${deloads} deloads: fewer sets or a slower programme, such as 5/3/1, may suit you now.`,
    nextStage: (stage: number, stages: number): string =>
      `Same load after missed reps, now in stage ${stage} of ${stages}.`,
    retest: "The last stage failed, so work up to your heaviest five, at about this load.",
    restart: (was: string): string => `Back to the first stage, down from ${was}.`,
    week: (week: number, weeks: number, max: string): string =>
      `Week ${week} of ${weeks}, from a training max of ${max}.`,
    belowMinimum: "You missed a minimum in this cycle, so the max will come down at its end.",
    maxRaised: (max: string, was: string): string => `A new cycle: your training max is up from ${was} to ${max}.`,
    maxHeld: (max: string): string => `A new cycle: your training max stays ${max}, as the last was lifted lighter.`,
    maxReset: (max: string, was: string): string =>
      `A new cycle: your training max is down from ${was} to ${max}, after a missed minimum.`,
    byEffort: (was: string): string => `From how hard ${was} was last time.`,
    timeOff: (was: string): string => `Down from ${was} after time off.`,
    maxAfterTimeOff: (max: string, was: string): string =>
      `Your training max is down from ${was} to ${max} after time off.`,
  },
};
