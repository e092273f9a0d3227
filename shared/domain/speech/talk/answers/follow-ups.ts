import { isRpe } from "../../../lifting/limits.ts";
import type { FollowUpAnswer } from "../../../logging/follow-up-answers.ts";
import type { AskOf, FollowUp } from "../../../logging/questions.ts";
import { BREAKS } from "../../lexicon/tags.ts";
import { hasA, isA, numbersIn, without } from "../../words/lookup.ts";
import { withLifts } from "../../words/names.ts";
import { is, isAny } from "../../words/term.ts";
import { readSpeech } from "../../workout/lenient/read.ts";
import { termsOf } from "../../workout/lenient/terms.ts";
import { detailsIn, statesDetail } from "../details.ts";
import { readFix } from "../fix.ts";
import { meaningOf } from "./choosing.ts";
import type { Reply } from "./read.ts";

// Answers to what is asked once a workout is stored.

function settleDoubt(
  { doubts }: AskOf<"misheard">,
  { utterance, context, isDirect }: Reply,
): FollowUpAnswer | undefined {
  const fix = readFix(utterance, context);
  if (!fix || !(fix.to !== undefined || fix.unit || fix.restated))
    return meaningOf(utterance.words(), isDirect, { fine: ["yes", "pass", "keep"], wrong: ["no"] }) === "fine"
      ? { kind: "nothing" }
      : undefined;
  const [doubt, another] = doubts.filter(
    ({ lift, heard: { load } }) => (fix.lifts?.some(({ id }) => id === lift.id) ?? true) && (fix.from ?? load) === load,
  );
  return !doubt || another || (fix.field && !fix.restated && fix.field !== "load")
    ? undefined
    : { kind: "load", doubt, fix };
}

function rateLifts({ lifts }: AskOf<"rpe">, { utterance, context }: Reply): FollowUpAnswer | undefined {
  const { status, details } = readSpeech(utterance.terms, utterance.text, context);
  if (status === "none" && details.rpe) return { kind: "details", details: { rpe: details.rpe } };
  const words = withLifts(utterance, utterance.words(), (word) => !isA(word, "rpeWord", "last", "feelWord"));
  // Efforts with nothing else said: "two in the tank", «на восьмёрку».
  const terms = termsOf(utterance.terms, utterance.text, context).filter((term) => !isAny(term, BREAKS));
  const isEffort = terms.length > 0 && terms.every((term) => is(term, "rpe"));
  const ratings = isEffort ? terms.map(({ value }) => value) : numbersIn(words);
  const isPlain =
    isEffort || without(words, "N", "glue", "rpeWord", "setWord", "last", "feelWord").every((word) => word.lifts);
  if (ratings.length === 0 || !ratings.every(isRpe) || !isPlain) return undefined;
  const named = isEffort
    ? []
    : words.flatMap((word) => (word.lifts ? [lifts.find(({ id }) => word.lifts?.some((lift) => lift.id === id))] : []));
  const order = named.length > 0 ? named : lifts;
  const isOneEach = ratings.length === order.length;
  if (order.includes(undefined) || !(isOneEach || order.length === 1 || ratings.length === 1)) return undefined;
  const given = order.flatMap((lift, at) =>
    lift ? { exerciseId: lift.id, ratings: isOneEach ? ratings.slice(at, at + 1) : ratings } : [],
  );
  return { kind: "ratings", given, lastOnly: hasA(words, "last") };
}

/** Undefined when the words do not answer the question. Declining is an answer, and changes nothing. */
export function readFollowUpAnswer(ask: FollowUp, reply: Reply): FollowUpAnswer | undefined {
  const { utterance, context, isDirect } = reply;
  if (ask.topic === "misheard") return settleDoubt(ask, reply);
  const words = utterance.words();
  if (ask.topic === "alias" && meaningOf(words, isDirect, { yes: ["yes", "keep"], no: ["no"] }) === "yes")
    return { kind: "aliases" };
  if (meaningOf(words, false, { declines: ["no", "denial", "pass", "cancel", "keep"] })) return { kind: "nothing" };
  if (ask.topic === "rpe") return rateLifts(ask, reply);
  const details = ask.topic === "details" && detailsIn(utterance, context, isDirect);
  if (!details) return undefined;
  // Unless it was sent as the answer, "it was 95" is likelier about a load.
  const mayBeLoad = details.durationMin && !isDirect && hasA(words, "wasWord") && !statesDetail(words);
  return mayBeLoad ? undefined : { kind: "details", details };
}
