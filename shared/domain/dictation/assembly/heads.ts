import { wordsOfName } from "../../exercises/folding.ts";
import type { NameTable } from "../../exercises/name-table.ts";
import { unique } from "../../lists.ts";
import { pass, rule } from "../phrases/rule.ts";
import { BREAKS, CARDIO, CLAUSE_ENDS, HEADS, LIFTING, PREPOSITIONS, PROSE, type Tag, THOUGHT_ENDS } from "../tags.ts";
import {
  altered,
  around,
  EDGE,
  is,
  isAny,
  neighbour,
  quote,
  retag,
  seek,
  seekAny,
  type Term,
  termAt,
} from "../term.ts";
import { withUnknownNames } from "./unknown-names.ts";

const ENDURANCE: readonly Tag[] = [...CARDIO, "intervals"];
const SAID: readonly Tag[] = [...LIFTING, ...ENDURANCE, "written", "rounds"];
const SAID_BEFORE: readonly Tag[] = [...SAID, ...BREAKS, ...HEADS];
const LEADING: readonly Tag[] = ["qualifier", "load", "plural", "and", "comma", ...PREPOSITIONS];

const endsNaming = (term: Term): boolean => !isAny(term, ["qualifier", "comma", "stop", ...PREPOSITIONS]);

/** "The meeting ran two hours", «проехал 30 км на машине»: it was not the athlete who moved. */
function isErrand(terms: readonly Term[], at: number): boolean {
  const subjectAt = seek(terms, at, -1, (term) => !is(term, "only"));
  const isSubject = is(termAt(terms, subjectAt), "errand") && isAny(termAt(terms, subjectAt - 1), BREAKS);
  const head = termAt(terms, at);
  return isSubject || (head.modality === "ride" && around(terms, at, BREAKS).some((term) => is(term, "byVehicle")));
}

/** "Training for a marathon", "half marathon in three weeks". */
function isRaceAhead(terms: readonly Term[], at: number): boolean {
  const [before, race, next] = [termAt(terms, at - 1), termAt(terms, at), termAt(terms, at + 1)];
  const isDated = is(next, "in") && is(termAt(terms, at + 2), "measure");
  return is(race, "km") && is(race, "weak") && (isDated || is(before, "for"));
}

/** Decides "row", and turns a head into a plain word where it is only talked about: "biceps felt tight". */
function settleHead(term: Term, at: number, terms: readonly Term[]): Term {
  if (!isAny(term, HEADS)) return term;
  if (is(term, "modality") && isErrand(terms, at)) return retag(term, "remark");
  if (isRaceAhead(terms, at)) return retag(term, "remark");
  const next = termAt(
    terms,
    seek(terms, at, 1, (each) => isAny(each, SAID) || (is(term, "name") ? isAny(each, HEADS) : is(each, "name"))),
  );
  const previous = termAt(terms, seekAny(terms, at, -1, SAID_BEFORE));
  const endures = isAny(next, ENDURANCE) || (isAny(previous, ENDURANCE) && !isAny(next, LIFTING));
  if (is(term, "name") && is(term, "modality")) {
    return altered(term, { tags: term.tags.filter((tag) => tag !== (endures ? "name" : "modality")) });
  }
  const clause = around(terms, at, CLAUSE_ENDS);
  if (!clause.some((each) => isAny(each, PROSE))) return term;
  if (is(term, "modality"))
    return endures || isAny(previous, ENDURANCE) || is(next, "N") ? term : retag(term, "remark");
  const headsSets = is(termAt(terms, at + 1), "comma") && isAny(termAt(terms, at + 2), ["chain", "sets", "load"]);
  const isTalkedOf = term.match?.kind === "ambiguous" && !headsSets && !clause.some((each) => isAny(each, SAID));
  return isTalkedOf ? retag(term, "remark") : term;
}

/** In «разгибания ног, точнее сгибания» the words that were not corrected tell which of a family is meant. */
function siblingOf(wrong: Term, family: Term): Term | undefined {
  const kept = wrong.words?.filter((word) => !family.words?.includes(word)) ?? [];
  const [exercise, another] = exercisesOf(family).filter(
    (each) =>
      !exercisesOf(wrong).includes(each) &&
      Object.values(each.names).some((name) => wordsOfName(name).some((word) => kept.includes(word))),
  );
  return exercise && !another ? altered(family, { match: { kind: "known", exercise } }) : undefined;
}

const corrections = pass(
  rule(
    "name|modality comma? correction|hedge comma? correction|hedge? comma? correction|hedge? comma? name|modality",
    (p) => (p.last.match?.kind === "ambiguous" && siblingOf(p.first, p.last)) || p.last,
  ),
  rule(
    "name comma comma? name comma? correction|hedge",
    (p) => !p.precedes("name") && p.terms.filter((term) => is(term, "name")).slice(1),
  ),
  // «Разгибания ног, ой, не разгибания, а сгибания ног»
  rule("name comma? correction|hedge? comma? aside dropped comma? and|but|correction? name", (p) => {
    const isDenied = p.find("dropped").words?.every((word) => p.first.words?.includes(word));
    return !!isDenied && p.last;
  }),
  rule("modality on|with|of|for? modality", (p) => {
    const isWalkOn = p.first.modality === "walk" && is(p.last, "weak");
    const kept = is(p.first, "weak") && !isWalkOn ? p.last : p.first;
    const distance = p.has("km") && !is(kept, "km") ? [retag(p.find("km"), "km")] : [];
    return (
      (p.has("weak") || p.first.modality === p.last.modality) && [
        altered(kept, { start: p.first.start, end: p.last.end }),
        ...distance,
      ]
    );
  }),
);

const exercisesOf = ({ match }: Term) => (match?.kind === "known" ? [match.exercise] : (match?.candidates ?? []));

/** In «жим гантелей лёжа, в смысле сидя» the new word may take the place of one. With no such name it is asked about. */
function requalified(head: Term, added: readonly string[], names: NameTable): Term {
  const all = unique([...(head.words ?? []), ...added]).sort();
  const shortened = all.filter((word) => !added.includes(word)).map((word) => all.filter((each) => each !== word));
  const words = [all, ...shortened].find((each) => names.matchWords(each)?.kind === "known") ?? all;
  return altered(head, { words, match: names.matchWords(words) });
}

/**
 * A qualifier said apart from the name still belongs to it: "bench with 30 kg dumbbells". Between two sets it begins
 * another exercise: "bench 80 for 5, then incline 60 for 8". A verb goes on with the exercise in hand.
 */
function withQualifiers(terms: readonly Term[], text: string, names: NameTable): Term[] {
  const result = [...terms];
  let [headAt, hasSets] = [-1, false];
  terms.forEach((term, at) => {
    const head = termAt(result, headAt);
    const continues =
      is(term, "liftVerb") &&
      !is(term, "modality") &&
      term.match?.kind !== "known" &&
      is(head, "name") &&
      (!is(term, "name") ||
        exercisesOf(term).some((each) => exercisesOf(head).includes(each)) ||
        !!term.words?.every((word) => head.words?.includes(word)));
    if (continues) result[at] = retag(term, "got");
    else if (isAny(term, HEADS)) [headAt, hasSets] = [at, false];
    else if (isAny(term, LIFTING)) hasSets = true;
    else if (
      is(term, "qualifier") &&
      head.words &&
      isAny(neighbour(terms, at, -1, ["comma", ...PREPOSITIONS]), ["correction", "hedge"]) &&
      !is(termAt(terms, at - 1), "not")
    )
      result[headAt] = requalified(head, wordsOfName(quote(text, term)), names);
    else if (is(term, "qualifier") && !is(term, "manner") && head.words) {
      const words = unique([...head.words, ...wordsOfName(quote(text, term))]).sort();
      const match = names.matchWords(words);
      const clause = around(terms, at, CLAUSE_ENDS);
      const isSame = match?.kind === "known" && head.match?.kind === "known" && match.exercise === head.match.exercise;
      if (
        isSame ||
        (clause.some((each) => isAny(each, HEADS) && each.start > term.start) &&
          !clause.includes(termAt(terms, headAt)))
      )
        return;
      const opening = seekAny(terms, at, -1, [...BREAKS, ...HEADS]);
      const hadSets = hasSets && terms.slice(headAt, opening).some((each) => isAny(each, ["chain", "reps"]));
      const begins =
        hadSets &&
        terms.slice(opening, seekAny(terms, at, 1, BREAKS)).some((each) => isAny(each, ["chain", "reps", "N"]));
      // «Подтягивания 10, потом обратным хватом 8», where "dips 10, then with a dumbbell 8" goes on.
      const isVariant = hasSets && is(termAt(terms, opening), "next") && match?.kind === "known";
      if (isVariant || (begins && !exercisesOf(head)[0]?.bodyweight)) {
        result[at] = altered(term, { tags: ["name"], words, match });
        [headAt, hasSets] = [at, false];
      } else if (match && !is(termAt(terms, opening), "stop") && !clause.some((each) => isAny(each, PROSE))) {
        result[headAt] = altered(head, { words, match });
      }
    }
  });
  return result;
}

/** The qualifiers that lead up to a name with nothing else between: «взяла гантели по 7 кг и пожала их сидя». */
function qualifiersBefore(terms: readonly Term[], at: number): Term[] {
  const from = seek(terms, at, -1, (each) => !isAny(each, LEADING));
  const lead = terms.slice(from + 1, at);
  const isOwn = !isAny(termAt(terms, from), [...HEADS, ...LIFTING, "not", "insteadOf", "aside", "dropped"]);
  // "Ran out of dumbbells, bench 80 for 5"
  const isApart = lead.some((each) => is(each, "comma")) && !lead.some((each) => is(each, "load"));
  const isRemark = isApart && lead.slice(lead.findLastIndex((each) => is(each, "comma"))).length === 1;
  return isOwn && !isRemark ? lead : [];
}

/** Qualifiers before a name tell its variant. After an ambiguous one they count even in the next sentence. */
function withVariant(term: Term, at: number, terms: readonly Term[], text: string, names: NameTable): Term {
  if (!is(term, "name") || !term.match || term.written) return term;
  const after = term.match.kind === "known" ? [] : terms.slice(at + 1, seek(terms, at, 1, endsNaming));
  const said = [...qualifiersBefore(terms, at), ...after].filter(
    (each) => is(each, "qualifier") && !is(each, "manner"),
  );
  if (said.length === 0) return term;
  const words = unique([...(term.words ?? []), ...said.flatMap((each) => wordsOfName(quote(text, each)))]).sort();
  const match = names.matchWords(words);
  return match?.kind === "known" ? altered(term, { words, match }) : term;
}

/** In a superset one count serves every exercise. */
function withRounds(terms: readonly Term[]): Term[] {
  if (!terms.some((term) => isAny(term, ["superset", "each"]))) return [...terms];
  return terms.map((term, at) => {
    if (is(term, "repeat") && is(neighbour(terms, at, -1, ["comma"]), "superset")) return retag(term, "rounds");
    if (!isAny(term, ["sets", "times"])) return term;
    const sentence = around(terms, at, THOUGHT_ENDS);
    const isOnlyCount = sentence.filter((each) => isAny(each, ["sets", "rounds"]) || each === term).length === 1;
    const isShared =
      sentence.some((each) => is(each, "superset")) ||
      (is(termAt(terms, at + 1), "each") && is(term, "sets") && sentence.filter((each) => is(each, "name")).length > 1);
    return isOnlyCount && isShared && !is(termAt(terms, at + 1), "tied") ? retag(term, "rounds") : term;
  });
}

/** "30 minutes in zone 2" is cardio, though it does not say of what kind. */
function withUnnamedCardio(terms: Term[]): Term[] {
  const zoneAt = terms.findIndex((term) => is(term, "zone"));
  if (zoneAt < 0 || terms.some((term) => is(term, "modality"))) return terms;
  const said = around(terms, zoneAt, [...THOUGHT_ENDS, "name", ...LIFTING]).filter((term) => isAny(term, CARDIO));
  const [first = EDGE, second] = said;
  return second
    ? terms.toSpliced(
        terms.indexOf(first),
        0,
        altered(first, { tags: ["modality"], end: first.start, modality: "other" }),
      )
    : terms;
}

/** Settles which terms begin an exercise or a cardio entry, and what each is called. */
export function findHeads(terms: readonly Term[], text: string, names: NameTable): Term[] {
  const heads = withUnknownNames(corrections(terms).map(settleHead), text, names).map((term, at, all) =>
    withVariant(term, at, all, text, names),
  );
  return withUnnamedCardio(withRounds(withQualifiers(heads, text, names)));
}
