import * as z from "zod";
import type { Athlete } from "../../domain/athlete/athlete.ts";
import { ALL_TIME, addDays, dateSchema, daysBetween, type LocalDate } from "../../domain/calendar.ts";
import { type Break, breakKindSchema, hasBreakIn, isLong, withBreak } from "../../domain/coaching/breaks.ts";
import { messagesFor } from "../../messages/catalogue.ts";
import { stableId } from "../../platform/ids.ts";
import { getBreaks, updateBreaks } from "../../store/coaching.ts";
import type { CoreDeps } from "../deps.ts";
import { notFound, Refusal } from "../refusal.ts";
import { todayOf } from "../today.ts";

const MAX_BREAKS = 1000;
const MAX_YEARS = { back: 30, ahead: 2 };

/** `from` is today unless stated; without `to` the break lasts until it is ended. */
export const newBreakSchema = z.object({
  kind: breakKindSchema,
  from: dateSchema.optional(),
  to: dateSchema.nullish(),
});
export type NewBreak = z.infer<typeof newBreakSchema>;

/** With `preview`, the answer is given and nothing is stored. */
export interface Options {
  preview?: boolean;
}

function refuseOddDays(today: LocalDate, { from, to }: Pick<Break, "from" | "to">): void {
  if (to !== null && to < from) throw new Refusal("invalid", (say) => say.coaching.breaks.endsBeforeStart);
  if (daysBetween(from, today) > 366 * MAX_YEARS.back || daysBetween(today, to ?? from) > 366 * MAX_YEARS.ahead) {
    throw new Refusal("invalid", (say) => say.coaching.breaks.tooFar(MAX_YEARS.back, MAX_YEARS.ahead));
  }
}

/** Applies a change to the list, and gives what the change had to say about the list that it was applied to. */
async function changeBreaks<Result>(
  deps: CoreDeps,
  athlete: Athlete,
  { preview }: Options,
  change: (breaks: Break[]) => { breaks: Break[]; result: Result },
): Promise<Result> {
  const before = preview
    ? await getBreaks(deps.table, athlete.id)
    : await updateBreaks(deps.table, athlete.id, (breaks) => change(breaks).breaks);
  return change(before).result;
}

const isRecentAndLong = ({ from, to }: Break, today: LocalDate): boolean =>
  to !== null && isLong({ from, to }) && daysBetween(to, today) <= 7;

export async function declareBreak(
  deps: CoreDeps,
  athlete: Athlete,
  { kind, ...days }: NewBreak,
  options: Options = {},
): Promise<Break & { reply: string }> {
  const today = todayOf(deps, athlete);
  const [from, to] = [days.from ?? today, days.to ?? null];
  refuseOddDays(today, { from, to });
  const declared = await changeBreaks(deps, athlete, options, (current) => {
    const { breaks, joined } = withBreak(current, { id: stableId(kind, from), kind, from, to });
    if (breaks.length > MAX_BREAKS) throw new Refusal("conflict", (say) => say.coaching.breaks.tooMany(MAX_BREAKS));
    return { breaks, result: joined };
  });
  const say = messagesFor(athlete.language).coaching.breaks;
  const advice = declared.to === null ? [say.open, ...(kind === "away" ? [] : [say.restUntilThen])] : [];
  const comeback = isRecentAndLong(declared, today) ? [say.comeback] : [];
  return { ...declared, reply: [say.declared(declared), ...advice, ...comeback].join(" ") };
}

/** Ends those that `pick` takes on `lastDay`. One that had not begun by then is removed. */
function endBreaks(
  deps: CoreDeps,
  athlete: Athlete,
  options: Options,
  lastDay: LocalDate,
  pick: (each: Break) => boolean,
) {
  return changeBreaks(deps, athlete, options, (current) => {
    const ended = current.filter(pick).map((each) => ({ ...each, to: lastDay }));
    const breaks = current.flatMap((each) =>
      !pick(each) ? [each] : each.from <= lastDay ? [{ ...each, to: lastDay }] : [],
    );
    return { breaks, result: ended };
  });
}

function endedReply(athlete: Athlete, ended: readonly (Break & { to: LocalDate })[]): string {
  const say = messagesFor(athlete.language).coaching.breaks;
  const last = ended.findLast(({ from, to }) => from <= to);
  if (!last) return ended.length > 0 ? say.endedAtOnce : say.noneOpen;
  return isLong(last) ? `${say.ended(last)} ${say.comeback}` : say.ended(last);
}

/** "I'm back": whatever break holds `date` ended the day before. */
export async function comeBack(
  deps: CoreDeps,
  athlete: Athlete,
  date: LocalDate,
  options: Options = {},
): Promise<string> {
  const holdsDate = (each: Break): boolean => hasBreakIn([each], { from: date, to: date });
  return endedReply(athlete, await endBreaks(deps, athlete, options, addDays(date, -1), holdsDate));
}

/** Sets a break's last day: yesterday, unless stated or already earlier. */
export async function endBreak(
  deps: CoreDeps,
  athlete: Athlete,
  id: string,
  to?: LocalDate,
): Promise<{ reply: string }> {
  const today = todayOf(deps, athlete);
  const found = (await getBreaks(deps.table, athlete.id)).find((each) => each.id === id);
  if (!found) throw notFound();
  if (to) refuseOddDays(today, { from: found.from, to });
  const lastDay = to ?? (found.to !== null && found.to < today ? found.to : addDays(today, -1));
  return { reply: endedReply(athlete, await endBreaks(deps, athlete, {}, lastDay, (each) => each.id === id)) };
}

export async function deleteBreak(deps: CoreDeps, athlete: Athlete, id: string): Promise<{ reply: string }> {
  const deleted = await changeBreaks(deps, athlete, {}, (breaks) => ({
    breaks: breaks.filter((each) => each.id !== id),
    result: breaks.find((each) => each.id === id),
  }));
  if (!deleted) throw notFound();
  return { reply: messagesFor(athlete.language).coaching.breaks.deleted(deleted) };
}

/** Those that touch the span, oldest first. */
export async function listBreaks(
  deps: CoreDeps,
  athlete: Athlete,
  { from = ALL_TIME.from, to = ALL_TIME.to }: { from?: LocalDate; to?: LocalDate } = {},
): Promise<Break[]> {
  return (await getBreaks(deps.table, athlete.id)).filter((each) => hasBreakIn([each], { from, to }));
}
