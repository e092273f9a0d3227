import { wordsOfName } from "../../exercises/folding.ts";
import type { WeightUnit } from "../../units.ts";
import type { DictatedExercise, DictationContext, Naming } from "../dictation.ts";
import { readSetsOf } from "../sets/read-sets.ts";
import { type Traits, traitsOf } from "../sets/traits.ts";
import { BREAKS, CLAUSE_ENDS, HEADS, LIFTING, PROSE, SENTENCE_ENDS, type Tag } from "../tags.ts";
import { around, EDGE, is, isAny, neighbour, quote, retag, seek, type Term, termAt } from "../term.ts";
import { type Block, isHold } from "./blocks.ts";
import type { Ledger } from "./ledger.ts";
import { likeliest, namingOf } from "./naming.ts";

/** What every part of the assembly works with. */
export interface Reading {
  text: string;
  terms: readonly Term[];
  context: DictationContext;
  ledger: Ledger;
}

export interface Lift {
  entry: DictatedExercise;
  terms: readonly Term[];
}

interface Named extends Block {
  said: string;
  naming: Naming;
}

const ASSISTED = wordsOfName("assisted");
const SETS: readonly Tag[] = [...LIFTING, "written", "asPlanned"];
const hasSets = ({ terms }: Block): boolean => terms.some((term) => isAny(term, SETS));
const identityOf = ({ naming, head }: Named): string =>
  naming.kind === "known" ? naming.exercise.id : ` ${head.words}`;
const THEN = retag(EDGE, "next");

/** Spoken mentions of one exercise are one line; a correction may rename the exercise before it. */
function joinMentions(blocks: readonly Named[]): Named[] {
  const lines: Named[] = [];
  const spoken = new Map<string, Named>();
  for (const [index, block] of blocks.entries()) {
    const previous = lines.at(-1);
    const lead = [
      ...(blocks[index - 1]?.terms.slice(-3) ?? []),
      ...block.terms.slice(0, block.terms.indexOf(block.head)),
    ];
    const correction = lead
      .slice(lead.findLastIndex((term) => isAny(term, [...LIFTING, ...PROSE, "next"])) + 1)
      .find((term) => isAny(term, ["correction", "hedge"]));
    const earlier = block.head.written ? undefined : spoken.get(identityOf(block));
    if (earlier) {
      const addsSets = block.terms.some((term) => isAny(term, ["chain", "reps", "N", "sets", "times", "load"]));
      const joint = correction ? [correction] : addsSets && !is(block.head, "mentioned") ? [THEN] : [];
      for (const term of [...joint, ...block.terms]) earlier.terms.push(term);
      if (is(earlier.head, "mentioned")) earlier.head = block.head;
    } else if (correction && previous && !hasSets(block)) {
      Object.assign(previous, block, { terms: [...previous.terms, ...block.terms] });
    } else {
      const line = { ...block, terms: [...block.terms] };
      lines.push(line);
      if (!block.head.written) spoken.set(identityOf(block), line);
    }
  }
  return lines;
}

/** "Pull-ups and dips, 3 sets of 10 each". */
function shareSets(lines: readonly Named[]): void {
  for (let index = lines.length - 2; index >= 0; index--) {
    const [line, next] = [lines[index], lines[index + 1]];
    if (!line || !next || hasSets(line) || !isAny(line.terms.at(-1) ?? EDGE, ["and", "comma", "plus"])) continue;
    if (next.terms.some((term) => isAny(term, ["each", "all", "asPlanned"])))
      line.terms.push(...next.terms.filter((term) => term !== next.head));
  }
}

/** The count of rounds for each head in a superset or circuit. */
function roundsByHead({ terms, ledger }: Reading): Map<Term, Term> {
  const rounds = new Map<Term, Term>();
  terms.forEach((term, at) => {
    if (!is(term, "rounds")) return;
    const opening = seek(terms, at, -1, (each) => isAny(each, [...SENTENCE_ENDS, "next", "rounds"]));
    let heads = terms.slice(opening + 1, at).filter((each) => is(each, "name"));
    const marker = terms.slice(opening + 1, at).findLast((each) => is(each, "superset"));
    if (marker)
      heads = heads.slice(
        Math.max(
          0,
          heads.findIndex((head) => head.start > marker.start) -
            (heads.filter((head) => head.start > marker.start).length < 2 ? 1 : 0),
        ),
      );
    const isHeading = isAny(neighbour(terms, at, 1, ["comma"]), SENTENCE_ENDS);
    if (heads.length < 2 || isAny(termAt(terms, at + 1), ["colon", "of"])) {
      const ahead: Term[] = [];
      seek(terms, at, 1, (each) => {
        if (is(each, "name")) ahead.push(each);
        return (
          is(each, "rounds") ||
          (ahead.length > 1 && is(each, "next")) ||
          (ahead.length > 0 && is(each, "stop")) ||
          (!isHeading && is(each, "line"))
        );
      });
      if (ahead.length > 0) heads = ahead;
      else if (heads.length === 0) heads = around(terms, opening - 1, ["stop"]).filter((each) => is(each, "name"));
    }
    for (const head of heads) rounds.set(head, term);
    if (heads.length > 0) ledger.claim(term);
  });
  return rounds;
}

const unitSaidIn = (terms: readonly Term[]): WeightUnit | undefined =>
  terms.flatMap((term) => term.parts ?? term).find((term) => term.unit && isAny(term, ["load", "change"]))?.unit ??
  (terms.some((term) => is(term, "lb")) ? "lb" : undefined);

/** What the exercises before have set a pattern for. */
interface Earlier {
  unit: WeightUnit | undefined;
  count?: number | undefined;
}

function traitsFor(line: Named, { context }: Reading, earlier: Earlier, rounds: Term | undefined): Traits {
  const exercise = likeliest(line.naming);
  const id = line.naming.kind === "known" ? line.naming.exercise.id : "";
  const last = context.lastLoads?.get(id);
  // A unit said earlier carries over, unless the exercise is known to be done in the athlete's own.
  const carried = last?.unit === context.unit ? undefined : earlier.unit;
  return {
    ...traitsOf(exercise),
    assisted:
      ASSISTED.every((word) => line.head.words?.includes(word)) || line.terms.some((term) => is(term, "assistWord")),
    unit: unitSaidIn(line.terms) ?? context.exerciseUnits?.get(id) ?? carried ?? context.unit,
    planned: (context.plan ?? []).filter(({ exerciseId }) => exerciseId === id).flatMap(({ sets }) => sets),
    last,
    rounds: rounds?.value,
    countBefore: earlier.count,
  };
}

function missOf(terms: readonly Term[], text: string): { where?: string } {
  const place = terms.findLast(
    (term, at) => is(term, "place") && around(terms, at, SENTENCE_ENDS).some((each) => is(each, "miss")),
  );
  return place ? { where: quote(text, place) } : {};
}

function readLine(line: Named, traits: Traits, { text, ledger }: Reading): DictatedExercise | undefined {
  const { head, said, naming, terms } = line;
  const read = readSetsOf(terms, traits);
  const written = terms.find((term) => is(term, "written"));
  for (const term of read.used) ledger.claim(term);
  for (const doubt of read.doubts) ledger.doubt(doubt.terms, doubt.reason, said);
  const sets = [...(written?.written?.sets ?? []), ...read.sets];
  const missed = read.missed && read.used.length > 0;
  if (sets.length === 0 && !missed && !written) {
    const isTalkedOf = around(terms, terms.indexOf(head), CLAUSE_ENDS).some((term) =>
      isAny(term, [...PROSE, "aside", "skip"]),
    );
    const isOwed =
      naming.kind === "known" &&
      !is(head, "mentioned") &&
      !isTalkedOf &&
      !isAny(termAt(terms, terms.indexOf(head) + 1), ["slash"]);
    if (read.doubts.length > 0) ledger.claim(head);
    else if (isOwed) ledger.doubt([head], "no_sets", said);
    return undefined;
  }
  ledger.claim(...terms.filter((term) => isAny(term, [...HEADS, "written"]) && !is(term, "mentioned")).slice(0, 1));
  if (written) ledger.claim(written);
  return {
    said,
    naming,
    ...written?.written,
    sets,
    ...(missed && { miss: missOf(terms, text) }),
    ...(read.alternative && { alternatives: [read.alternative] }),
  };
}

/** "Did everything as planned": every line of the plan that the words do not mention. */
function withRestOfPlan(lines: Named[], reading: Reading): Named[] {
  const { terms, context, ledger } = reading;
  const whole = terms.find((term, at) => {
    const clause = around(terms, at, BREAKS);
    const isGeneral =
      clause.some((each) => is(each, "everything")) ||
      !around(terms, at, SENTENCE_ENDS).some((each) => is(each, "name") && each.start < term.start);
    return is(term, "asPlanned") && isGeneral && !clause.some((each) => isAny(each, [...HEADS, ...LIFTING, "not"]));
  });
  if (!whole) return lines;
  for (const line of lines) line.terms = line.terms.filter((term) => term !== whole);
  if (!context.plan?.length) {
    if (!lines.some(hasSets)) ledger.doubt([whole], "no_plan");
    return lines;
  }
  const dropped = terms
    .filter((term) => is(term, "dropped"))
    .map((term) => namingOf(term, quote(reading.text, term), context));
  const isDropped = (id: string): boolean => dropped.some((naming) => likeliest(naming)?.id === id);
  const planned = [...new Set(context.plan.map(({ exerciseId }) => exerciseId))].flatMap((id): Named[] => {
    const exercise = context.names.byId(id);
    const said = lines.find((line) => identityOf(line) === id);
    if (said)
      return [
        {
          ...said,
          terms: said.terms.some((term) => isAny(term, ["chain", "written"])) ? said.terms : [whole, ...said.terms],
        },
      ];
    if (!exercise || isDropped(id)) return [];
    return [
      {
        head: whole,
        terms: [whole],
        said: exercise.names[context.language],
        naming: { kind: "known", exercise, by: "name" },
      },
    ];
  });
  return [...planned, ...lines.filter((line) => !planned.some((each) => identityOf(each) === identityOf(line)))];
}

export function readLifts(blocks: readonly Block[], reading: Reading): Lift[] {
  const { text, terms, context } = reading;
  const named = blocks
    .filter(({ head }) => is(head, "name") && !isHold(head))
    .map((block) => ({
      ...block,
      said: quote(text, block.head),
      naming: namingOf(block.head, quote(text, block.head), context),
    }));
  const lines = joinMentions(named);
  shareSets(lines);
  const rounds = roundsByHead(reading);
  const declared = terms.find((term) => is(term, "allIn"));
  let earlier: Earlier = { unit: declared && (is(declared, "lb") ? "lb" : "kg") };
  return withRestOfPlan(lines, reading).flatMap((line) => {
    const entry = readLine(line, traitsFor(line, reading, earlier, rounds.get(line.head)), reading);
    earlier = {
      unit: unitSaidIn(line.terms) ?? earlier.unit,
      count: line.terms.findLast((term) => is(term, "sets"))?.value,
    };
    return entry ? [{ entry, terms: line.terms }] : [];
  });
}
