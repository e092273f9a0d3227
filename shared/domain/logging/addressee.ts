import { dateSchema, type LocalDate } from "../calendar.ts";
import { foldName } from "../exercises/folding.ts";
import type { Workout } from "../lifting/workout.ts";
import { sortBy, unique } from "../lists.ts";
import type { AskOf, Named } from "./questions.ts";
import { isA, modalityOf, wordsIn } from "./words.ts";

const SEPARATOR = /^[\s,:.!—–]+/;

/** An id wins over a name, and an earlier person over a later one. */
export const personCalled = <P extends Named>(people: readonly P[], called: string): P | undefined =>
  people.find(({ id }) => id === foldName(called)) ?? people.find(({ name }) => foldName(name) === foldName(called));

/** A name in any form that a sentence gives it: "Vera's", «Вере», «за Веру», «Верина», «Ивану». */
export function isCalled(name: string, word: string): boolean {
  const [whole, said] = [foldName(name), foldName(word).replace(/['’]/g, "")];
  if (said === whole || said === `${whole}s`) return true;
  const stem = whole.replace(/(?<=..)[аяйь]$/, "");
  return said.startsWith(stem) && /^(?:[аяуюеиы]|[ое][йм]|(?:ин|ов|ев)[ао]?)$/.test(said.slice(stem.length));
}

const FOR = "(?:(?:please )?(?:log|record|add)(?: (?:this|it))? |this is )?for|запиши(?: (?:за|для))?|за|для|у";
const FOR_SOMEONE = new RegExp(
  `^(?:(?:${FOR}) )?(?<name>[\\p{L}'’]+)(?: (?:workout|session|тренировк[ау]))?(?=[\\s,:.!—–])`,
  "iu",
);
const ENDS_FOR_SOMEONE = new RegExp(`[\\s,.—–](?:(?:that was|это) )?(?:${FOR}) (?<name>\\p{L}+)[.!]?$`, "iu");

/** In "Vera and I ran" and "Vera ran 5k, I ran 10k" the name addresses nobody, unlike in "Vera, I ran 5k". */
function isSpeakersOwn(text: string, isLift: (words: string) => boolean): boolean {
  if (/^\p{L}+ (?:(?:and|&) (?:i|me)|и я|spotted me|(?:меня )?страховала?)(?!\p{L})/iu.test(text)) return true;
  const later = wordsIn(/^\p{L}+ (?!i |я ).*? (?:i|я) (.*)/isu.exec(text)?.[1] ?? "");
  const verb = later.find((word) => !isA(word, "filler"));
  return !!verb && (!!modalityOf(verb) || isLift(verb.text)) && later.some(({ value }) => value !== undefined);
}

function personNamed<P extends Named>(text: string, people: readonly P[], isLift: (words: string) => boolean) {
  const [, first = "", second = ""] = /^([^\s,:.!]+)( [^\s,:.!]+)?/.exec(text) ?? [];
  if (personCalled(people, first) && isSpeakersOwn(text, isLift)) return { person: undefined, rest: text };
  // "Arnold press" is not Arnold's.
  const opensWithLift = second !== "" && isLift(first + second);
  for (const opening of opensWithLift ? [] : [first + second, first]) {
    const person = personCalled(people, opening);
    const rest = text.slice(opening.length).replace(SEPARATOR, "");
    if (person && rest) return { person, rest };
  }
  for (const pattern of opensWithLift ? [ENDS_FOR_SOMEONE] : [FOR_SOMEONE, ENDS_FOR_SOMEONE]) {
    const called = pattern.exec(text)?.groups?.name ?? "";
    // "Three sets for max" is not Max's.
    const isName = pattern === FOR_SOMEONE || /^\p{Lu}/u.test(called);
    const person = people.find(({ name }) => isName && isCalled(name, called));
    const rest = text.replace(pattern, "").replace(SEPARATOR, "");
    // Without numbers, "that was for Vera" is about a workout that is logged already.
    if (person && wordsIn(rest).some(({ value }) => value !== undefined)) return { person, rest };
  }
  return { person: undefined, rest: text };
}

/** Takes an athlete's name, and then a leading date, off a dictation. */
export function readOpening<P extends Named>(
  text: string,
  people: readonly P[],
  isLift: (words: string) => boolean,
): { person?: P; date?: LocalDate; words: string } {
  const { person, rest } = personNamed(text.trim(), people, isLift);
  const date = dateSchema.safeParse(rest.slice(0, 10)).data;
  return { person, date, words: date ? rest.slice(10).replace(SEPARATOR, "") : rest };
}

/** The housemate whose open plan holds strictly more of the dictated lifts than the athlete's own workout does. */
export function likelierAddressee(
  dictatedIds: readonly string[],
  own: { person: Named; exerciseIds: readonly string[] },
  others: readonly { person: Named; planned: Workout }[],
): AskOf<"athlete"> | undefined {
  const ownOverlap = unique(own.exerciseIds).filter((id) => dictatedIds.includes(id)).length;
  const asks = others.map(({ person, planned: { name, plan = [] } }): AskOf<"athlete"> => {
    const lifts = unique(plan.filter(({ exerciseId }) => dictatedIds.includes(exerciseId)).map((line) => line.name));
    return { topic: "athlete", own: own.person, other: person, plan: name, lifts };
  });
  return sortBy(asks, ({ lifts }) => -lifts.length).find(({ lifts }) => lifts.length > ownOverlap);
}
