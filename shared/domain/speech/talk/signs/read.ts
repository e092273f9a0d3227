import type { Meaning, SpeechContext } from "../../intent.ts";
import type { TalkClass } from "../../lexicon/en/index.ts";
import { TALK_PHRASES } from "../../lexicon/index.ts";
import { phrasesAt } from "../../lexicon/phrase-tree.ts";
import { hasA, lengthsAt, without } from "../../words/lookup.ts";
import type { Span } from "../../words/term.ts";
import { isAny, seekAny, termAt } from "../../words/term.ts";
import type { Utterance, Word, WordClass } from "../../words/utterance.ts";
import { isShort, partOf, spanOf } from "../../words/utterance.ts";
import type { Clause } from "../clauses.ts";
import { clausesIn, isNumber } from "../clauses.ts";

import type { Mention } from "./mentions.ts";
import { isAnothers, mentionsIn, SIGNS } from "./mentions.ts";

export interface Signs {
  state: Extract<Meaning, { kind: "symptom" }>["state"];
  spans: Span[];
}

const CUES: TalkClass[] = [...SIGNS, "medic", "falseAlarm"];

/** The words of the sentences that hold a cue. Those of the rest of a diary are never worked out. */
function sentencesWithCues(utterance: Utterance): (readonly Word[])[] {
  const { tokens } = utterance;
  const spans: Span[] = [];
  for (const [at, token] of tokens.entries()) {
    const isCue = phrasesAt(TALK_PHRASES, tokens, at).some(({ meaning }) =>
      meaning.tags.some((tag) => CUES.includes(tag)),
    );
    if (!isCue) continue;
    if (isShort(utterance)) return [utterance.words()];
    const start = termAt(tokens, seekAny(tokens, at, -1, ["stop", "line"]) + 1).start;
    const closing = termAt(tokens, seekAny(tokens, at, 1, ["stop", "line"]));
    const end = isAny(closing, ["edge"]) ? token.end : closing.end;
    const last = spans.at(-1);
    if (last && start < last.end) last.end = end;
    else spans.push({ start, end });
  }
  return spans.map((span) => partOf(utterance, span).words());
}

/** Neighbouring clauses make one span: "had chest pain and nearly fainted". */
function spansOf({ text }: Utterance, clauses: readonly Clause[]): Span[] {
  const spans: Span[] = [];
  for (const { start, end } of clauses.map(spanOf)) {
    const last = spans.at(-1);
    if (last && /^[ ,]*$/.test(text.slice(last.end, start))) last.end = Math.max(last.end, end);
    else spans.push({ start, end });
  }
  return spans;
}

const lastOf = (words: Clause, ...classes: WordClass[]): Word | undefined =>
  words.findLast((_, at) => lengthsAt(words, at, ...classes).length > 0);

/** Where the words say "the doctor cleared me", but not of a knee, and not "I haven't had it checked yet". */
function checkIn(spoken: Clause, context: SpeechContext): Word | undefined {
  const words = clausesIn(spoken).flatMap((clause) => (clause.some(isNumber) ? [] : clause));
  const medic = words.findIndex((_, at) => lengthsAt(words, at, "medic").length > 0);
  if (medic < 0 || words.some(({ pause }) => pause === "question")) return undefined;
  const isDoubtful = hasA(without(words, "cleared", "medic"), "notCleared", "bodyPart", "injury", "ailment", "recurs");
  if (isDoubtful || isAnothers(without(words, "medicsWord"), context)) return undefined;
  return lastOf(words.slice(medic), "cleared") ?? (hasA(words, "clearedBy") ? words[medic] : undefined);
}

/** Where they say that the sign was never meant. A bare "that was a mistake" may be about anything. */
function retractionIn(words: Clause, mentions: readonly Mention[]): Word | undefined {
  if (mentions.length > 0 && mentions.every(({ isDenied }) => isDenied) && hasA(words, "signMistake"))
    return words.at(-1);
  const isDenied = clausesIn(words).some((clause) => hasA(clause, "falseAlarm") && hasA(clause, "denial"));
  if (hasA(words, "falseAlarm"))
    return isDenied || hasA(words, "hrvName", "recurs") ? undefined : lastOf(words, "falseAlarm");
  return lastOf(clausesIn(words).find((clause) => hasA(clause, ...SIGNS)) ?? [], "wasMistake");
}

export function warningSignsIn(utterance: Utterance, context: SpeechContext): Signs | undefined {
  const sentences = sentencesWithCues(utterance);
  const mentions = sentences.flatMap((words) => mentionsIn(utterance, words, context));
  const present = mentions.flatMap(({ isDenied, words }) => (isDenied ? [] : [words]));
  const [words = []] = isShort(utterance) ? sentences : [];
  // A sign that is told of afterwards is a new one.
  const settles = (word: Word | undefined): boolean =>
    !!word && present.every((sign) => spanOf(sign).start <= word.start);
  const spansWith = (...classes: WordClass[]): Span[] =>
    spansOf(
      utterance,
      clausesIn(words).filter((clause) => hasA(clause, ...classes, ...SIGNS)),
    );
  if (settles(checkIn(words, context))) return { state: "checked", spans: spansWith("medic", "cleared") };
  if (settles(retractionIn(words, mentions)))
    return { state: "mistake", spans: spansWith("falseAlarm", "signMistake") };
  return present.length > 0 ? { state: "present", spans: spansOf(utterance, present) } : undefined;
}
