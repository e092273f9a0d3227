import type { Weekday } from "../../../calendar.ts";
import { WEEKDAYS } from "../../../calendar.ts";
import type { Action } from "../../../learning/actions.ts";
import { hasA, isA } from "../../words/lookup.ts";
import type { DayStatement, Subject } from "./day-statements.ts";
import { dayStatementsIn } from "./day-statements.ts";
import type { WishReader } from "./request.ts";
import { asked, blocked, isHabit, isOneOff } from "./request.ts";

const otherThan = (days: readonly Weekday[]): Weekday[] => WEEKDAYS.filter((day) => !days.includes(day));

const unavailable = (weekday: Weekday): Action => ({ kind: "unavailable_day", weekday });

function forbid(subjects: readonly Subject[], days: readonly Weekday[]): Action[] {
  const kinds = subjects.filter((subject) => subject !== "train" && subject !== "nothing" && subject !== "rest");
  if (kinds.length === 0) return days.map(unavailable);
  return kinds.flatMap((workout) =>
    workout === "otherSport" ? [] : days.map((weekday): Action => ({ kind: "no_workout", workout, weekday })),
  );
}

function actionsOf({ subjects, days, negated, limit }: DayStatement, isMove: boolean, isUnsuited: boolean): Action[] {
  const last = days.at(-1);
  if (!last) return [];
  if (subjects.includes("rest")) {
    // "I don't rest on Mondays" asks for nothing; in "I work on Mondays, no running" the "no" is the running's.
    if (negated) return subjects.length > 1 ? forbid(subjects, days) : [];
    // "Tuesday runs don't work for me" leaves Tuesdays free for lifting.
    if (isUnsuited && !limit) return forbid(subjects, days);
    return (limit === "except" ? otherThan(days) : days).map(unavailable);
  }
  if (negated) return forbid(subjects, limit === "except" ? otherThan(days) : days);
  if (limit === "except") return forbid(subjects, days);
  if (subjects.includes("long") && (days.length === 1 || isMove)) return [{ kind: "long_run_day", weekday: last }];
  if (subjects.includes("quality") && !limit && (days.length === 1 || isMove))
    return [{ kind: "quality_day", weekday: last }];
  return limit === "only" && subjects.length > 0 ? forbid(subjects, otherThan(days)) : [];
}

/** Unavailable days, the long-run day, and kinds of workout forbidden on a day. */
export const readDays: WishReader = ({ words, numbers }) => {
  if (numbers.length > 0 || isOneOff(words) || hasA(words, "doubt", "remind")) return null;
  const statements = dayStatementsIn(words);
  const isMove = words.some((word, at) => isA(word, "through") && !!words[at - 1]?.day);
  const actions = statements.flatMap((statement) => actionsOf(statement, isMove, hasA(words, "unsuited")));
  const plain = isHabit(words);
  if (actions.length === 0 && hasA(words, "again") && statements.some(({ days }) => days.length > 0)) {
    return blocked("lifts_a_rule", plain);
  }
  // "On Saturday, not Sunday" is one request.
  const setsLongRunDay = actions.some(({ kind }) => kind === "long_run_day");
  const isImplied = (action: Action): boolean =>
    setsLongRunDay && action.kind === "no_workout" && action.workout === "long";
  return asked(
    actions.filter((action) => !isImplied(action)),
    plain,
  );
};
