import type { Naming } from "../dictation.ts";
import { LIFTING, PROSE, type Tag } from "../tags.ts";
import { EDGE, is, isAny, retag } from "../term.ts";
import type { Block } from "./blocks.ts";

/** An exercise with every term that is about it. */
export interface Line extends Block {
  said: string;
  naming: Naming;
}

const SETS: readonly Tag[] = [...LIFTING, "written", "asPlanned"];
export const hasNumbers = ({ terms }: Block): boolean => terms.some((term) => isAny(term, SETS));
export const identityOf = ({ naming, head }: Line): string =>
  naming.kind === "known" ? naming.exercise.id : ` ${head.words}`;
const THEN = retag(EDGE, "next");

/** Spoken mentions of one exercise are one line; a correction may rename the exercise before it. */
export function joinMentions(blocks: readonly Line[]): Line[] {
  const lines: Line[] = [];
  const spoken = new Map<string, Line>();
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
      // "The bench was busy, so…" does not put the bench first.
      if (!hasNumbers(earlier)) lines.push(...lines.splice(lines.indexOf(earlier), 1));
      for (const term of [...joint, ...block.terms]) earlier.terms.push(term);
      if (is(earlier.head, "mentioned")) earlier.head = block.head;
    } else if (correction && previous && !hasNumbers(block)) {
      Object.assign(previous, block, { terms: [...previous.terms, ...block.terms] });
    } else {
      const line = { ...block, terms: [...block.terms] };
      lines.push(line);
      if (!block.head.written) spoken.set(identityOf(block), line);
    }
  }
  return lines;
}
