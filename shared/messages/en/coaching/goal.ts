import type { LocalDate } from "../../../domain/calendar.ts";
import { common, count } from "../common.ts";

const { day, dayAndMonth } = common;

/** Distances and times arrive already written out. */
export const goal = {
  race: (race: string, date: LocalDate): string => `${race} on ${day(date)}`,
  is: (race: string, target: string | undefined): string => `Your goal: ${race}${target ? `, in ${target}` : ""}.`,
  toGo: (days: number): string =>
    days === 0
      ? "That is today."
      : `That is in ${days < 21 ? count(days, "day") : count(Math.round(days / 7), "week")}.`,
  builds: (peak: string, long: string, lighterWeeks: number): string =>
    `You build to ${peak} a week and a longest run of ${long}${lighterWeeks > 0 ? `, with ${count(lighterWeeks, "lighter week")} on the way` : ""}.`,
  tapersFrom: (date: LocalDate): string => `The taper begins on ${dayAndMonth(date)}.`,
  tapersNow: "The building is over, so you taper from here.",
  lifting: "Your lifting goes on, with fewer sets in the taper and light legs around the race.",
  outOfReach: (long: string, needed: string): string =>
    `That cannot be reached safely in the time: your longest run can only grow to ${long}, and this race should have ${needed} behind it.`,
  couldRace: (race: string): string => `On that day you could be ready for this distance: ${race}.`,
  couldWaitUntil: (date: string): string => `For the whole distance, pick a race from ${date} on.`,
  predicted: (time: string): string => `Your present form predicts ${time}.`,
  targetTooFast: (target: string, best: string): string =>
    `${target} is more than this training is likely to bring; about ${best} is within reach.`,
  targetUnchecked: "I can judge that time once you have logged a race or a hard run.",
  place: (week: number, weeks: number, race: string): string => `Week ${week} of ${weeks} to your goal: ${race}.`,
  isOver: (race: string): string => `Your goal is behind you: ${race}. Tell me when you have the next one.`,
  replaces: (race: string): string => `It takes the place of your earlier goal: ${race}.`,
  dropped: (race: string): string => `Removed the goal: ${race}. Plans keep to your base volume again.`,
  none: 'You have no race goal. Say, for example, "I have a half marathon on 14 March".',
  restored: "Your goal and your running plan are as they were.",
  whichDay:
    'When is the race? Say it with its day, as in "I have a half marathon on 14 March" or "a 10k race in 8 weeks".',
  whichRace: 'How long is the race? Say it with its distance, as in "I have a 10k race on 14 March".',
  otherRace: "I can plan for a run from 5 km to the marathon, so I changed nothing.",
  oddDate: (days: number): string => `A race can be from today to ${days} days ahead. Check its date.`,
  oddTarget: 'That target time does not fit the distance. Give it in full, as in "1:45:00".',
  startsWithRunWalk:
    "I have seen no running yet, so you start by running and walking. If you already run, log a run of yours or set your usual weekly distance.",
  runWalkStarted:
    "You are on Couch to 5K: nine weeks of running and walking, three times a week with a day between. A week is repeated until you have done all three.",
  runWalkWeek: (week: number): string => `You are in week ${week} of 9 of Couch to 5K.`,
  howToLogRunWalk: 'Afterwards, say "did the run as planned".',
  runWalkStopped: "You have left Couch to 5K. Plans follow what you have been doing.",
  notOnRunWalk: "You are not on Couch to 5K, so I changed nothing.",
  ftp: (watts: number): string => `Your FTP is ${watts} W. The load of rides with power is worked out from it.`,
  noFtp: 'You have no FTP, so power does not count towards load. Say, for example, "my FTP is 250".',
  oddFtp: (least: number, most: number): string => `An FTP is from ${least} to ${most} W, so I changed nothing.`,
};
