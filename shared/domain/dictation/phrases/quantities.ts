import { round } from "../../numbers.ts";
import { KM_PER_MILE } from "../../units.ts";
import { isVerbLike } from "../lexicon/index.ts";
import { HIGH_MAX_SETS, isRpe, isWhole, MAX_REPS, USUAL_MAX_REPS, USUAL_MAX_SETS } from "../limits.ts";
import { BREAKS, PREPOSITIONS, PROSE, SENTENCE_ENDS, type Tag } from "../tags.ts";
import { altered, is, isAny, retag, type Term, termAt } from "../term.ts";
import { type Phrase, pass, type Rule, rule } from "./rule.ts";

const KM_PER_YARD = KM_PER_MILE / 1760;
const MAX_RIR = 6;
const ZONE_REACH = 10;
/** "30m" is minutes and "400m" is metres. */
const FEWEST_METRES = 100;
const UNIT_WORDS: Tag[] = [
  "kg",
  "lb",
  "setWord",
  "repWord",
  "timesWord",
  "minuteWord",
  "hourWord",
  "kmWord",
  "x",
  "for",
];

const isGlued = (p: Phrase): boolean => p.first.end === p.last.start;
const unitOf = (p: Phrase): Partial<Term> => ({ unit: p.has("lb", "poundSign") ? "lb" : "kg" });
const km = (p: Phrase, perUnit: number): Term => p.as("km", round(p.a * perUnit, 3));
const keepingSplit = (p: Phrase): Partial<Term> => {
  const { split } = p.find("N");
  return split ? { split } : {};
};
/** Words such as "more" or "warm-up" between a number and its noun stay in the stream. */
const counted = (p: Phrase, tag: Tag): Term[] => [
  ...(is(p.last, "shift") ? [retag(p.last, "next", "shift")] : []),
  ...p.terms.slice(1, -1).filter((term) => !isAny(term, ["remark", "unknown", "qualifier"])),
  p.as(tag, p.a, keepingSplit(p)),
];
/** Whether the number after a word such as "RPE" belongs to it, and not the number before. */
const takesNext = (p: Phrase, highest: number): boolean => {
  const at = p.precedes("colon", "of", "for") ? 2 : 1;
  return is(p.after(at), "N") && p.after(at).value <= highest && !isAny(p.after(at + 1), ["x", "of", "setWord", "kg"]);
};

const fewerOrMore = (p: Phrase): Term => p.as(["reps", "signed"], p.has("lighter") ? -p.a : p.a);

const effort: Rule[] = [
  rule(
    "rpeWord|effortWord of|colon|for|at? N dash|or|to N",
    (p) => p.b - p.a <= 1 && p.b > p.a && !p.precedes("dash") && p.as("unclear"),
  ),
  rule("effortWord of|colon|for|at? N", (p) => p.as(isRpe(p.a) ? "effort" : "unclear")),
  rule("rpeWord of|colon|for|at? N outOf|slash N", (p) => p.b === 10 && p.as("rpe")),
  rule("rpeWord of|colon|for|at? N", (p) => p.as("rpe", p.a, keepingSplit(p))),
  rule(
    "N rpeWord",
    (p) => isRpe(p.a) && !takesNext(p, 10) && !p.follows("for", "x", "of", "outOf", "slash") && p.as("rpe"),
  ),
  rule("N more? repWord|timesWord? reserveWord|rirWord", (p) => {
    const isSetsOwn = p.follows("for", "x", "of") || (is(p.last, "rirWord") && takesNext(p, MAX_RIR));
    return p.a <= MAX_RIR && !isSetsOwn && p.as("rpe", 10 - p.a);
  }),
  rule("sets repWord? reserveWord", (p) => p.has("more") && p.as("rpe", 10 - p.a)),
  rule(
    "rirWord N dash|or|to? N",
    (p) => p.b === p.a + 1 && p.a < 4 && !p.precedes("setWord", "of", "for", "x") && p.as("unclear"),
  ),
  rule("rirWord of|colon|for|on|more? N more? repWord|timesWord?", (p) => p.a <= MAX_RIR && p.as("rpe", 10 - p.a)),
  // "Could have done 2 more" is an effort, and "could have done 7" a remark.
  rule("couldWord more? for? N more? repWord|timesWord?", (p) =>
    p.has("more") && p.a <= MAX_RIR ? p.as("rpe", 10 - p.a) : !p.precedes("for", "x") && p.as("measure"),
  ),
];

const lifting: Rule[] = [
  rule("N more|addedWord kg|lb", (p) => p.as("change", p.a, unitOf(p))),
  rule("N kg|lb plateWord?", (p) => !p.has("allIn") && p.as("load", p.a, unitOf(p))),
  rule("N poundSign", (p) => !p.precedes("N") && p.as("load", p.a, unitOf(p))),
  // "S2 80x5"
  rule("plural N", (p) => p.first.text === "s" && isGlued(p) && p.as(["which", "setWord"], p.a - 1, { count: 1 })),
  rule("poundSign N", (p) => p.as("load", p.a, unitOf(p))),
  rule(
    "N k",
    (p) =>
      p.precedes("for", "x") &&
      is(p.after(2), "N") &&
      p.a > 20 &&
      !is(p.after(3), "minuteWord") &&
      p.as("load", p.a, { unit: "kg" }),
  ),
  rule(
    "N remark? reps|N",
    (p) =>
      is(p.last, "plural") &&
      p.a <= 10 &&
      !p.follows("x") && [retag(p.first, "sets"), retag(p.last, "reps", "tied", "plural")],
  ),
  rule("N repWord|timesWord lighter|heavier", fewerOrMore),
  rule("N lighter repWord", fewerOrMore),
  // "5r x 3s"
  rule(
    "N plural",
    (p) => isGlued(p) && p.a <= USUAL_MAX_SETS && p.follows("x") && is(p.before(2), "reps") && p.as("sets"),
  ),
  rule(
    "N plural",
    (p) => isGlued(p) && (p.precedes("restWord") || p.follows("restWord") ? p.as("measure") : p.as(["load", "plural"])),
  ),
  // A number that was not made out: «на восемъ раз».
  rule("for|of unknown repWord|timesWord|setsWord|kg|lb", (p) => p.follows("N", "load") && p.as("unclear")),
  rule("N plateWord", (p) => p.as("unclear")),
  rule("weightWord colon|on? N kg|lb?", (p) => p.as(["load", "labelled"], p.a, p.has("kg", "lb") ? unitOf(p) : {})),
  rule("N more|warmup|working|remark|total? remark|working|warmup? setWord", (p) => {
    // In "80 for 5 set 2 85 for 3" the 5 counts no sets.
    const isLabel =
      p.follows("for", "x", "which") &&
      p.precedes("N", "colon", "at") &&
      p.a > 1 &&
      (p.has("next") || (!is(p.last, "setsWord") && p.precedes("N") && p.last.text.length <= 3));
    return !isLabel && (p.terms.length === 2 || !p.follows("x", "of")) && counted(p, "sets");
  }),
  rule(
    "N more? alike setWord?",
    (p) => p.a <= USUAL_MAX_SETS && !p.follows("for", "x", "of") && p.as(p.has("more") ? ["sets", "more"] : "sets"),
  ),
  rule("N more|remark|total|qualifier? repWord", (p) => counted(p, "reps")),
  rule("N more? timesWord", (p) => counted(p, "times")),
  rule("N more? roundWord", (p) => counted(p, "rounds")),
  rule(
    "setsWord colon|total|got? N",
    (p) =>
      !p.precedes(...UNIT_WORDS) &&
      !p.follows("ordinal", "last", "all", "others", "working") &&
      p.a <= 10 &&
      p.as("sets"),
  ),
  rule(
    "setWord N",
    (p) =>
      !is(p.first, "setsWord") &&
      (p.precedes("colon", "N", "comma") ||
        p.follows("on", "in") ||
        (p.follows("of") && is(p.before(2), "repNumber"))) &&
      !p.follows("ordinal", "last") &&
      isWhole(p.a, 1, 10) &&
      p.as(["which", "setWord"], p.a - 1, { count: 1 }),
  ),
  rule("repWord|timesWord colon|of? N", (p) => {
    const isLabel = p.precedes("setWord") && is(p.after(2), "N");
    if ((p.precedes(...UNIT_WORDS) && !isLabel) || p.follows("ordinal", "last")) return false;
    return p.follows("on") || [1, 2, 3].some((distance) => is(p.before(distance), "miss"))
      ? p.as("repNumber")
      : p.as("reps");
  }),
];

const measures: Rule[] = [
  rule("N ordinalSuffix|m", (p) => isGlued(p) && is(p.last, "ordinalSuffix") && p.as("ordinal")),
  rule("N kmWord|mileWord per|slash|on hourWord", (p) => p.as("measure")),
  rule("N hourWord", (p) => p.as(["minutes", "hours"], p.a * 60)),
  rule("N minuteWord", (p) => p.as("minutes")),
  rule("N secondWord", (p) => p.as(["minutes", "secondWord"], p.a / 60)),
  rule(
    "N ordinal",
    (p) => p.last.value === 2 && p.after().match?.kind === "known" && p.a >= 10 && p.as("minutes", p.a / 60),
  ),
  rule("N kmWord|k", (p) => km(p, 1)),
  rule("N mileWord", (p) => km(p, KM_PER_MILE)),
  rule("N metreWord", (p) => km(p, 0.001)),
  rule("N yardWord", (p) => km(p, KM_PER_YARD)),
  rule("N m", (p) => (p.a >= FEWEST_METRES || p.follows("x") ? km(p, 0.001) : p.as("minutes"))),
  rule("N stepWord", (p) => p.follows("of", "x", "for") && p.a <= MAX_REPS && p.as("reps")),
  rule("N percent", (p) => p.as(["measure", "percent"])),
  rule("N thingWord", (p) => (!is(p.last, "gaugeWord") || !p.precedes("N") ? p.as("measure") : false)),
  // Russian turns the order round for "about": «минут сорок».
  rule("minuteWord N", (p) => !is(p.first, "minutes") && !p.precedes(...UNIT_WORDS) && p.as("minutes")),
  rule(
    "hourWord N",
    (p) => p.a <= 12 && p.first.text.length > 3 && !p.precedes(...UNIT_WORDS) && p.as("minutes", p.a * 60),
  ),
  rule("thingWord N", (p) => !p.precedes(...UNIT_WORDS, "of") && p.as("measure")),
  rule("kmWord N", (p) => !p.follows("per", "slash") && !p.precedes(...UNIT_WORDS) && km(p, 1)),
  rule("zoneWord colon? N dash|to|or|slash N", (p) => p.b === p.a + 1 && !p.precedes(...UNIT_WORDS) && p.as("measure")),
  rule("zoneWord colon? N", (p) => !(p.follows("ordinal") || (p.a > 5 && p.precedes(...UNIT_WORDS))) && p.as("zone")),
  rule("ordinal zoneWord", (p) => p.as("zone")),
  rule("N zoneWord", (p) => p.a <= 5 && !takesNext(p, 5) && p.as("zone")),
];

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

const calendar: Rule[] = [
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

/** A number and the word that says what it counts. */
export const quantities = pass(...effort, ...calendar, ...lifting, ...measures);

const endsPhrase = (term: Term): boolean => isAny(term, BREAKS) || !isAny(term, ["N", ...PREPOSITIONS]);

/** "first", "the last two sets", "the fifth rep": which of an exercise's sets the next words are about. */
export const positions = pass(
  rule("ordinal zoneWord", (p) => p.as("zone")),
  // «Грёб во второй зоне, затем бежал в третьей»
  rule("on|in ordinal", (p) => {
    const earlier = Array.from({ length: ZONE_REACH }, (_, at) => p.before(at + 1)).find((term) =>
      isAny(term, ["zone", "name"]),
    );
    return p.a <= 5 && p.precedes(...BREAKS) && !!earlier && is(earlier, "zone") && p.as("zone");
  }),
  // "The last two reps were slow", "the best one".
  rule("last reps", (p) => p.a > 1 && is(p.first, "several") && p.precedes(...PROSE) && p.as("measure")),
  rule(
    "N",
    (p) =>
      p.first.text === "one" &&
      p.a === 1 &&
      p.follows(...PROSE, "heavier", "lighter") &&
      !p.follows("more") &&
      !isVerbLike(p.before().text) &&
      (p.precedes(...BREAKS) || p.after().value > USUAL_MAX_REPS) &&
      retag(p.first, "remark"),
  ),
  rule("ordinal|last repWord|timesWord", (p) => p.as("repNumber", p.has("last") ? -1 : p.a)),
  rule(
    "ordinal and on? ordinal setWord?",
    (p) => p.b === p.a + 1 && !p.follows("rpe", "reps") && p.as(["which", "setWord"], p.a - 1, { count: 2 }),
  ),
  rule("ordinal|last|others|all N|sets", (p) => {
    // In "the last one twice" the set is already named.
    if (
      is(p.first, "last") &&
      !is(p.first, "several") &&
      is(p.last, "sets") &&
      p.first.end - p.first.start > p.first.text.length
    )
      return false;
    const count = p.last.value;
    if (is(p.first, "all") && p.precedes("of", "x") && p.follows("edge")) return false;
    const isCount =
      is(p.last, "sets") ||
      (count <= 4 &&
        p.follows("on", "for", "in") &&
        !is(p.first, "all") &&
        (is(p.last, "spoken") || !is(p.first, "ordinal")) &&
        !/[а-я]/.test(p.first.text)) ||
      (is(p.last, "spoken") && count <= 4 && !isAny(p.after(), BREAKS)) ||
      (count <= 4 && count > 1 && (p.precedes("at", "of", "with", "N", "reps", "rpe") || !endsPhrase(p.after())));
    const isAll = is(p.first, "all") && count <= USUAL_MAX_SETS && p.follows("on", "in") && p.precedes(...BREAKS);
    if (!(isCount || isAll) || (is(p.first, "ordinal") && p.first.value !== 1) || !isWhole(count, 2, 10)) return false;
    if (is(p.first, "all")) return p.as(["which", "all"], 0, { count });
    return p.as(["which", "setWord"], is(p.first, "ordinal") ? 0 : -count, { count });
  }),
  rule("ordinal|last working? setWord?", (p) =>
    p.as(p.has("setWord") ? ["which", "setWord"] : "which", p.has("last") ? -1 : p.a - 1, { count: 1 }),
  ),
  rule(
    "all setWord?",
    (p) =>
      (p.has("setWord") || !p.precedes(...BREAKS) || p.follows("rpe", "on", "for")) &&
      p.as(["which", ...p.first.tags], 0, p.a ? { count: p.a } : {}),
  ),
  rule("following", (p) => p.as(["which", "following"], 0, { count: p.a })),
  rule("reps sets", (p) => p.last.text === "a" && !p.precedes("of", "at", "with") && [p.first, retag(p.last, "each")]),
  rule("others setWord?", (p) => p.as(["which", "others"], 0)),
  rule("in setsWord of N", (p) => p.follows("reps", "N", "name") && p.as("unclear")),
  rule("setWord of N", (p) => [
    ...(p.has("shift") ? [retag(p.first, "next", "shift")] : []),
    retag(termAt(p.terms, 1), "of"),
    retag(p.last, "N", "tied", ...(p.has("setsWord") ? (["plural"] as const) : [])),
  ]),
);
