import { HIGH_MAX_SETS, isWhole } from "../limits.ts";
import { SENTENCE_ENDS } from "../tags.ts";
import { altered, isAny, type Term } from "../term.ts";
import { UNIT_WORDS } from "./numbers.ts";
import { type Phrase, type Rule, rule } from "./rule.ts";

/** "24.09", "24/09/2026": only at the very start, and with a month that no load or count is written like. */
function numericDate(p: Phrase): Term | false {
  const [, day = "", month = "", year] =
    /^(\d\d?)[./](\d\d)(?:[./](20\d\d))?$/.exec(p.terms.map(({ text }) => text).join("")) ?? [];
  const isDate =
    p.follows("edge") &&
    isWhole(Number(month), 1, 12) &&
    (year !== undefined || month.startsWith("0") || !p.has("slash"));
  if (!isDate || p.precedes(...UNIT_WORDS)) return false;
  // 03/09 is in March for some athletes and in September for others.
  if (p.has("slash") && Number(day) <= 12) return p.as("unclear");
  if (year) return p.as("date", Number.NaN, { text: `${year}-${month}-${day.padStart(2, "0")}` });
  return p.as("date", Number.NaN, { parts: [month, day].map((part) => altered(p.first, { value: Number(part) })) });
}

export const calendar: Rule[] = [
  rule("N slash N slash N", numericDate),
  rule("N slash|stop N", numericDate),
  rule("N", (p) => p.follows("edge") && numericDate(p)),
  rule("N agoWord", (p) => p.as("daysAgo")),
  rule("N ordinalSuffix? of? month", (p) => isWhole(p.a, 1, 31) && !p.follows("for", "x") && dayOfYear(p)),
  rule("N ordinalSuffix? dayWord", (p) => isWhole(p.a, 1, 31) && dayOfMonth(p)),
  rule(
    "N ordinalSuffix",
    (p) =>
      isWhole(p.a, 1, 31) &&
      p.follows("on") &&
      isAny(p.before(2), SENTENCE_ENDS) &&
      p.a > HIGH_MAX_SETS &&
      dayOfMonth(p),
  ),
  rule("month N ordinalSuffix?", (p) => isWhole(p.b, 1, 31) && !p.precedes(...UNIT_WORDS) && dayOfYear(p)),
];

const dayOfMonth = (p: Phrase): Term => p.as("date", Number.NaN, { parts: [p.first] });
const dayOfYear = (p: Phrase): Term => p.as("date", Number.NaN, { parts: [p.find("month"), p.find("N")] });
