import type { Action } from "../../../learning/actions.ts";
import { unique } from "../../../lists.ts";
import { round } from "../../../numbers.ts";
import type { DistanceUnit } from "../../../units.ts";
import { toKm } from "../../../units.ts";
import { hasA, isA, isPhrase, lengthsAt, numbersIn, without } from "../../words/lookup.ts";
import { withLifts } from "../../words/names.ts";
import { holds } from "../../words/sentences.ts";
import type { Word, WordClass } from "../../words/utterance.ts";
import type { WishReader } from "./request.ts";
import { asked, blocked, isHabit, isOneOff } from "./request.ts";

/** In the unit that the words name, else in the athlete's. */
export function kmOf(distance: number, words: readonly Word[], usual: DistanceUnit = "km"): number {
  const unit = hasA(words, "mileWord", "milesAWeek") ? "mi" : hasA(words, "kmWord", "k") ? "km" : usual;
  return round(toKm(distance, unit), 1);
}

// biome-ignore format: a plain list
const OTHER_MEASURES: WordClass[] = [
  "otherMeasure", "hourWord", "minuteWord", "setWord", "percent", "kg", "lb", "anyRide", "anySwim",
];

export const readVolume: WishReader = ({ words, numbers: [distance, ...others] }, { distanceUnit }) => {
  if (distance === undefined || others.length > 0 || !hasA(words, "weekly")) return null;
  const plain = without(words, "atLeast");
  // "Never more than" is a cap, where any other "not" asks for nothing.
  const isDeniedBeyond = hasA(plain, "beyond") && hasA(plain, "against", "nothing");
  const isChange = words.some((word, at) => isA(word, "for") && isA(word, "on") && words[at + 1]?.value !== undefined);
  if (hasA(without(words, "beyond"), ...OTHER_MEASURES) || isChange || isOneOff(words) || hasA(words, "doubt"))
    return null;
  if (hasA(plain, "against") && !isDeniedBeyond) return null;
  const km = kmOf(distance, words, distanceUnit);
  // "My usual 10 km of the week" is a run.
  const perWeek = hasA(words, "perWeek");
  if (isDeniedBeyond || hasA(plain, "cap")) return asked([{ kind: "weekly_cap", km }], perWeek);
  return hasA(words, "base", "atLeast")
    ? asked([{ kind: "base_volume", km }], perWeek && (hasA(words, "wishing") || isHabit(words)))
    : null;
};

/** "Max heart rate 182" by itself is more likely a remark on a run, so it is plain only with "my". */
export const readMaxHr: WishReader = ({ words }) => {
  const deniedAt = words.findIndex((_, at) => isPhrase(words.slice(at, -1), "against", "insteadOf"));
  const claim = deniedAt < 0 ? words : words.slice(0, deniedAt);
  const [bpm, ...others] = numbersIn(claim);
  if (bpm === undefined || others.length > 0 || !hasA(claim, "maxHr") || isOneOff(claim) || hasA(claim, "against"))
    return null;
  return asked([{ kind: "max_hr", bpm }], hasA(claim, "setMine"));
};

export const readAdviceRule: WishReader = ({ words, numbers }, { today }) => {
  if (numbers.length <= 1 && holds(words, "trustRest")) return asked([{ kind: "trust_rest_days" }], true);
  if (hasA(words, "reported")) return null;
  if (holds(words, "safety") && !hasA(words, "except")) return blocked("safety_rule", false);
  if (numbers.length > 0) return null;
  if (hasA(words, "hrv") && (hasA(words, "personal") ? !hasA(words, "against") : hasA(words, "tooOften")))
    return asked([{ kind: "personal_hrv_rule" }], true);
  return holds(words, "easyNext") && !hasA(words, "against")
    ? asked([{ kind: "easy_run_next", after: today }], true)
    : null;
};

/** "I have a bad knee, no lunges". By itself "no lunges" may be a remark on today's workout. */
export const readAvoided: WishReader = ({ utterance, words: spoken, numbers }) => {
  if (numbers.length > 0 || isOneOff(spoken) || spoken.some(({ day }) => day) || hasA(spoken, "remind", "doubt"))
    return null;
  const words = withLifts(utterance, spoken);
  const ids = words.flatMap((_, at) => {
    const [length] = lengthsAt(words, at, "avoids");
    const listed = length ? without(words.slice(at + length), "nor", "joiner", "determiner") : [];
    const end = listed.findIndex(({ lifts }) => lifts?.length !== 1);
    return listed.slice(0, end < 0 ? undefined : end).flatMap(({ lifts = [] }) => lifts.map(({ id }) => id));
  });
  const actions = unique(ids).map((exerciseId): Action => ({ kind: "avoid_exercise", exerciseId }));
  return asked(actions, hasA(spoken, "badPart") || isHabit(spoken));
};
