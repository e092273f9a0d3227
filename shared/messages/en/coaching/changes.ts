import type { Sport } from "../../../domain/activity/recording.ts";
import type { LocalDate } from "../../../domain/calendar.ts";
import type { Break, BreakKind } from "../../../domain/coaching/breaks.ts";
import { common } from "../common.ts";

const { day, dayAndMonth } = common;

const kinds: Record<BreakKind, string> = {
  sick: "sick",
  injured: "injured",
  away: "away",
  warning_sign: "resting after a warning sign",
};

const span = ({ kind, from, to }: Break): string =>
  `${kinds[kind]} ${from === to ? "on" : "from"} ${dayAndMonth(from)}${to === null || to === from ? "" : ` to ${dayAndMonth(to)}`}`;

export const breaks = {
  kinds,
  declared: (declared: Break): string => `Noted: ${span(declared)}.`,
  open: 'Say "I\'m back" when it is over.',
  untilChecked: 'The advice is full rest until you say "the doctor checked it".',
  restored: (restored: Break): string => `The break stands again: ${span(restored)}.`,
  restUntilThen: "Until then the advice is rest.",
  ended: (ended: Break): string => `Welcome back. You were ${span(ended)}.`,
  endedAtOnce: "Welcome back. The break had not lasted a day, so I removed it.",
  comeback:
    "Unless you kept training, your plans return through about half and then three quarters of your usual volume.",
  deleted: (deleted: Break): string => `Removed the break: ${span(deleted)}.`,
  noneOpen: 'You are not on a break. To tell me of one that is over, say "I was sick last week".',
  endsBeforeStart: "A break cannot end before it starts. Check the two dates.",
  tooFar: (back: number, ahead: number): string =>
    `A break can be up to ${back} years ago or ${ahead} years ahead. Check the dates.`,
  tooMany: (most: number): string => `At most ${most} breaks are kept. Delete an old one first.`,
  whichDays: 'Which days was that? Say, for example, "I was sick from Monday to Thursday" or "I was away last week".',
};

export const changes = {
  moved: (workout: string, from: LocalDate, to: LocalDate): string =>
    `Moved the ${workout} from ${day(from)} to ${day(to)}.`,
  movedBack: (workout: string, date: LocalDate): string => `The ${workout} is back on ${day(date)}.`,
  swapInOneWeek: "I can swap two days of one week. Across weeks, move each workout by itself.",
  swapped: (workout: string, date: LocalDate): string => `The ${workout} that was there is now on ${day(date)}.`,
  replaced: (workout: string): string => `It takes the place of the ${workout}.`,
  alreadyThere: (workout: string, date: LocalDate): string => `The ${workout} is already on ${day(date)}.`,
  nothingToMove: "The plan has no such workout to move. Ask for the plan to see what is on it.",
  whichWorkout: (workouts: string): string => `Which one: ${workouts}? Say it again with its day or its kind.`,
  raceDay: (date: LocalDate): string => `${day(date)} is race day. Pick another day.`,
  noDayLeftFor: (workout: string, date: LocalDate): string =>
    `${day(date)} has the ${workout}, and no other day is left for that. Pick another day, or let the missed one go.`,
  weekHolds: (now: string, was: string): string => `That week now holds ${now} in place of ${was}.`,
  outOfReach: (days: number): string => `A workout can be moved by at most ${days} days.`,
  onBreak: (date: LocalDate): string => `You are on a break on ${day(date)}. Pick another day, or end the break first.`,
  baseSet: (distance: string): string =>
    `Your base volume is now ${distance} a week. Plans follow it from this week on.`,
  baseCleared: "Your base volume will come from your recent weeks again.",
  baseNone: "Your plans will have no running.",
};

export const warning = {
  sign: "Stop training now: that can be a warning sign, and a doctor should assess it before you train again. If it goes on at rest, call emergency services.",
  untilChecked: 'My advice is full rest until you say "the doctor checked it", or "false alarm" if I misunderstood.',
  stillUnchecked:
    'You told me of a warning sign, so my advice stays full rest until you say "the doctor checked it" or "false alarm".',
  checked: "I'm glad that it was checked. Your usual advice and plan are back; what your doctor said comes first.",
  mistake: "All right. I have removed the warning sign, and your usual advice and plan are back.",
  noneOpen: "I have no warning sign on record, so I changed nothing.",
};

const DOING: Record<Sport, string> = {
  run: "running",
  ride: "cycling",
  swim: "swimming",
  walk: "walking",
  hike: "hiking",
  row: "rowing",
  strength: "lifting",
  other: "other sports",
};

export const constraints = {
  minutes: (minutes: number): string => `at most ${common.minutes(minutes)}`,
  off: "no training",
  only: (sports: readonly Sport[]): string => `only ${common.list(sports.map((sport) => DOING[sport]))}`,
  without: (sports: readonly Sport[]): string =>
    `no ${common.list(
      sports.map((sport) => DOING[sport]),
      "or",
    )}`,
  during: (what: string, from: LocalDate, to: LocalDate): string =>
    from === to ? `${what} on ${day(from)}` : `${what} from ${dayAndMonth(from)} to ${dayAndMonth(to)}`,
  noted: (constraint: string): string => `Noted: ${constraint}.`,
  stands: (constraint: string): string => `As you said: ${constraint}.`,
  lifted: (constraint: string): string => `This no longer holds: ${constraint}.`,
  fitsAlready: "The plan already fits that, so it stays as it is.",
  whichDays: 'For which days? Say, for example, "no gym until Friday" or "I can\'t run next week".',
  unclear:
    'I can plan around minutes, days off and whole sports, so the plan stays. Log what you do in its place, or say "no gym until Friday" or "I only have 30 minutes today".',
  oneAtATime: "Give either minutes or sports. For both, state two constraints.",
  isOver: "Those days are over, or end before they start. Check the dates.",
  tooLong: (days: number, ahead: number): string =>
    `That can last up to ${days} days, and start up to ${ahead} days ahead. For longer, change your settings.`,
};
