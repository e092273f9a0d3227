import { TAGS, type Tag } from "../tags.ts";
import { is, isAny, merged, type Term, termAt } from "../term.ts";

/** The terms that a pattern matched, and their surroundings. */
export class Phrase {
  /** The values of the first two terms that have one. */
  readonly a: number;
  readonly b: number;

  constructor(
    readonly terms: readonly Term[],
    private readonly earlier: readonly Term[],
    private readonly source: readonly Term[],
    private readonly next: number,
  ) {
    const valued = terms.filter((term) => !Number.isNaN(term.value) && !is(term, "soundsLike") && !isUnitWord(term));
    this.a = termAt(valued, 0).value;
    this.b = termAt(valued, 1).value;
  }

  get first(): Term {
    return termAt(this.terms, 0);
  }

  get last(): Term {
    return termAt(this.terms, this.terms.length - 1);
  }

  /** Earlier terms are already rewritten by this pass; later ones are not. */
  before(distance = 1): Term {
    return termAt(this.earlier, this.earlier.length - distance);
  }

  after(distance = 1): Term {
    return termAt(this.source, this.next + distance - 1);
  }

  follows(...tags: Tag[]): boolean {
    return isAny(this.before(), tags);
  }

  precedes(...tags: Tag[]): boolean {
    return isAny(this.after(), tags);
  }

  has(...tags: Tag[]): boolean {
    return this.terms.some((term) => isAny(term, tags));
  }

  find(...tags: Tag[]): Term {
    return termAt(
      this.terms,
      this.terms.findIndex((term) => isAny(term, tags)),
    );
  }

  /** The whole phrase as one term. */
  as(tags: Tag | Tag[], value = this.a, extra?: Partial<Term>): Term {
    const term = merged(this.terms, ...(typeof tags === "string" ? [tags] : tags));
    term.value = value;
    return Object.assign(term, extra);
  }
}

// «час» is an hour on its own, and only a unit after a number.
const isUnitWord = (term: Term): boolean => isAny(term, ["hourWord", "minuteWord", "kmWord"]);

type Rewrite = (phrase: Phrase) => Term | Term[] | false;

export interface Rule {
  steps: readonly { tags: readonly Tag[]; optional: boolean }[];
  rewrite: Rewrite;
}

function tagNamed(name: string): Tag {
  const tag = TAGS.find((each) => each === name);
  if (!tag) throw new Error(`A phrase rule names the unknown tag "${name}"`);
  return tag;
}

/**
 * A pattern is tags in a row: `|` is a choice and `?` makes a step optional, though never the first. The rewrite gives
 * what the phrase becomes, or false to let the next rule try.
 */
export const rule = (pattern: string, rewrite: Rewrite): Rule => ({
  steps: pattern.split(" ").map((step) => ({
    tags: step.replace("?", "").split("|").map(tagNamed),
    optional: step.endsWith("?"),
  })),
  rewrite,
});

function matchEnd({ steps }: Rule, terms: readonly Term[], from: number): number | undefined {
  let at = from;
  for (const { tags, optional } of steps) {
    if (at < terms.length && isAny(termAt(terms, at), tags)) at++;
    else if (!optional) return undefined;
  }
  return at;
}

export type Pass = (terms: readonly Term[]) => Term[];

/** One sweep from left to right. At each place the first rule that applies wins. */
export function pass(...rules: Rule[]): Pass {
  const startingWith = new Map(TAGS.map((tag) => [tag, rules.filter(({ steps }) => steps[0]?.tags.includes(tag))]));
  const rulesFor = ({ tags }: Term): readonly Rule[] => {
    const lists = tags.map((tag) => startingWith.get(tag) ?? []).filter((list) => list.length > 0);
    return lists.length <= 1 ? (lists[0] ?? []) : rules.filter((each) => lists.some((list) => list.includes(each)));
  };

  function rewriteAt(terms: readonly Term[], at: number, done: Term[]): number {
    for (const candidate of rulesFor(termAt(terms, at))) {
      const end = matchEnd(candidate, terms, at);
      const result = end !== undefined && candidate.rewrite(new Phrase(terms.slice(at, end), done, terms, end));
      if (!result) continue;
      done.push(...(Array.isArray(result) ? result : [result]));
      return end;
    }
    done.push(termAt(terms, at));
    return at + 1;
  }

  return (terms) => {
    const done: Term[] = [];
    for (let at = 0; at < terms.length; ) at = rewriteAt(terms, at, done);
    return done;
  };
}
