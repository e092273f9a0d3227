import { readSets } from "../dictation/answers.ts";
import type { DictationContext } from "../dictation/dictation.ts";
import type { Exercise } from "../exercises/exercise.ts";
import { foldName } from "../exercises/folding.ts";
import type { LiftSet, Modality } from "../lifting/workout.ts";
import { toKm, type WeightUnit } from "../units.ts";
import { CARDIO_WORDS, type WordClass } from "./phrases.ts";
import { hasA, isA, MAX_REMARK_CHARS, placeOf, type Word, wordsIn, wordsWithNames } from "./words.ts";

const FIELDS = ["rpe", "feel", "bodyweight", "zone", "minutes", "km", "reps", "sets", "load"] as const;
export type Field = (typeof FIELDS)[number];

/** "No, bench was 80, not 18", taken apart. */
export interface Correction {
  /** What the words may be about; absent when they name nothing. */
  lifts?: Exercise[];
  modality?: Modality;
  /** From 0; -1 is the last. */
  set?: number;
  field?: Field;
  from?: number;
  to?: number;
  unit?: WeightUnit;
  /** The line's sets, said again. */
  restate?(exercise: Exercise): LiftSet[] | undefined;
  /** The exercise that it really was. */
  becomes?: Exercise;
  removes?: boolean;
}

const KNOWN: WordClass[] = [
  ...FIELDS,
  ...(["filler", "amend", "yes", "not", "from", "remove", "times", "kg", "lb", "miles", "last", "logging"] as const),
];

const modalityOf = ({ text }: Word): Modality | undefined =>
  Object.entries(CARDIO_WORDS).find(([, pattern]) => pattern.test(text))?.[0] as Modality | undefined;

const isValue = (word: Word): boolean => word.value !== undefined;

/** The words that the correction denies: a number or a name after "not", with a number's unit or reps. */
function deniedIn(words: readonly Word[]): Word[] {
  const at = words.findIndex((word, index) => isA(word, "not") || (isA(word, "from") && !!words[index + 1]?.value));
  const rest = at < 0 ? [] : words.slice(at + 1);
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

/** Whether the words announce a correction, as "no, …" and "… not 18" do. */
export function announcesCorrection(text: string): boolean {
  const words = text.length <= MAX_REMARK_CHARS ? wordsIn(text) : [];
  return isA(words[0], "amend", "remove") || hasA(words, "not") || /\bshould (be|have been)\b/i.test(text);
}

/** Null unless every word is accounted for: "no sleep, bench 80x5" is a workout, not a correction. */
export function readCorrection(
  text: string,
  context: DictationContext,
  inPlay: readonly Exercise[],
): Correction | null {
  const words = wordsWithNames(text, context.names, inPlay);
  const isKnown = (word: Word): boolean =>
    isValue(word) || !!word.lifts || isA(word, ...KNOWN) || placeOf(word) >= 0 || !!modalityOf(word);
  if (!words.every(isKnown)) return null;

  const denied = deniedIn(words);
  const said = words.filter((word) => !denied.includes(word));
  const names = namesIn(said, denied);
  if (!names) return null;
  const values = said.filter(isValue);
  const set = setIn(said);
  const inMiles = hasA(words, "miles");
  const measured = (value: number | undefined): number | undefined => value && (inMiles ? toKm(value, "mi") : value);
  const setsText = text.slice(
    values[0]?.start,
    denied[0] && denied[0].start > (values[0]?.start ?? 0) ? said.findLast(isValue)?.end : undefined,
  );
  const correction: Correction = {
    ...names,
    modality: words.map(modalityOf).find(Boolean),
    set,
    field: inMiles ? "km" : FIELDS.find((field) => hasA(words, field) && (field !== "sets" || set === undefined)),
    from: measured(denied[0]?.value),
    to: values.length === 1 ? measured(values[0]?.value) : undefined,
    unit: hasA(said, "lb") ? "lb" : hasA(said, "kg") ? "kg" : undefined,
    restate: values.length > 1 ? (exercise) => readSets(setsText, exercise, context) ?? undefined : undefined,
    removes: hasA(words, "remove"),
  };
  const { lifts, unit, removes, modality } = correction;
  return values.length > 0 || unit || lifts || (removes && modality) ? correction : null;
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
