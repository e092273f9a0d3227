import { isRpe } from "../limits.ts";
import { BREAKS } from "../tags.ts";
import { is, isAny, type Term } from "../term.ts";
import { keepingSplit, takesNext } from "./numbers.ts";
import { type Phrase, type Rule, rule } from "./rule.ts";

const MAX_RIR = 6;

const fromReserve = (p: Phrase): Term => p.as(["rpe", "derived"], 10 - p.a);

/** RPE, and reps in reserve as RPE. */
export const effort: Rule[] = [
  rule(
    "rpeWord|effortWord of|colon|for|at? N dash|or|to N",
    (p) => p.b - p.a <= 1 && p.b > p.a && !p.precedes("dash") && p.as("unclear"),
  ),
  rule("effortWord of|colon|for|at? N", (p) => p.as(isRpe(p.a) ? "effort" : "unclear")),
  rule("rpeWord of|colon|for|at? N outOf|slash N", (p) => p.b === 10 && p.as("rpe")),
  rule("rpeWord all|each N", (p) => p.as("rpe")),
  rule("rpeWord of|colon|for|at? N", (p) => p.as("rpe", p.a, keepingSplit(p))),
  rule(
    "N rpeWord",
    (p) => isRpe(p.a) && !takesNext(p, 10) && !p.follows("for", "x", "of", "outOf", "slash") && p.as("rpe"),
  ),
  rule("N more? repWord|timesWord? reserveWord|rirWord", (p) => {
    const isSetsOwn =
      (p.follows("for", "x", "of") && !isAny(p.before(2), BREAKS)) || (is(p.last, "rirWord") && takesNext(p, MAX_RIR));
    return p.a <= MAX_RIR && !isSetsOwn && fromReserve(p);
  }),
  // «Раза два в запасе»
  rule("repWord|timesWord N reserveWord", (p) => p.a <= MAX_RIR && !p.follows("N") && fromReserve(p)),
  rule("sets repWord? reserveWord", (p) => p.has("more") && fromReserve(p)),
  rule(
    "rirWord N dash|or|to? N",
    (p) => p.b === p.a + 1 && p.a < 4 && !p.precedes("setWord", "of", "for", "x") && p.as("unclear"),
  ),
  rule("rirWord each? of|colon|for|on|more? N more? repWord|timesWord?", (p) => p.a <= MAX_RIR && fromReserve(p)),
  // "Could have done 2 more" is an effort, and "could have done 7" a remark.
  rule("couldWord more? for? N more? repWord|timesWord?", (p) =>
    p.has("more") && p.a <= MAX_RIR ? fromReserve(p) : !p.precedes("for", "x") && p.as("measure"),
  ),
];
