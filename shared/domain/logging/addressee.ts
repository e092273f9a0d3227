import { dateSchema, type LocalDate } from "../calendar.ts";
import { foldName } from "../exercises/folding.ts";
import type { Workout } from "../lifting/workout.ts";
import { sortBy, unique } from "../lists.ts";
import type { AskOf, Named } from "./questions.ts";

const SEPARATOR = /^[\s,:.!—–]+/;

/** An id wins over a name, and an earlier person over a later one. */
export const personCalled = <P extends Named>(people: readonly P[], called: string): P | undefined =>
  people.find(({ id }) => id === foldName(called)) ?? people.find(({ name }) => foldName(name) === foldName(called));

function leadingPerson<P extends Named>(text: string, people: readonly P[], isLift: (words: string) => boolean) {
  const [, first = "", second = ""] = /^([^\s,:.!]+)( [^\s,:.!]+)?/.exec(text) ?? [];
  // "Arnold press" is not Arnold's.
  const openings = second && isLift(first + second) ? [] : [first + second, first];
  for (const opening of openings) {
    const person = personCalled(people, opening);
    const rest = text.slice(opening.length).replace(SEPARATOR, "");
    if (person && rest) return { person, rest };
  }
  return { person: undefined, rest: text };
}

/** Takes an athlete's name, and then a date, off the front of a dictation. */
export function readOpening<P extends Named>(
  text: string,
  people: readonly P[],
  isLift: (words: string) => boolean,
): { person?: P; date?: LocalDate; words: string } {
  const { person, rest } = leadingPerson(text.trim(), people, isLift);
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
