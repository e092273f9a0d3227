import { round } from "../../numbers.ts";
import { type DistanceUnit, toKm } from "../../units.ts";
import { has, pattern, without } from "../lexicon/match.ts";
import { numbersIn } from "./clauses.ts";
import { asked, blocked, type RequestReader } from "./context.ts";

/** In the unit that the text names, else in the athlete's. */
export const kmOf = (distance: number, text: string, usual: DistanceUnit): number =>
  round(toKm(distance, has(text, "miles") ? "mi" : has(text, "km") ? "km" : usual), 1);

export const readVolume: RequestReader = ({ text, numbers: [distance, ...others] }, { distanceUnit }) => {
  if (distance === undefined || others.length > 0) return null;
  if (!has(text, "week") || has(text, "otherMeasure", "oneOff", "doubt") || text.includes("%")) return null;
  const km = kmOf(distance, text, distanceUnit);
  if (has(without(without(text, "atLeast"), "cap"), "not")) return null;
  // "My usual 10 km of the week" is a run.
  const perWeek = has(text, "perWeek");
  if (has(without(text, "atLeast"), "cap")) return asked([{ kind: "weekly_cap", km }], perWeek);
  return has(text, "base", "atLeast")
    ? asked([{ kind: "base_volume", km }], perWeek && has(text, "wish", "habit"))
    : null;
};

/** "Max heart rate 182" by itself is more likely a remark on a run, so it is plain only with "my". */
export const readMaxHr: RequestReader = ({ text }) => {
  const claim = text.replace(pattern("(?:<not>|<insteadOf>) \\d+$"), "");
  const [bpm, ...others] = numbersIn(claim);
  if (bpm === undefined || others.length > 0 || !has(claim, "maxHr") || has(claim, "oneOff", "not")) return null;
  return asked([{ kind: "max_hr", bpm }], has(claim, "mine"));
};

export const readAdviceRule: RequestReader = ({ text, numbers }, { today }) => {
  if (has(text, "trustRest") && numbers.length <= 1) return asked([{ kind: "trust_rest_days" }], true);
  if (has(text, "reported")) return null;
  if (has(text, "safety") && !has(text, "except")) return blocked("safety_rule", false);
  if (numbers.length > 0) return null;
  if (has(text, "hrv") && (has(text, "personal") ? !has(text, "not") : has(text, "tooOften"))) {
    return asked([{ kind: "personal_hrv_rule" }], true);
  }
  return has(text, "easyNext") && !has(text, "not") ? asked([{ kind: "easy_run_next", after: today }], true) : null;
};
