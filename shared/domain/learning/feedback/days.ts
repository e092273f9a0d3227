import { WEEKDAYS, type Weekday } from "../../calendar.ts";
import type { Action } from "../actions.ts";
import { has, pattern } from "../lexicon/match.ts";
import { asked, blocked, type RequestReader } from "./context.ts";
import { type DayStatement, dayStatementsIn, type Subject } from "./day-statements.ts";

const otherThan = (days: readonly Weekday[]): Weekday[] => WEEKDAYS.filter((day) => !days.includes(day));

const unavailable = (weekday: Weekday): Action => ({ kind: "unavailable_day", weekday });

function forbid(subjects: readonly Subject[], days: readonly Weekday[]): Action[] {
  const kinds = subjects.filter((subject) => subject !== "train" && subject !== "nothing" && subject !== "rest");
  if (kinds.length === 0) return days.map(unavailable);
  return kinds.flatMap((workout) =>
    workout === "otherSport" ? [] : days.map((weekday): Action => ({ kind: "no_workout", workout, weekday })),
  );
}

function actionsOf({ subjects, days, negated, limit }: DayStatement, isMove: boolean): Action[] {
  const last = days.at(-1);
  if (!last) return [];
  if (subjects.includes("rest")) {
    // "I don't rest on Mondays" asks for nothing; in "I work on Mondays, no running" the "no" is the running's.
    if (negated) return subjects.length > 1 ? forbid(subjects, days) : [];
    return (limit === "except" ? otherThan(days) : days).map(unavailable);
  }
  if (negated) return forbid(subjects, limit === "except" ? otherThan(days) : days);
  if (limit === "except") return forbid(subjects, days);
  if (subjects.includes("long") && (days.length === 1 || isMove)) return [{ kind: "long_run_day", weekday: last }];
  return limit === "only" && subjects.length > 0 ? forbid(subjects, otherThan(days)) : [];
}

/** Unavailable days, the long-run day, and kinds of workout forbidden on a day. */
export const readDays: RequestReader = ({ text, numbers }) => {
  if (numbers.length > 0 || has(text, "oneOff", "doubt", "remind")) return null;
  const statements = dayStatementsIn(text);
  const isMove = pattern("<long>.* <through> ").test(text);
  const actions = statements.flatMap((statement) => actionsOf(statement, isMove));
  const plain = has(text, "habit");
  if (actions.length === 0 && has(text, "again") && statements.some(({ days }) => days.length > 0)) {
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
