import type { Language } from "../../athlete/athlete.ts";
import { en, type Lexicon } from "./en.ts";
import { ru } from "./ru.ts";

export type Term = keyof Lexicon["terms"];
export type Form = keyof Lexicon["forms"];
export type Slots = Partial<Record<"name" | "meaning" | "text" | "target" | "unit" | "which", string>>;

/** Every language is read, whichever the athlete's is. */
const LEXICONS = Object.values({ en, ru } satisfies Record<Language, Lexicon>);

// `\b` knows only Latin letters.
const LETTER = "[a-zа-яё]";

// Compiled on first use: most requests to the API need none of them.
const compiled = new Map<string, RegExp>();

function regExpOf(source: string, flags = ""): RegExp {
  const key = `${flags}/${source}`;
  const regExp =
    compiled.get(key) ?? new RegExp(source.replaceAll("~", `${LETTER}*`).replaceAll("е", "[её]"), `i${flags}`);
  compiled.set(key, regExp);
  return regExp;
}

const whole = (term: Term): string =>
  `(?<!${LETTER})(?:${LEXICONS.map(({ terms }) => terms[term]).join("|")})(?!${LETTER})`;

/** An expression in which `<term>` stands for that term's words. */
export const pattern = (source: string, flags = ""): RegExp =>
  regExpOf(
    source.replace(/<([a-z]\w+)>/g, (_, term: Term) => whole(term)),
    flags,
  );

export const has = (text: string, ...terms: Term[]): boolean => terms.some((term) => pattern(`<${term}>`).test(text));

export const is = (text: string, term: Term): boolean => pattern(`^<${term}>$`).test(text);

export const without = (text: string, term: Term): string =>
  text
    .replace(pattern(`<${term}>`, "g"), " ")
    .replace(/\s+/g, " ")
    .trim();

/** The terms that occur, in the order of the text. Where two begin together, the first listed is taken. */
export function termsIn<T extends Term>(text: string, terms: readonly T[]): (T | ",")[] {
  const matches = text.matchAll(pattern(`${terms.map((term) => `(<${term}>)`).join("|")}|,`, "g"));
  return [...matches].map(([, ...groups]) => terms[groups.findIndex((group) => group !== undefined)] ?? ",");
}

/** The slots of each wording of a form that fits the whole text. `{slot}` takes few words, `{slot...}` many. */
export const fitsOf = (text: string, form: Form): Slots[] =>
  LEXICONS.flatMap(({ forms }) => forms[form]).flatMap((wording) => {
    const source = wording.replace(/\{([a-z]+)(\.{3})?\}/g, (_, slot, many) => `(?<${slot}>.+${many ? "" : "?"})`);
    const match = regExpOf(`^(?:${source})$`).exec(text);
    return match ? [{ ...match.groups }] : [];
  });
