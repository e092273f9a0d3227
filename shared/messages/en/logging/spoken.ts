import { type DistanceUnit, fromKm } from "../../../domain/units.ts";
import { durationIn } from "../../duration.ts";
import { common, count } from "../common.ts";

export const spoken = {
  set: (load: string, reps: number, repsTo?: number): string => `${load} for ${reps}${repsTo ? ` to ${repsTo}` : ""}`,
  reps: (reps: number, repsTo?: number): string => (repsTo ? `${reps} to ${repsTo} reps` : count(reps, "rep")),
  sets: (sets: number): string => count(sets, "set"),
  plus: (load: string): string => `plus ${load}`,
  minus: (load: string): string => `minus ${load}`,
  distance: (km: number, unit: DistanceUnit): string =>
    `${common.number(fromKm(km, unit), unit === "km" ? 3 : 2)} ${unit}`,
  duration: (seconds: number): string => durationIn(seconds, ["h", "min", "s"]),
  inTime: (distance: string, time: string): string => `${distance} in ${time}`,
  zone: (zone: number): string => `zone ${zone}`,
  at: (time: string): string => `at ${time}`,
  setNumber: (name: string, number: number): string => `${name}, set ${number}`,
  left: (sets: number, next?: string): string => `${count(sets, "set")} left${next ? `, then ${next}` : ""}.`,
  upNext: (line: string): string => `Next is ${line}`,
  after: (names: string[]): string => `Then ${common.list(names)}.`,
  allDone: "That was the last planned set.",
};

export const answers = {
  onDay: (day: string, workout: string): string => `${day}: ${workout}.`,
  nothingMorePlanned: "Nothing more is planned for that week.",
  notOnPlan: "The rest of that week's plan has no such day.",
  noPatterns:
    "I see no worsening in your cardiac drift, efficiency or recovery. A finding takes four recorded workouts with heart rate, each worse than the last.",
  lastHrv: (ms: number, day: string): string => `Your last HRV was ${common.number(ms)} ms, on ${day}.`,
  hrvSuppressed: "That counts as suppressed.",
  hrvNormal: "That is normal for you.",
  allTime: "In your whole log",
  period: (from: string, to: string): string => `From ${from} to ${to}`,
  nothingIn: (period: string, what?: string): string => `${period}: no ${what ?? "workout"} is logged.`,
  longest: (day: string, workout: string): string => `Your longest was on ${day}. ${workout}.`,
  fastest: (day: string, workout: string): string => `Your fastest was on ${day}. ${workout}.`,
  noneTimed: (distance?: string): string =>
    `I have no timed workout ${distance ? `of about ${distance}` : "with a distance"} in that sport.`,
  trend: (name: string, was: string, wasOn: string, now: string, nowOn: string): string =>
    `${name} went from ${was} on ${wasOn} to ${now} on ${nowOn}.`,
  estimateChange: (was: string, now: string, direction: number): string =>
    direction === 0
      ? `Your estimated max is level at ${now}.`
      : `Your estimated max is ${direction > 0 ? "up" : "down"} from ${was} to ${now}.`,
  tooFewForTrend: "One performance is too few for a trend.",
  rated: (sport: string, day: string, rpe: number): string => `${sport}, ${day}: rated ${rpe} out of 10.`,
  unrated: (day: string, rpe: number | null): string =>
    `The workout of ${day} ${rpe === null ? "has no rating of yours" : `is rated ${rpe} again`}.`,
  nothingToRate: "I found no such workout to rate. Name its day and sport, like “yesterday's run was RPE 8”.",
  rateWhich: (sports: string[]): string => `Which one: ${common.list(sports, "or")}? Say it again with the sport.`,
  rateOnPage: "That day has several of those, so I rated none. Rate the right one in History.",
};
