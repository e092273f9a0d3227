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
  comeback: "Your plans return through about half and then three quarters of your usual volume.",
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
