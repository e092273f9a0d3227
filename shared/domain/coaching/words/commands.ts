import type { LocalDate } from "../../calendar.ts";
import type { BreakKind } from "../breaks.ts";
import { RUN_KINDS } from "../plan/days.ts";
import type { MoveRequest } from "../plan/move-request.ts";
import { dayIn, plainWords, weekdayIn, whole } from "./days.ts";
import { type Period, periodIn, type Tense } from "./periods.ts";

// Every word must belong to the command. Anything more, such as "no gym" or a set, may be a skip or a workout, and
// is left to the dictation reader.

export type Command =
  | { kind: "break"; cause: BreakKind; period: Period }
  | { kind: "break_without_days" }
  | { kind: "back" }
  | { kind: "move"; request: MoveRequest };

const MAX_COMMAND_LENGTH = 160;

const AILMENT = "(?:an? |the )?(?:bad )?(?:cold|flu|fever|covid|virus|stomach bug|sore throat)";
const BODY_PART =
  "(?:left |right |lower )?(?:knee|ankle|foot|calf|shin|hamstring|achilles|hip|back|shoulder|wrist|elbow|leg|groin)";
const BODY_PART_RU = "(?:колено|голеностоп|стопу|голень|ахилл|бедро|спину|плечо|запястье|локоть|ногу|руку)";
const ENGLISH_STATES: Record<BreakKind, string> = {
  sick: `(?:off |still )?(?:sick|ill|unwell)(?: with ${AILMENT})?|down with ${AILMENT}`,
  injured: "(?:still )?injured|out with an injury",
  away: "away|on (?:a )?(?:holiday|vacation|trip|business trip)|travell?ing|out of town",
};
const ENGLISH_TENSES: [Tense, string][] = [
  ["past", "i was"],
  ["begun", "i(?:ve| have) been|i (?:got|fell)"],
  ["present", "i(?:m| am)"],
  ["future", "i(?:ll| will) be|i(?:m| am) going to be"],
  ["leaving", "i(?:m| am) going"],
];

const AWAY_RU = "в (?:отпуске|отъезде|командировке|поездке)";
const STATEMENTS: [BreakKind, Tense, string][] = [
  ...(["sick", "injured", "away"] as const).flatMap((cause) =>
    ENGLISH_TENSES.map(([tense, verb]): [BreakKind, Tense, string] => [
      cause,
      tense,
      `(?:${verb}) (?:${ENGLISH_STATES[cause]})`,
    ]),
  ),
  ["sick", "past", `i had ${AILMENT}|(?:про)?болела?|была? (?:болен|больна|на больничном)`],
  [
    "sick",
    "begun",
    `i(?:ve| have)(?: got| had)? ${AILMENT}|i caught ${AILMENT}|(?:за|при)болела?|просты(?:л|ла)|простудил(?:ся|ась)|болею`,
  ],
  ["sick", "present", "болен|больна|на больничном|у меня (?:простуда|грипп|температура|ковид)"],
  ["sick", "none", "болезнь"],
  ["injured", "past", "i had an injury|(?:у меня )?была травма|была? травмирована?"],
  [
    "injured",
    "begun",
    `i(?:ve| have)? (?:injured|sprained) my(?:self| ${BODY_PART})|i have an injury|травмировал(?:ся|ась)|травмировала? ${BODY_PART_RU}|получила? травму|у меня травма`,
  ],
  ["injured", "none", "травма"],
  ["away", "past", `была? ${AWAY_RU}|уезжала?`],
  ["away", "present", AWAY_RU],
  ["away", "future", `буду ${AWAY_RU}`],
  ["away", "leaving", "уезжаю(?: в (?:отпуск|командировку))?"],
  ["away", "none", "отпуск|отъезд|командировка"],
];
const STATEMENT_FORMS = STATEMENTS.map(([cause, tense, source]) => ({
  cause,
  tense,
  pattern: whole(`(?:я )?(?:(?<before>.+?) )??(?:я )?(?:${source})(?: (?<after>.+))?`),
}));

const BACK = whole(
  "i(?:m| am) (?:back(?: (?:home|to training|in training|from (?:my )?(?:holiday|vacation|trip)))?|(?:well|healthy|fit) again|(?:all )?better now|recovered|no longer (?:sick|ill|injured|away)|not (?:sick|ill|injured) any ?more)(?: now| today)?" +
    "|i(?:ve| have) recovered|(?:end (?:my|the) break|(?:my |the )?break is over)" +
    "|(?:я )?(?:(?:снова|опять) (?:в строю|здорова?)|вернул(?:ся|ась)(?: (?:из (?:отпуска|командировки)|к тренировкам))?|выздоровела?|больше не болею)|перерыв (?:окончен|закончился)",
);

/** Each only adds to "I'm sick", and changes neither its meaning nor its days. */
const ELABORATION = new RegExp(
  [
    " (?:(?:and|so) )?(?:i )?(?:cant|cannot) (?:train|run|lift|work out)",
    " (?:(?:and|with) )?(?:i have )?(?:a )?(?:fever|temperature)(?: of)? \\d+(?: \\d)?",
    " (?:(?:and|so) )?out(?= (?:for|until) )",
    " (?:и )?(?:не могу (?:тренироваться|бегать)|(?:тренироваться|бегать) не могу)",
    "(?<!у меня) (?:и )?температура(?: \\d+(?: \\d)?)?|(?<=у меня температура) \\d+(?: \\d)?",
  ].join("|"),
  "gu",
);

function breakIn(said: string, today: LocalDate): Command | null {
  const words = said.replace(ELABORATION, "");
  for (const { cause, tense, pattern } of STATEMENT_FORMS) {
    const match = pattern.exec(words);
    if (!match) continue;
    const when = [match.groups?.before, match.groups?.after].filter(Boolean).join(" ");
    if (!when && (tense === "begun" || tense === "present"))
      return { kind: "break", cause, period: { from: today, to: null } };
    if (!when) return { kind: "break_without_days" };
    const period = periodIn(when, tense, today);
    if (period) return { kind: "break", cause, period };
  }
  return null;
}

const WORKOUT_NOUN = "(?: (?:run|session|workout|day|бег|пробежку|тренировку|кросс))?";
const WORKOUTS: [string, Omit<MoveRequest, "to">][] = [
  ["long|лонг|дл(?:ительн|инн)\\p{L}+", { kinds: ["long"] }],
  ["tempo|intervals?|quality|speed|темп|темпов\\p{L}+|интервал\\p{L}+", { kinds: ["tempo", "intervals"] }],
  ["easy|легк\\p{L}+", { kinds: ["easy"] }],
  ["run|бег|пробежку", { kinds: RUN_KINDS }],
  ["legs?|(?:день )?ноги?", { heavyLegs: true }],
  ["strength|lifting|gym|weights|силов\\p{L}+|зал", { kinds: ["strength"] }],
  ["(?:bike )?ride|bike|вело\\p{L}*", { kinds: ["ride"] }],
  ["swim|плавание|бассейн", { kinds: ["swim"] }],
  ["workout|session|training|тренировку", {}],
];
const MOVE = whole(
  "(?:move|shift|reschedule|postpone|перенес(?:и|ите|ти)|(?:пере|с)двин(?:ь|ьте|уть)) (?:(?:the|my|мо[юий]) )?(?<what>.+?)(?: (?:from|со?) (?<from>.+?))? (?:to|until|на) (?<to>.+)",
);
/** These point at what was just logged, and belong to a correction. */
const POINTS_BACK = /^(?:it|that|this|last|это|эту|ее|его|последн\p{L}+)(?: |$)/u;

function moveIn(words: string, today: LocalDate): Command | null {
  const groups = MOVE.exec(words)?.groups;
  const to = dayIn(groups?.to ?? "", { today, near: today, direction: 1 });
  if (!groups?.what || !to || to < today || POINTS_BACK.test(groups.what)) return null;
  const dayFrom = (day: string): Pick<MoveRequest, "from" | "fromWeekday"> | null => {
    const [fromWeekday, from] = [weekdayIn(day), dayIn(day, { today, near: today, direction: 0 })];
    return fromWeekday ? { fromWeekday } : from ? { from } : null;
  };
  const [first = "", ...rest] = groups.what.split(" ");
  const owned = rest.length > 0 && !/\d/.test(first) ? dayFrom(first) : null;
  const source = groups.from ? dayFrom(groups.from) : (owned ?? {});
  const name = owned ? rest.join(" ") : groups.what;
  const workout = WORKOUTS.find(([pattern]) => whole(`(?:${pattern})${WORKOUT_NOUN}`).test(name))?.[1] ?? { name };
  return source && { kind: "move", request: { to, ...source, ...workout } };
}

/** A break or a move in English or Russian, or null for any other words. */
export function commandIn(text: string, today: LocalDate): Command | null {
  if (text.length > MAX_COMMAND_LENGTH) return null;
  const words = plainWords(text);
  return BACK.test(words) ? { kind: "back" } : (moveIn(words, today) ?? breakIn(words, today));
}
