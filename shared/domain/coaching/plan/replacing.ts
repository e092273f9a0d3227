import { type LocalDate, weekOf } from "../../calendar.ts";
import { daysIn, entriesIn, type History } from "../history.ts";
import { dayWith, isQuality, itemsOf, kmOf, type PlanDay, type PlanItem, shortestKmIn, withEasyRuns } from "./days.ts";
import { brokenRules, limitsFor } from "./rules.ts";
import type { Plan } from "./schema.ts";

const isLong = ({ kind }: PlanItem): boolean => kind === "long";

/** Two plans joined may leave no rest day, or three hard ones in a row. The first days still to come give way. */
function withRest(history: History, { weekStart, mode }: Plan, days: PlanDay[], lastTrained: LocalDate): PlanDay[] {
  const limits = limitsFor(history, weekStart, mode);
  const lacksRest = (week: PlanDay[]): boolean =>
    brokenRules(week, limits).some((rule) => rule === "too_few_rest_days" || rule === "three_hard_days");
  const next = days.find(({ date, items }) => date > lastTrained && items.length > 0);
  const rested = days.map((day) => (day === next ? dayWith(day.date, []) : day));
  return lacksRest(days) && !lacksRest(rested) ? rested : days;
}

/** A fresh plan in a week under way: the days trained through stay as they were told, and no key run comes twice. */
export function replacing(history: History, sent: Plan, fresh: Plan): Plan {
  const lastTrained = daysIn(history, weekOf(fresh.weekStart)).at(-1)?.date;
  if (!lastTrained) return fresh;
  const told = ({ date, items }: PlanDay): PlanDay =>
    dayWith(date, history.verdicts.findLast(({ forDate }) => forDate === date)?.planned ?? items);
  const past = sent.days.filter(({ date }) => date <= lastTrained).map(told);
  const ran = itemsOf(
    past.filter(({ date }) => entriesIn(history, { from: date, to: date }).some(({ sport }) => sport === "run")),
  );
  const isRepeat = ({ items }: PlanDay): boolean =>
    [isQuality, isLong].some((isKey) => items.some(isKey) && ran.some(isKey));
  const ahead = fresh.days
    .slice(past.length)
    .map((day) => (isRepeat(day) ? withEasyRuns(day, shortestKmIn(fresh.days)) : day));
  const days = withRest(history, fresh, [...past, ...ahead], lastTrained);
  return { ...fresh, days, totalKm: kmOf(itemsOf(days)) };
}
