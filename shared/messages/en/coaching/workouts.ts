import type { ItemKind } from "../../../domain/coaching/plan/days.ts";

const kinds: Record<ItemKind, string> = {
  easy: "easy run",
  long: "long run",
  tempo: "tempo run",
  intervals: "interval run",
  strength: "strength workout",
  ride: "ride",
  swim: "swim",
  row: "row",
  hike: "hike",
  walk: "walk",
  other: "cardio of your choice",
};

/** Lengths arrive already written out with their units. */
export const workouts = {
  kinds,
  rest: "rest",
  metres: (metres: number): string => `${metres} m`,
  steady: (workout: string, zone: number): string => `${workout} in zone ${zone}`,
  tempo: (work: string, zone: number): string => `${work} comfortably hard in zone ${zone}`,
  repeats: (repeats: number, length: string, zone: number, jog: string): string =>
    `${repeats} times ${length} in zone ${zone} with ${jog} of jogging between`,
  quality: (workout: string, warmup: string, work: string, cooldown: string): string =>
    `${workout}: warm up for ${warmup}, run ${work}, cool down for ${cooldown}`,
  named: (name: string): string => `strength, ${name}`,
  about: (minutes: string): string => `about ${minutes}`,
  legs: { heavy: "with heavy legs", left_out: "without heavy leg lifts" },
  sets: (pct: number): string => `${pct}% of your usual sets`,
  statuses: { planned: "Planned", partly_done: "Partly done", done: "Done", missed: "Missed", cancelled: "Cancelled" },
  withStatus: (status: string, workout: string): string => `${status}: ${workout}.`,
  soFar: (workout: string, done: string): string => `${workout}, of which you did ${done}`,
  doneOn: (workout: string, weekday: string): string => `${workout}, made up on ${weekday}`,
  besides: (sports: string[]): string => `Done beside the plan: ${sports.join(", ")}.`,
  nextLifting: (name: string, day: string | undefined): string =>
    `Your next lifting is ${name}${day ? `, on ${day}` : ""}.`,
  remember: (text: string): string => `remember: ${text}`,
  followedBy: (first: string, second: string): string => `${first}; then ${second}`,
};
