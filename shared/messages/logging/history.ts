import type { DateRange, LocalDate } from "../../domain/calendar.ts";
import type { SportTotals } from "../../domain/coaching/review/schema.ts";
import type { LiftSummary } from "../../domain/lifting/history.ts";
import type { LoadEntry } from "../../domain/load/training.ts";
import { capitalised } from "../coaching/voice.ts";
import { lengthText } from "./spoken.ts";
import { loadText, type Voice } from "./voice.ts";

/** With its year when that is not the present one. */
export const dayText = ({ say }: Voice, date: LocalDate, today: LocalDate): string =>
  say.common.dayAndMonth(date) + (date.slice(0, 4) === today.slice(0, 4) ? "" : ` ${date.slice(0, 4)}`);

export function bestsText(
  voice: Voice,
  name: string,
  { reps, e1rm, added, bodyweightReps }: LiftSummary["bests"],
): string {
  const { liftHistory, common } = voice.say;
  const top = reps.findLast(({ load }) => load === reps[0]?.load);
  const bests = [
    top && liftHistory.heaviest(loadText(voice, { load: top.load, unit: voice.unit, bw: added }), top.reps),
    e1rm && liftHistory.estimate(common.weight(e1rm, voice.unit)),
    bodyweightReps && liftHistory.bodyweightReps(bodyweightReps),
  ].filter((text) => typeof text === "string");
  return bests.length > 0 ? liftHistory.best(name, bests) : liftHistory.noBests(name);
}

/** The days that an answer covers, so that the athlete hears how the question was taken. */
export function periodText(voice: Voice, period: DateRange | undefined, today: LocalDate): string {
  const { answers, common } = voice.say;
  if (!period) return answers.allTime;
  if (period.from === period.to) return capitalised(common.day(period.from));
  return answers.period(dayText(voice, period.from, today), dayText(voice, period.to, today));
}

/** Minutes that nobody timed are not told as if they were known. */
export function outingText(voice: Voice, { sport, km, minutes, minutesEstimated }: LoadEntry): string {
  const length = lengthText(voice, km, minutesEstimated ? undefined : minutes);
  return [voice.say.common.sports[sport], length].filter(Boolean).join(": ");
}

export function totalsText({ say, distanceUnit }: Voice, { sport, count, km, minutes }: SportTotals): string {
  const parts = [...(km > 0 ? [say.common.distance(km, distanceUnit)] : []), say.spoken.duration(60 * minutes)];
  return say.coaching.review.sport(say.common.sports[sport], count, parts);
}
