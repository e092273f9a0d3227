import { daysBetween, type LocalDate, mondayOf, type Weekday, weekdayOf } from "../../calendar.ts";
import { sortBy, unique } from "../../lists.ts";
import { entriesIn, type History } from "../history.ts";
import { type ItemKind, type PlanItem, sportOf } from "./days.ts";
import { planOn } from "./in-force.ts";

export const MAX_MOVE_DAYS = 7;

/** Whatever is left out matches any workout. */
export interface MoveRequest {
  to: LocalDate;
  from?: LocalDate;
  fromWeekday?: Weekday;
  kinds?: readonly ItemKind[];
  /** A programme's workout, in any case. */
  name?: string;
  heavyLegs?: boolean;
}

export interface Planned {
  date: LocalDate;
  item: PlanItem;
}

function matches({ from, fromWeekday, kinds, name, heavyLegs }: MoveRequest, { date, item }: Planned): boolean {
  return (
    (from ?? date) === date &&
    (fromWeekday ?? weekdayOf(date)) === weekdayOf(date) &&
    item.kind !== "race" &&
    (kinds?.includes(item.kind) ?? true) &&
    (name === undefined || name.toLowerCase() === item.name?.toLowerCase()) &&
    (!heavyLegs || item.legs === "heavy")
  );
}

/** Such a workout cannot be moved. */
export const isDone = (history: History, { date, item }: Planned): boolean =>
  entriesIn(history, { from: date, to: date }).some(({ sport }) => sport === sportOf(item));

/** The planned workouts that a request can mean; it is clear when there is exactly one. */
export function workoutsMeant(history: History, request: MoveRequest, today: LocalDate): Planned[] {
  const { to } = request;
  const distanceOf = ({ date }: Planned): number => Math.abs(daysBetween(date, to));
  const days = new Map([request.from ?? today, to].map((date) => [mondayOf(date), date]));
  const matching = [...days.values()]
    .flatMap((date) => planOn(history, date).days)
    .flatMap(({ date, items }) => items.map((item) => ({ date, item })))
    .filter(
      (planned) => matches(request, planned) && distanceOf(planned) <= MAX_MOVE_DAYS && !isDone(history, planned),
    );
  // "The long run" is the one nearest to its new day, whichever week that is in.
  const week = mondayOf(sortBy(matching, distanceOf)[0]?.date ?? to);
  const isOnePerWeek = unique(matching.map(({ date }) => mondayOf(date))).length === matching.length;
  if (isOnePerWeek) return matching.filter(({ date }) => mondayOf(date) === week);
  const todays = matching.filter(({ date }) => date === today);
  const coming = matching.filter(({ date }) => date > today && date !== to);
  return [todays, coming].find((some) => some.length > 0) ?? matching;
}
