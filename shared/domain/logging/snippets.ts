import type { ActionOf } from "../learning/actions.ts";
import { foldPhrase } from "../learning/fingerprint.ts";

const CLAUSE_BREAK = /([,.;!\n]| (?:and|then|plus|и|потом) )/iu;
const DAY = "today|yesterday|сегодня|вчера";
const FRAMED = new RegExp(
  `^(\\s*(?:(?:${DAY}|and|then|i|just|also|did|и|потом|я|ещ[её]|сделала?) )*)(.*?)((?: (?:${DAY}|again))*\\s*)$`,
  "isu",
);

/** Puts an approved phrase's entry in its place, where the phrase is all of the text or of one of its clauses. */
export function withSnippets(text: string, snippets: readonly ActionOf<"snippet">[]): string {
  if (snippets.length === 0) return text;
  const expansionOf = (said: string): string | undefined =>
    snippets.findLast(({ phrase }) => foldPhrase(phrase) === foldPhrase(said))?.expansion;
  const expanded = (clause: string): string => {
    const [, before = "", said = "", after = ""] = FRAMED.exec(clause.replace(/\s+/g, " ")) ?? [];
    const expansion = expansionOf(said);
    return expansion ? before + expansion + after : clause;
  };
  return expansionOf(text) ?? text.split(CLAUSE_BREAK).map(expanded).join("");
}
