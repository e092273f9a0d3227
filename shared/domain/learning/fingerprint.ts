import { foldName, foldPhrase } from "../exercises/folding.ts";
import type { Action } from "./actions.ts";

const MAX_PHRASE_WORDS = 6;

/** Short enough to stand for an entry or a name. */
export const isShortPhrase = (text: string): boolean => text.trim().split(/\s+/).length <= MAX_PHRASE_WORDS;

/** What an action is about, and what it says of that. */
function partsOf(action: Action): [about: string, says: string | number] {
  switch (action.kind) {
    case "unavailable_day":
      return [action.weekday, ""];
    case "long_run_day":
    case "quality_day":
      return ["", action.weekday];
    case "weekly_cap":
    case "base_volume":
      return ["", action.km];
    case "personal_hrv_rule":
    case "trust_rest_days":
      return ["", ""];
    case "max_hr":
      return ["", action.bpm];
    case "easy_run_next":
      return ["", action.after];
    case "ftp":
      return ["", action.watts];
    case "progression":
    case "avoid_exercise":
      return [action.exerciseId, ""];
    case "report_reminder":
      return [`${action.job}:${foldPhrase(action.text)}`, ""];
    case "workout_reminder":
      return [`${foldName(action.target)}:${foldPhrase(action.text)}`, ""];
    case "snippet":
      return [foldPhrase(action.phrase), foldPhrase(action.expansion)];
    case "alias":
      return [foldPhrase(action.name), action.exerciseId];
    case "ambiguous_default":
      return [foldPhrase(action.term), action.exerciseId];
    case "default_unit":
      return [action.exerciseId ?? "", action.unit];
    case "channel_off":
      return [action.channelId, ""];
    case "no_question":
      return [action.question, ""];
    case "no_workout":
      return [`${action.workout}:${action.weekday}`, ""];
  }
}

const joined = (...parts: (string | number)[]): string => parts.filter((part) => part !== "").join(":");

/** Of two actions on one subject only the later can be in force. */
export const subjectOf = (action: Action): string => joined(action.kind, partsOf(action)[0]);

/** The same for every wording of one request, in any language. */
export const fingerprintOf = (action: Action, label?: string): string =>
  label ? joined(action.kind, label) : joined(action.kind, ...partsOf(action));
