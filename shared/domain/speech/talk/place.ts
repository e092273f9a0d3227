import type { LocalDate } from "../../calendar.ts";
import type { Place } from "../../logging/correction.ts";
import type { Named } from "../../logging/questions.ts";
import { pastDayAmong } from "../dates/days.ts";
import { hasA, isA, modalityOf, without } from "../words/lookup.ts";
import type { Utterance, Word } from "../words/utterance.ts";
import { isCapitalised, withoutSpans } from "../words/utterance.ts";
import { isCalled } from "./addressee.ts";

// Words that say where a workout belongs: on which day, or in whose log.

/** "Yesterday, not today" and «не сегодня, а вчера» both mean the half that is not denied. */
const affirmed = (words: readonly Word[]): Word[] =>
  words.length > 2 ? words.filter((word, at) => !isA(word, "denial") && !isA(words[at - 1], "denial")) : [...words];

/** "That was yesterday", «нет, это Верина». `people` begins with the speaker. Null when anything more is said. */
export function readPlace(words: readonly Word[], today: LocalDate, people: readonly Named[]): Place | null {
  const { date, rest } = pastDayAmong(affirmed(without(words, "misheard")), today);
  // "The run was yesterday", and not "yesterday was a run".
  const dayAt = words.findIndex(({ day }) => day);
  const isSubject = (word: Word): boolean =>
    !!modalityOf(word) && hasA(words.slice(words.indexOf(word), Math.max(0, dayAt)), "wasWord");
  const named = people.filter(({ name }) => rest.some((word) => isCalled(name, word)));
  const isPlain = rest.every(
    (word) =>
      isA(word, "glue", "amend", "yes", "logging", "mine", "belongs", "courtesy") ||
      isSubject(word) ||
      named.some(({ name }) => isCalled(name, word)),
  );
  const [person, another] = named.length === 0 && !date && hasA(rest, "mine") ? people.slice(0, 1) : named;
  // «Я не болею» denies no day and no person.
  const deniesOther = words.some(
    (word, at) =>
      isA(words[at - 1], "denial") &&
      !word.day &&
      !isA(word, "glue", "mine", "theirs", "misheard") &&
      !people.some(({ name }) => isCalled(name, word)),
  );
  if (
    !isPlain ||
    (deniesOther && !date && named.length === 0) ||
    another ||
    !(date ?? person) ||
    (date ?? today) > today
  )
    return null;
  return { ...(date && { date }), ...(person && { athleteId: person.id }) };
}

/** "My bench" and "I benched" are the speaker's; "I meant" and «моя ошибка» are not about anyone's workout. */
function isOwn(word: Word, at: number, words: readonly Word[]): boolean {
  if (isA(word, "own")) return !isA(words[at + 1], "amend");
  const verb = words.slice(at + 1).find((each) => !isA(each, "glue", "inFact"));
  return isA(word, "speakerSubject") && !isA(verb, "amend", "logging");
}

/** Which workout a correction says it is about ("yesterday's run", "Vera's squat"), and its other words. */
export function readSubject(
  utterance: Utterance,
  today: LocalDate,
  people: readonly Named[],
): { subject: Place; rest: Utterance } {
  const words = utterance.words();
  const { date, rest } = pastDayAmong(words, today);
  // "Max" is also a word of the gym.
  const isName = ({ name }: Named, word: Word): boolean =>
    isCalled(name, word) && (!isA(word, "best") || isCapitalised(utterance, word));
  const at = words.findIndex((word) => people.some((person) => isName(person, word)));
  const isCompany = isA(words[at - 1], "with");
  const named = isCompany ? undefined : people.find((person) => words.some((word) => isName(person, word)));
  const athleteId = (named ?? (without(words, "misheard").some(isOwn) ? people[0] : undefined))?.id;
  const taken = [
    ...words.filter((word) => !rest.includes(word)),
    ...(at < 0 ? [] : words.slice(isCompany ? at - 1 : at, at + 1)),
  ];
  return { subject: { date, athleteId }, rest: taken.length > 0 ? withoutSpans(utterance, taken) : utterance };
}
