import { round } from "../../numbers.ts";
import { KM_PER_MILE } from "../../units.ts";
import { isWhole, MAX_REPS, USUAL_MAX_REPS, USUAL_MAX_SETS } from "../limits.ts";
import { BREAKS, CLAUSE_ENDS, PROSE, type Tag } from "../tags.ts";
import { is, isAny, retag, type Term } from "../term.ts";
import { calendar } from "./dates.ts";
import { effort } from "./effort.ts";
import { keepingSplit, takesNext, UNIT_WORDS } from "./numbers.ts";
import { type Phrase, pass, type Rule, rule } from "./rule.ts";

const KM_PER_YARD = KM_PER_MILE / 1760;
/** "30m" is minutes and "400m" is metres. */
const FEWEST_METRES = 100;
const isGlued = (p: Phrase): boolean => p.first.end === p.last.start;
const unitOf = (p: Phrase): Partial<Term> => ({ unit: p.has("lb", "poundSign") ? "lb" : "kg" });
const km = (p: Phrase, perUnit: number): Term => p.as("km", round(p.a * perUnit, 3));
/** Words such as "more" or "warm-up" between a number and its noun stay in the stream. */
const counted = (p: Phrase, tag: Tag): Term[] => [
  ...(is(p.last, "shift") ? [retag(p.last, "next", "shift")] : []),
  ...p.terms.slice(1, -1).filter((term) => !isAny(term, ["remark", "unknown", "qualifier"])),
  p.as(tag, p.a, keepingSplit(p)),
];
const fewerOrMore = (p: Phrase): Term => p.as(["reps", "signed"], p.has("lighter") ? -p.a : p.a);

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
  // "Three twelves at 35", while two twelves may be dumbbells.
  rule("N load", (p) => {
    const isCount = p.a === 2 ? p.precedes("at", "with") || p.follows("for") : isWhole(p.a, 3, USUAL_MAX_SETS);
    return isCount && is(p.last, "plural") && [retag(p.first, "sets"), retag(p.last, "reps", "tied", "plural")];
  }),
  rule("N heavier repWord than", fewerOrMore),
  rule("repWord for N lighter|heavier", fewerOrMore),
  rule("N repWord|timesWord lighter|heavier", fewerOrMore),
  rule("N lighter repWord", fewerOrMore),
  // «На повтор меньше»
  rule(
    "repWord lighter|heavier",
    (p) => p.precedes(...BREAKS) && is(p.first, "oneRep") && p.as(["reps", "signed"], p.has("lighter") ? -1 : 1),
  ),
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
  // «Из пяти сделал три»
  rule(
    "outOf N repWord|timesWord? only? got? only? N repWord|timesWord?",
    (p) => p.b < p.a && p.a <= USUAL_MAX_REPS && !(p.follows("N") && p.before().value <= p.a) && p.as("reps", p.b),
  ),
  // "Got stuck on number four"
  rule(
    "on|gaugeWord gaugeWord? N",
    (p) => p.follows("miss") && p.has("gaugeWord") && p.a <= USUAL_MAX_REPS && p.as("repNumber"),
  ),
  rule("N plateWord", (p) => p.as("unclear")),
  rule("weightWord colon|on? N kg|lb?", (p) => p.as(["load", "labelled"], p.a, p.has("kg", "lb") ? unitOf(p) : {})),
  rule("N more|warmup|working|remark|total|lighter|heavier? remark|working|warmup|bw? setWord", (p) => {
    // In "80 for 5 set 2 85 for 3" the 5 counts no sets.
    const isLabel =
      p.follows("for", "x", "which") &&
      p.precedes("N", "colon", "at") &&
      p.a > 1 &&
      (p.has("next") || (!is(p.last, "setsWord") && p.precedes("N") && p.last.text.length <= 3));
    // "After three warm-up sets, squats…" says nothing more of them.
    if (p.has("warmup") && p.follows("edge", ...PROSE) && p.precedes(...CLAUSE_ENDS) && !p.precedes("colon"))
      return p.as("measure");
    return !isLabel && (p.terms.length === 2 || !p.follows("x", "of")) && counted(p, "sets");
  }),
  rule(
    "N more? alike setWord?",
    (p) => p.a <= USUAL_MAX_SETS && !p.follows("for", "x", "of") && p.as(p.has("more") ? ["sets", "more"] : "sets"),
  ),
  rule("N more|remark|total|qualifier? repWord", (p) => counted(p, "reps")),
  rule("N more? timesWord", (p) => counted(p, "times")),
  // «Скинул до 130 и сделал раз»
  rule(
    "timesWord",
    (p) => p.first.text === "раз" && p.follows("and", "got") && p.precedes(...BREAKS) && p.as("reps", 1),
  ),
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
  rule("repWord|timesWord each? colon|of? N", (p) => {
    const isLabel = p.precedes("setWord") && is(p.after(2), "N");
    if ((p.precedes(...UNIT_WORDS) && !isLabel) || p.follows("ordinal", "last")) return false;
    const isTalkedOf = p.terms.length === 2 && is(p.first, "oneRep") && p.precedes(...PROSE);
    return p.follows("on") || isTalkedOf || [1, 2, 3].some((distance) => is(p.before(distance), "miss"))
      ? p.as("repNumber")
      : p.as("reps");
  }),
];

const measures: Rule[] = [
  rule("N ordinalSuffix", (p) => p.first.end === (p.last.lead ?? p.last.start) && p.as("ordinal")),
  rule("N kmWord|mileWord per|slash|on hourWord", (p) => p.as("measure")),
  rule("N hourWord", (p) => p.as(["minutes", "hours"], p.a * 60)),
  rule("N minuteWord", (p) => p.as("minutes")),
  rule("N secondWord", (p) => p.as(["minutes", "secondWord"], p.a / 60)),
  rule(
    "N ordinal",
    (p) => p.last.value === 2 && p.after().match?.kind === "known" && p.a >= 10 && p.as("minutes", p.a / 60),
  ),
  rule("N kmWord|k", (p) => (isGlued(p) || !p.has("remark")) && km(p, 1)),
  rule("N mileWord", (p) => km(p, KM_PER_MILE)),
  rule("N metreWord", (p) => km(p, 0.001)),
  rule("N yardWord", (p) => km(p, KM_PER_YARD)),
  rule("N m", (p) => (p.a >= FEWEST_METRES || p.follows("x") ? km(p, 0.001) : p.as("minutes"))),
  rule("N stepWord", (p) => p.follows("of", "x", "for") && p.a <= MAX_REPS && p.as("reps")),
  rule("N percent", (p) => p.as(["measure", "percent"])),
  rule("N thingWord", (p) => (!is(p.last, "gaugeWord") || !p.precedes("N") ? p.as("measure") : false)),
  // Russian turns the order round for "about": «минут сорок».
  rule("minuteWord N", (p) => !is(p.first, "minutes") && !p.precedes(...UNIT_WORDS) && p.as("minutes")),
  // «Отдыхал минуты по полторы»
  rule("minuteWord|secondWord of N", (p) => !p.has("minutes") && !p.precedes(...UNIT_WORDS) && p.as("measure")),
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

/** A number and the word that says what it counts. */
export const quantities = pass(...effort, ...calendar, ...lifting, ...measures);
