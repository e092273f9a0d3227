import { maxHrOf } from "../activity/zones.ts";
import type { Athlete } from "../athlete/athlete.ts";
import type { LocalDate } from "../calendar.ts";
import type { NameTable } from "../exercises/name-table.ts";
import type { Action } from "./actions.ts";
import { fingerprintOf, subjectOf } from "./fingerprint.ts";

export interface Present {
  athlete: Athlete;
  names: NameTable;
  today: LocalDate;
}

function isSetting(action: Action, { athlete, names, today }: Present): boolean {
  switch (action.kind) {
    case "unavailable_day":
      return athlete.unavailableDays.includes(action.weekday);
    case "long_run_day":
      return athlete.longRunDay === action.weekday;
    case "personal_hrv_rule":
      return athlete.hrvRule === "personal";
    case "trust_rest_days":
      return athlete.trustRestDays;
    case "max_hr":
      return maxHrOf(athlete, today) === action.bpm;
    case "ftp":
      return athlete.ftpW === action.watts;
    case "default_unit":
      return action.exerciseId === null && athlete.units === action.unit;
    case "alias":
    case "ambiguous_default": {
      const found = names.match(action.kind === "alias" ? action.name : action.term);
      return found?.kind === "known" && found.exercise.id === action.exerciseId;
    }
    default:
      return false;
  }
}

/** By an approved proposal, or else by the athlete's settings and names. */
export function isAlreadySo(action: Action, present: Present): boolean {
  const approved = present.athlete.learned.find((each) => subjectOf(each.action) === subjectOf(action));
  return approved ? fingerprintOf(approved.action) === fingerprintOf(action) : isSetting(action, present);
}

/** An approved maximum only ever raises the profile's. */
export const lowersMaxHr = (action: Action, { athlete, today }: Present): boolean =>
  action.kind === "max_hr" && action.bpm < maxHrOf({ ...athlete, learned: [] }, today);
