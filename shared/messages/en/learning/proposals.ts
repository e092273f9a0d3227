import type { Job } from "../../../domain/athlete/schedule.ts";
import type { LocalDate, Weekday } from "../../../domain/calendar.ts";
import type { ActionOf } from "../../../domain/learning/actions.ts";
import type { ReminderTexts } from "../../../domain/learning/clues/friction.ts";
import type { WeightUnit } from "../../../domain/units.ts";
import { common } from "../common.ts";

export interface Described {
  title: string;
  /** What changes once it is approved. */
  description: string;
}

const described = (title: string, description: string): Described => ({ title, description });
const on = (weekday: Weekday): string => `on ${common.weekdays[weekday]}s`;

const REPORTS: Record<Job, string> = {
  recovery: "recovery report",
  review: "weekly review",
  plan: "weekly plan",
  patterns: "pattern report",
};
const QUESTIONS = {
  feel: "how you feel",
  duration: "how long a workout took",
  details: "for a workout's length and feel",
  rpe: "for RPE",
  alias: "whether to save a name",
};
const WORKOUTS = {
  run: "running",
  quality: "tempo or intervals",
  long: "long run",
  strength: "lifting",
  legs: "heavy leg work",
  ride: "cycling",
};
const UNITS = { kg: "kilograms", lb: "pounds" };
const TRENDS = new Map([
  ["cardiac-drift-high", "Cardiac drift rose over four steady workouts"],
  ["efficiency-regression", "Metres per heartbeat fell over four steady workouts"],
  ["recovery-insufficient", "Four workouts in a row each needed more recovery"],
]);

const reminders: ReminderTexts = {
  importFailed: "Some uploads failed. Export those workouts again, so that your load is complete",
  unknownLayout: (app) =>
    `One of your exports (${app}) has a layout that I can't read, so dictate those workouts or use another export`,
  syncFailed: "Strava's sync has been failing. Check that this week's workouts are all here",
  stravaOutdated: {
    deprecated_address: "Strava is retiring an address that this Spotter uses. Ask whoever runs it to update it",
    missing_scope: "Connect Strava again and tick every permission, or some activities will be missing",
  },
  checkLoad: "Listen to the numbers that I read back: I have misheard them for this lift",
  checkLog: "Look over this week's log for entries that I misread",
  usuallyReplaced: (chosen) => `You have been doing ${chosen} in its place. Say which you did, or change the rotation`,
  easeOff: (sport) => `${common.sports[sport]}: start slower, drink, and keep one workout this week easy`,
};

export const proposals = {
  unavailableDay: (weekday: Weekday): Described =>
    described(`No training ${on(weekday)}`, "Plans will leave that day empty and use the others."),
  longRunDay: (weekday: Weekday): Described =>
    described(`Long run ${on(weekday)}`, "Plans will put the long run there whenever the safety rules allow."),
  qualityDay: (weekday: Weekday): Described =>
    described(`Tempo and intervals ${on(weekday)}`, "Plans will put them there whenever the safety rules allow."),
  ftp: (watts: number): Described =>
    described(
      `FTP of ${watts} W`,
      "The load of rides with power will be worked out from it, for past rides too. It is too low unless you rode all out.",
    ),
  avoidExercise: (exercise: string, standIn: string | undefined): Described =>
    described(
      `No ${exercise}${standIn ? `, and ${standIn} in its place` : ""}`,
      "Your programme will leave it out, with its variants. If the other lift hurts too, tell me, and have it looked at.",
    ),
  weeklyCap: (distance: string): Described =>
    described(`At most ${distance} a week`, "No plan will hold more running than that."),
  baseVolume: (distance: string): Described =>
    described(
      `Base volume of ${distance} a week`,
      "Plans will work towards it. Rest days and the long run's cap still come first.",
    ),
  personalHrvRule: described(
    "Judge HRV by your own normal range",
    "HRV will count as suppressed when its weekly mean leaves your usual range, not after one low morning.",
  ),
  trustRestDays: described(
    "No more rest advice after two days off",
    "After two days off, load alone will not advise rest. Low HRV and illness still will.",
  ),
  maxHr: (bpm: number): Described =>
    described(`Maximum heart rate of ${bpm}`, "Zones and load will be worked out from it, for past workouts too."),
  easyRunNext: described(
    "Make the next run easy",
    "If the next planned run is long or fast, a short easy one takes its place. This acts once.",
  ),
  progression: (exercise: string): Described =>
    described(
      `Let ${exercise} progress`,
      "Its load will go up a step whenever you make every rep, or the top of its range, and down 10% after three failures.",
    ),
  reportReminder: (job: Job, text: string): Described =>
    described(`Reminder in the ${REPORTS[job]}: "${text}"`, `Every ${REPORTS[job]} will carry this line.`),
  workoutReminder: (target: string, text: string): Described =>
    described(`Reminder before ${target}: "${text}"`, "I will say it whenever I tell you a workout that holds this."),
  snippet: (phrase: string, expansion: string): Described =>
    described(`"${phrase}" stands for "${expansion}"`, "Dictating the phrase will log the whole entry."),
  alias: (name: string, exercise: string): Described =>
    described(`"${name}" means ${exercise}`, "I will log it without asking what it is."),
  ambiguousDefault: (term: string, exercise: string): Described =>
    described(`"${term}" by itself means ${exercise}`, "I will stop asking which one you mean, and say what I wrote."),
  defaultUnit: (unit: WeightUnit, exercise: string | null): Described =>
    described(
      `${exercise ?? "Every load"} in ${UNITS[unit]}`,
      "A load said without a unit will be read that way. Past workouts stay as they are.",
    ),
  channelOff: (channel: string): Described =>
    described(`Turn off the channel ${channel}`, "Nothing more will be sent there. Its settings are kept."),
  noQuestion: (question: ActionOf<"no_question">["question"]): Described =>
    described(`Stop asking ${QUESTIONS[question]}`, "You can still tell me without being asked."),
  noWorkout: (workout: ActionOf<"no_workout">["workout"], weekday: Weekday): Described =>
    described(
      `No ${WORKOUTS[workout]} ${on(weekday)}`,
      "Plans will put it on other days, and say so if it no longer fits.",
    ),
  forHousehold: "Two members of your household use this name. Once one member approves, it holds for all of you.",
  removedChannel: "that was removed",
  reminders,
  evidence: {
    said: (text: string): string => `You said: "${text}"`,
    unread: (text: string): string => `I could not read "${text}".`,
    reworded: (text: string, rewordedAs: string): string =>
      `You said "${text}", and then spelled it out: "${rewordedAs}"`,
    corrected: (text: string): string => `You corrected me: "${text}"`,
    undone: (text: string): string => `You took back "${text}".`,
    overridden: (assumed: string, chosen: string): string => `I assumed ${assumed}, and it was ${chosen}.`,
    explained: (name: string, exercise: string): string => `You explained "${name}" as ${exercise}.`,
    importFailed: (filename: string | null): string => `${filename ?? "An upload"} could not be imported.`,
    unknownLayout: (app: string, header: string): string =>
      `An export (${app}) had columns that I don't know: ${header}`,
    channelFailed: (channel: string): string => `A report could not be delivered to the channel ${channel}.`,
    syncFailed: "The sync with Strava failed.",
    stravaOutdated: {
      deprecated_address: "Strava is retiring an address that is in use.",
      missing_scope: "A permission for Strava is missing.",
    },
    finding: (label: string, values: string): string => `${TRENDS.get(label) ?? label}: ${values}.`,
    progressionHeld: (distance: string): string =>
      `You have earned a step up to ${distance} a week, which needs your consent.`,
    trainedThroughRest: (date: LocalDate, minutes: number): string =>
      `I advised rest for ${common.day(date)}, and you trained for ${common.minutes(minutes)}.`,
    dayMissed: (date: LocalDate): string => `The workout planned for ${common.day(date)} was not done.`,
    hrvFlagged: (date: LocalDate, deltaPct: number): string =>
      `HRV was flagged on ${common.day(date)}, at ${common.number(-deltaPct, 0)}% below its baseline.`,
    hrAboveMax: (date: LocalDate, bpm: number, maxBpm: number): string =>
      `Your heart rate reached ${bpm} on ${common.day(date)}, above the maximum of ${maxBpm}.`,
    liftCompleted: (exercise: string, times: number, date: LocalDate): string =>
      `You made every rep of ${exercise} ${times} times in a row, last on ${common.day(date)}.`,
    best20Minutes: (date: LocalDate, watts: number): string =>
      `Your best 20 minutes were ${watts} W, on ${common.day(date)}. FTP is about 95% of that.`,
    highDrift: (date: LocalDate, bpm: number): string =>
      `Your heart rate drifted by +${bpm} bpm on ${common.day(date)}.`,
  },
};
