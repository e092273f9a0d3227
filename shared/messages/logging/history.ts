import type { LocalDate } from "../../domain/calendar.ts";
import type { LiftSummary } from "../../domain/lifting/history.ts";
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
