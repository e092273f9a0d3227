// The end of a programme's line, which says how it progresses: "linear +2.5", "waves, TM 120".

import type { Language } from "../../athlete/athlete.ts";
import { MAX_LOAD, MAX_REPS } from "../../lifting/limits.ts";
import { type ProgrammeLine, RULE_KINDS, type Rule, type Weight } from "../../lifting/programme.ts";
import { sortBy } from "../../lists.ts";
import type { WeightUnit } from "../../units.ts";
import { LEXICONS } from "../lexicon/index.ts";
import type { WrittenWords } from "../lexicon/lexicon.ts";

const WRITTEN = Object.values(LEXICONS).map(({ written }) => written);

const anyOf = (...keys: (keyof WrittenWords["rules"])[]): string => {
  const words = WRITTEN.flatMap(({ rules }) => keys.flatMap((key) => rules[key]));
  return String.raw`(?<!\p{L})(?:${sortBy(words, ({ length }) => -length).join("|")})(?!\p{L})`;
};
const unitWords = (unit: WeightUnit): string => WRITTEN.map(({ units }) => units[unit]).join("|");
const WEIGHT = String.raw`\s*(\d+(?:[.,]\d+)?)\s*(?:(${unitWords("kg")})|(${unitWords("lb")})s?)?`;
/** The plus of "BW +10" and of "5+" begins no rule. */
const OPENING = String.raw`;|${anyOf(...RULE_KINDS)}|${anyOf("trainingMax")}(?=\s*\d)|(?<=[\s,(])(?<!bw\s*)\+(?=\s*\d)`;

export interface RuleWords extends Omit<Rule, "kind"> {
  kind?: Rule["kind"] | undefined;
  trainingMax?: Weight | undefined;
}

export function splitRule(body: string): [sets: string, rule: string] {
  const at = body.search(new RegExp(OPENING, "iu"));
  return at < 0 ? [body, ""] : [body.slice(0, at).replace(/[\s,(]+$/, ""), body.slice(at)];
}

/** Null unless every word is accounted for. */
export function readRuleWords(text: string, unit: WeightUnit): RuleWords | null {
  let rest = text;
  const take = (pattern: string): RegExpExecArray | null => {
    const found = new RegExp(pattern, "iu").exec(rest);
    if (found) rest = rest.replace(found[0], " ");
    return found;
  };
  const weightAfter = (lead: string): Weight | undefined => {
    const [, number, kg, lb] = take(lead + WEIGHT) ?? [];
    return number ? { load: Number(number.replace(",", ".")), unit: lb ? "lb" : kg ? "kg" : unit } : undefined;
  };
  const [trainingMax, increment] = [weightAfter(anyOf("trainingMax")), weightAfter(String.raw`\+`)];
  const atReps = Number(take(String.raw`${anyOf("atReps")}\s*(\d+)`)?.[1]) || undefined;
  const [kind, another] = RULE_KINDS.filter((each) => take(anyOf(each)));
  const retest = take(anyOf("retest")) ? true : undefined;
  const isInRange = [trainingMax, increment].every((each) => !each || (each.load > 0 && each.load <= MAX_LOAD));
  const isWhole = /^[\s,;.()]*$/.test(rest) && !another;
  return isWhole && isInRange && (atReps ?? 0) <= MAX_REPS ? { kind, increment, atReps, retest, trainingMax } : null;
}

export function writeRuleWords({ rule, trainingMax }: ProgrammeLine, language: Language): string {
  const { rules } = LEXICONS[language].written;
  const { kind, increment, atReps, retest } = rule ?? {};
  const main = [
    kind && rules[kind][0],
    increment && `+${increment.load}${increment.unit}`,
    atReps && `${rules.atReps[0]} ${atReps}`,
  ];
  return [
    main.filter(Boolean).join(" "),
    retest && rules.retest[0],
    trainingMax && `${rules.trainingMax[0]} ${trainingMax.load}${trainingMax.unit}`,
  ]
    .filter(Boolean)
    .join(", ");
}
