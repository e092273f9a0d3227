import { HOUR_MS } from "../calendar.ts";
import type { Evidence } from "./evidence.ts";
import type { FrictionEvent } from "./friction.ts";
import { has } from "./lexicon/match.ts";

/** Fewer capitals than this are an abbreviation, such as RDL or HRV. */
const MIN_SHOUTED_LETTERS = 10;
const SHOUTED_SHARE = 0.7;

function isShouted(text: string): boolean {
  const capitals = text.match(/\p{Lu}/gu)?.length ?? 0;
  const small = text.match(/\p{Ll}/gu)?.length ?? 0;
  return capitals >= MIN_SHOUTED_LETTERS && capitals >= SHOUTED_SHARE * (capitals + small);
}

export const isFrustrated = (text: string): boolean =>
  /[!?]{3}/.test(text) || isShouted(text) || has(text, "frustration");

/** An outburst speaks of what happened this shortly before or after it. */
const ABOUT_WITHIN_MS = HOUR_MS / 2;

export const outburstsIn = (events: readonly FrictionEvent[]): Evidence[] =>
  events.flatMap(({ id, at, friction }) =>
    "text" in friction && isFrustrated(friction.text)
      ? { id: `tone:${id}`, at, signal: "tone", observation: { kind: "feedback", text: friction.text } }
      : [],
  );

export const outburstAbout = (evidence: readonly Evidence[], outbursts: readonly Evidence[]): Evidence | undefined =>
  outbursts.findLast((outburst) =>
    evidence.some(({ at }) => Math.abs(Date.parse(at) - Date.parse(outburst.at)) <= ABOUT_WITHIN_MS),
  );
