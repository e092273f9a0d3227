import { WEEKDAYS, type Weekday } from "../../calendar.ts";
import { unique } from "../../lists.ts";
import { pattern, termsIn } from "../lexicon/match.ts";

// The longer phrases first: "doesn't work" before "doesn't", "long run" before "run".
const SUBJECTS = [
  "rest",
  "nothing",
  "long",
  "quality",
  "legs",
  "strength",
  "ride",
  "run",
  "train",
  "otherSport",
] as const;
const DAYS = [...WEEKDAYS, "weekend", "workweek"] as const;
const TERMS = [...SUBJECTS, ...DAYS, "except", "insteadOf", "not", "only", "through", "nor", "and", "but"] as const;
type Mark = (typeof TERMS)[number] | ",";

export type Subject = (typeof SUBJECTS)[number];

/** What one part of a sentence says of some days: "no running or lifting on Mondays". */
export interface DayStatement {
  subjects: Subject[];
  days: Weekday[];
  negated: boolean;
  /** "Only" or "except": the point is what it leaves for the other days. */
  limit: "only" | "except" | null;
}

const isSubject = (mark: Mark): mark is Subject => SUBJECTS.some((subject) => subject === mark);
const isDay = (mark: Mark): boolean => DAYS.some((day) => day === mark);
const isNegation = (mark: Mark): boolean => mark === "not" || mark === "insteadOf" || mark === "nothing";
const isTopic = (mark: Mark): boolean => isSubject(mark) || isNegation(mark);
const isContrast = (mark: Mark | undefined): boolean => mark === "but" || mark === "insteadOf";
const isBreak = (mark: Mark): boolean => isContrast(mark) || mark === "," || mark === "and" || mark === "nor";

function daysOfMark(mark: Mark | undefined): Weekday[] {
  if (mark === "weekend") return WEEKDAYS.slice(5);
  return mark === "workweek" ? WEEKDAYS.slice(0, 5) : WEEKDAYS.filter((day) => day === mark);
}

function daysOf(marks: readonly Mark[]): Weekday[] {
  const fortnight = [...WEEKDAYS, ...WEEKDAYS];
  const days = marks.flatMap((mark, at) => {
    const [[from], [to]] = [daysOfMark(marks[at - 1]), daysOfMark(marks[at + 1])];
    if (mark !== "through" || !from || !to) return daysOfMark(mark);
    const first = fortnight.indexOf(from);
    return fortnight.slice(first, fortnight.indexOf(to, first));
  });
  return unique(days);
}

export const daysNamedIn = (text: string): Weekday[] => daysOf(termsIn(text, DAYS));

/** A piece begins with the break that cut it off. */
function piecesOf(marks: readonly Mark[]): Mark[][] {
  const pieces: Mark[][] = [[]];
  for (const [at, mark] of marks.entries()) {
    const last = pieces.at(-1) ?? [];
    // "On Saturday not Sunday" has lost its comma.
    const opposesDays = mark === "not" && [marks[at - 1], marks[at + 1]].every((each) => each && isDay(each));
    if (opposesDays) pieces.push([",", mark]);
    else if (isBreak(mark) && !last.every(isBreak)) pieces.push([mark]);
    else last.push(mark);
  }
  return pieces.filter((piece) => !piece.every(isBreak));
}

/** Pieces join until there is a topic and a day. Bare days then go the way that the sentence runs. */
function groupsOf(pieces: readonly Mark[][]): Mark[][] {
  const groups: Mark[][] = [];
  for (const [index, piece] of pieces.entries()) {
    const group = groups.at(-1);
    const isWhole = group?.some(isDay) && group.some(isTopic);
    const daysLead = group && group.findIndex(isDay) < group.findIndex(isTopic);
    const later = pieces.slice(index).flat();
    const startsAnew = daysLead ? later.some(isDay) && later.some(isTopic) : piece.some(isTopic);
    if (!group || piece.some(isContrast) || (isWhole && startsAnew)) groups.push([...piece]);
    else group.push(...piece);
  }
  return groups;
}

function isNegated(group: readonly Mark[]): boolean {
  // Within a piece two negations cancel ("I never skip"); across pieces they are a list ("no running, no lifting").
  return piecesOf(group).some((piece) => piece.filter(isNegation).length % 2 === 1);
}

const holdsOnlyMarks = (text: string): boolean =>
  !/\p{L}/u.test(text.replace(pattern([...TERMS, "glue"].map((term) => `<${term}>`).join("|"), "g"), ""));

export function dayStatementsIn(text: string): DayStatement[] {
  // "I can't do Mondays" is about training; "I can't sleep on Mondays" is not.
  if (!termsIn(text, TERMS).some(isSubject) && !holdsOnlyMarks(text)) return [];
  const statements: DayStatement[] = [];
  for (const group of groupsOf(piecesOf(termsIn(text, TERMS)))) {
    const previous = statements.at(-1);
    const subjects = unique(group.filter(isSubject));
    statements.push({
      subjects: subjects.length > 0 ? subjects : (previous?.subjects ?? []),
      days: daysOf(group),
      negated: isNegated(group) || (group[0] === "nor" && !!previous?.negated),
      limit: group.find((mark) => mark === "only" || mark === "except") ?? null,
    });
  }
  return statements;
}
