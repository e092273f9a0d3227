import { readCardioAs, readSets } from "../dictation/answers.ts";
import type { DictationContext } from "../dictation/dictation.ts";
import type { Exercise } from "../exercises/exercise.ts";
import { foldName } from "../exercises/folding.ts";
import type { CardioEntry, LiftSet, Modality } from "../lifting/workout.ts";
import { toKm, type WeightUnit } from "../units.ts";
import type { WordClass } from "./phrases.ts";
import { hasA, isA, MAX_REMARK_CHARS, modalityOf, placeOf, type Word, wordsIn, wordsWithNames } from "./words.ts";

const FIELDS = ["rpe", "feel", "bodyweight", "zone", "minutes", "km", "reps", "sets", "load"] as const;
export type Field = (typeof FIELDS)[number];

/** "No, bench was 80, not 18", taken apart. */
export interface Correction {
  /** What the words may be about; absent when they name nothing. */
  lifts?: Exercise[];
  modality?: Modality;
  /** From 0; -1 is the last. */
  set?: number;
  /** The same for "the second run", among the entries of its sport. */
  cardioAt?: number;
  field?: Field;
  from?: number;
  to?: number;
  unit?: WeightUnit;
  /** The line's sets, said again. */
  restate?(exercise: Exercise): LiftSet[] | undefined;
  /** The same for cardio. */
  restateCardio?(modality: Modality): CardioEntry | undefined;
  /** The exercise that it really was. */
  becomes?: Exercise;
  /** The sport that it really was. */
  becomesModality?: Modality;
  removes?: boolean;
  /** "I only got 4" tells a result, and so no effort. */
  isResult?: boolean;
  /** "It took 80 minutes" is about the whole workout, whatever cardio it holds. */
  isOfWhole?: boolean;
  /** No "no" or "change" says so, and the same words could begin a new day's dictation. */
  isImplied?: boolean;
}

const KNOWN: WordClass[] = [
  ...FIELDS,
  ...(["filler", "amend", "yes", "not", "from", "remove", "times", "kg", "lb", "miles", "last", "logging"] as const),
  ...(["didnt", "got", "time", "hours", "metres"] as const),
];

const isValue = (word: Word): boolean => word.value !== undefined;

const isAmount = (word: Word): boolean => isValue(word) || isA(word, "time", "hours");

/** The 195 of "the 195 was 190" and "change 195 to 190". */
function replacedIn(words: readonly Word[]): Word[] {
  const [first, second, third] = words.filter(isValue);
  if (!first || !second || third) return [];
  const between = words.slice(words.indexOf(first) + 1, words.indexOf(second));
  const isReplaced = between.some((word) => isA(word, "was") || word.text === "to" || word.text === "be");
  return isReplaced && between.every((word) => isA(word, "filler", "amend", "kg", "lb")) ? [first] : [];
}

/** "Set 2" as "the second set". */
const withSetNumbers = (words: readonly Word[]): Word[] =>
  words.map((word, at) => {
    const isCounted = /^(?:set|подход)$/.test(words[at - 1]?.text ?? "") && isA(words[at + 1], "was");
    const ordinal = isCounted && ["first", "second", "third", "fourth", "fifth"][(word.value ?? 0) - 1];
    return ordinal ? { ...word, text: ordinal, value: undefined } : word;
  });

/** The words that the correction denies: a number or a name after "not", with a number's unit or reps. */
function deniedIn(words: readonly Word[]): Word[] {
  const at = words.findIndex((word, index) => isA(word, "not") || (isA(word, "from") && !!words[index + 1]?.value));
  if (at < 0) return replacedIn(words);
  const rest = words.slice(at + 1);
  const first = rest.findIndex((word) => !isA(word, "filler", "rpe", "zone"));
  const [head, link, tail] = rest.slice(Math.max(0, first));
  if (!head || first < 0) return [];
  const isSet = isValue(head) && /^(x|х|for)$/.test(link?.text ?? "") && tail?.value !== undefined;
  if (link && tail && isSet) return [head, link, tail];
  return link && isValue(head) && isA(link, "kg", "lb") ? [head, link] : [head];
}

function setIn(words: readonly Word[]): number | undefined {
  return hasA(words, "last") ? -1 : words.map(placeOf).find((place) => place >= 0);
}

function namesIn(said: Word[], denied: Word[]): Pick<Correction, "lifts" | "becomes"> | null {
  const named = [...denied, ...said].flatMap(({ lifts }) => (lifts ? [lifts] : []));
  const [lifts, meant, another] = named;
  if (another || (meant && meant.length > 1)) return null;
  return { lifts, becomes: meant?.[0] };
}

const opensAsCorrection = (words: readonly Word[]): boolean =>
  isA(
    words.find((word) => !isA(word, "filler")),
    "amend",
    "remove",
  );

/** Whether the words announce a correction, as "no, …" and "… not 18" do. */
export function announcesCorrection(text: string): boolean {
  const words = text.length <= MAX_REMARK_CHARS ? wordsIn(text) : [];
  return opensAsCorrection(words) || hasA(words, "not", "didnt") || /\bshould (be|have been)\b/i.test(text);
}

/** "The second set was 105", «в тяге было четыре подхода». */
export const statesValue = (text: string): boolean => {
  const words = wordsIn(text);
  return hasA(words, "was") && (words.some(isValue) || hasA(words, "time", "hours"));
};

/** Several numbers, metres, or a time such as 54:30 or "an hour and five", are left to the dictation reader. */
function cardioIn(text: string, said: readonly Word[], context: DictationContext): Partial<Correction> {
  const amounts = said.filter(isAmount);
  const isTimed = hasA(said, "time", "hours");
  const inMetres = hasA(said, "metres");
  if (!isTimed && !inMetres && amounts.length < 2) return {};
  const [first] = amounts;
  const end = said.find((word) => isA(word, "not") && word.start > (first?.start ?? 0))?.start;
  // "At 5:30" is a start or a pace, and no length.
  const isAt = said.some(
    (word, at) => isA(word, "time") && /^(?:at|в|по)$/.test(said[at - 1]?.text ?? "") && word === first,
  );
  const restateCardio = (modality: Modality) =>
    isAt ? undefined : readCardioAs(text.slice(first?.start, end), modality, context);
  if (!isTimed) return inMetres ? { restateCardio, restate: undefined, to: undefined } : { restateCardio };
  const { km, minutes } = restateCardio("run") ?? {};
  const isLength = minutes !== undefined && km === undefined;
  return {
    restate: undefined,
    field: "minutes",
    to: isLength ? minutes : undefined,
    ...(!isLength && { restateCardio }),
  };
}

/** "Bench", or "the run", with nothing said of it. */
export const onlyNames = ({ to, unit, restate, restateCardio, becomes, removes, modality }: Correction): boolean =>
  to === undefined && !unit && !restate && !restateCardio && !becomes && !removes && !modality;

const NOT_DONE = /\b(?:didn['’]?t|did not|never) do\b|(?:^|\s)не делала?(?:\s|[.!]?$)/i;

/** Null unless every word is accounted for: "no sleep, bench 80x5" is a workout, not a correction. */
export function readCorrection(
  text: string,
  context: DictationContext,
  inPlay: readonly Exercise[],
): Correction | null {
  const words = withSetNumbers(wordsWithNames(text, context.names, inPlay));
  const isKnown = (word: Word): boolean =>
    isValue(word) || !!word.lifts || isA(word, ...KNOWN) || placeOf(word) >= 0 || !!modalityOf(word);
  if (!words.every(isKnown)) return null;

  const denied = deniedIn(words);
  const said = words.filter((word) => !denied.includes(word));
  const names = namesIn(said, denied);
  if (!names) return null;
  const values = said.filter(isValue);
  // "Bench 75 for 8, no, not 75, 77.5" corrects itself, and is a new dictation.
  const deniedAt = denied[0]?.start ?? 0;
  if (values.some(({ start }) => start < deniedAt) && values.some(({ start }) => start > deniedAt)) return null;
  const set = setIn(said);
  const inMiles = hasA(words, "miles");
  const measured = (value: number | undefined): number | undefined => value && (inMiles ? toKm(value, "mi") : value);
  const setsText = text.slice(
    values[0]?.start,
    denied[0] && denied[0].start > (values[0]?.start ?? 0) ? said.findLast(isValue)?.end : undefined,
  );
  const isNotDone = NOT_DONE.test(text) && values.length === 0;
  const removes = hasA(words, "remove") || isNotDone;
  // "Not bench" alone says what it was not, and nothing of what it was.
  if (!removes && (hasA(words, "didnt") || (denied[0]?.lifts && !names.becomes))) return null;
  const [sport, deniedSport] = [said, denied].map((part) => part.map(modalityOf).find(Boolean));
  const isOtherSport = !removes && (deniedSport !== undefined || !said.some(isAmount));
  const correction: Correction = {
    ...names,
    modality: isOtherSport ? deniedSport : (sport ?? deniedSport),
    becomesModality: isOtherSport ? sport : undefined,
    set,
    cardioAt: setIn(said.filter((_, at) => said.slice(at + 1, at + 2).some(modalityOf))),
    field: inMiles ? "km" : FIELDS.find((field) => hasA(words, field) && (field !== "sets" || set === undefined)),
    from: measured(denied[0]?.value),
    to: values.length === 1 ? measured(values[0]?.value) : undefined,
    unit: hasA(said, "lb") ? "lb" : hasA(said, "kg") ? "kg" : undefined,
    restate: values.length > 1 ? (exercise) => readSets(setsText, exercise, context) ?? undefined : undefined,
    removes,
    isResult: hasA(words, "got"),
    isOfWhole: hasA(words, "lasted") && !sport,
    isImplied: !opensAsCorrection(words) && (isNotDone || !announcesCorrection(text)),
    ...cardioIn(text, said, context),
  };
  const { lifts, unit, modality, becomesModality } = correction;
  return said.some(isAmount) || unit || lifts || becomesModality || (removes && (modality || set !== undefined))
    ? correction
    : null;
}

/** "No, that was Lower A" for a workout of the programme, and "call it Legs" for any name. */
export function readNewName(text: string, programmed: readonly string[]): string | undefined {
  if (text.length > MAX_REMARK_CHARS) return undefined;
  const called =
    /^(?:no,? |нет,? )?(?:call|name|rename|назови|переименуй) (?:it|that|this|the workout|е[её]|это|тренировку)(?: to| в)? ([^\n]{1,80}?)[.!]?$/i.exec(
      text,
    )?.[1];
  const plain = foldName(called ?? text);
  const mentioned = programmed.find((name) => {
    const rest = plain.replace(foldName(name), " ");
    const [before = "", after = ""] = plain.split(foldName(name));
    const isDenied = wordsIn(before)
      .slice(-1)
      .some((word) => isA(word, "not"));
    const others = programmed.reduce((left, other) => left.replace(foldName(other), " "), rest);
    const isWhole = !/\p{L}$/u.test(before) && !/^\p{L}/u.test(after);
    return (
      rest !== plain &&
      isWhole &&
      !isDenied &&
      wordsIn(others).every((word) => isA(word, "filler", "amend", "not", "logging", "today"))
    );
  });
  return mentioned ?? called;
}
