import type { Sport } from "../../../activity/recording.ts";
import type { DateRange, LocalDate } from "../../../calendar.ts";
import { addDays, daysBetween, daysEnding } from "../../../calendar.ts";
import type { ItemKind } from "../../../coaching/plan/days.ts";
import type { Exercise } from "../../../exercises/exercise.ts";
import { unique } from "../../../lists.ts";
import { dayAt, pastPeriodIn } from "../../dates/past.ts";
import type { Query } from "../../query.ts";
import { hasA, isA, phraseAt, without } from "../../words/lookup.ts";
import type { WordClass } from "../../words/utterance.ts";
import type { Clause } from "../clauses.ts";
import { isNumber } from "../clauses.ts";
import { distanceIn } from "../distance.ts";
import { WORKOUTS } from "../moves.ts";
import { sportIn } from "../sports.ts";
import { strangeIn } from "./asking.ts";

// A question's topic, from what its words mention and which way in time they look.

interface Features {
  words: Clause;
  has(...classes: WordClass[]): boolean;
  lifts: Exercise[];
  sport: Sport | undefined;
  /** What the words name, looking back. */
  period: DateRange | undefined;
  /** The one day that they name, looking ahead. */
  date: LocalDate | undefined;
  /** A day of the week that they name, or speak of as a whole. */
  week: LocalDate | undefined;
  isPast: boolean;
  isComing: boolean;
  /** It speaks of training, or at least of nothing else. */
  isOfTraining: boolean;
}

const WEEK_DAYS = 7;
const MONTH_DAYS = 30;
const MOST_STRANGE_WORDS = 2;

function featuresOf(words: Clause, today: LocalDate): Features {
  const has = (...classes: WordClass[]): boolean => hasA(words, ...classes);
  const lifts = unique(words.flatMap((word) => word.lifts ?? []));
  const [sport, period] = [
    sportIn(without(words, "howItWent")),
    pastPeriodIn(words, today) ?? (has("theMonth") ? daysEnding(today, MONTH_DAYS) : undefined),
  ];
  const ahead = words.flatMap((_, at) => dayAt(words, at, today, 1) ?? []).at(0);
  // No plan reaches months ahead, so "show me October 12th" is the last one.
  const date = ahead && daysBetween(today, ahead) > MONTH_DAYS ? period?.to : ahead;
  const weeks = words
    .flatMap((_, at) => (phraseAt(words, at, "whichWeek") ?? phraseAt(words, at, "whichWeekend"))?.value ?? [])
    .at(0);
  const isBehind = (date !== undefined && date < today) || (weeks ?? 0) < 0;
  const isAhead = (date !== undefined && !period) || (weeks ?? 0) > 0;
  const isPast = !isAhead && (has("went", "cardioVerb", "liftVerb") || isBehind);
  // Asked of a coach, "what's on the cards today?" is about training.
  const tolerated =
    date || weeks !== undefined || has("aWeek") ? MOST_STRANGE_WORDS : Number(has("speaker") && has("comes"));
  return {
    ...{ words, has, lifts, sport, period, date, isPast },
    week: weeks !== undefined ? addDays(today, WEEK_DAYS * weeks) : has("aWeek") ? today : undefined,
    isComing: !isPast && (isAhead || has("comes", "ofPlan")),
    isOfTraining:
      (!!sport && !(sport === "other" && has("offTopic"))) ||
      lifts.length > 0 ||
      has("ofTraining", "legDay") ||
      (!has("offTopic") && strangeIn(words).length <= tolerated),
  };
}

const isOneDay = (period: DateRange | undefined): boolean => !!period && period.from === period.to;

type Topic = (features: Features) => Query | false;

const barWork: Topic = ({ words, has, lifts, sport, date, isPast }) => {
  if (isPast || !has("ofWarmUp", "ofPlates") || (sport && sport !== "strength" && lifts.length === 0)) return false;
  const load = words.find(isNumber)?.value;
  const weight = load
    ? { load, unit: has("lb") ? ("lb" as const) : has("kg") ? ("kg" as const) : undefined }
    : undefined;
  return { topic: "today", wants: has("ofWarmUp") ? "warmups" : "plates", lifts, date, weight };
};

const why: Topic = ({ words, has, lifts, date, isPast }) =>
  has("asksWhy") &&
  lifts.length === 0 &&
  (has("advice") || without(words, "asksWhy", "glue", "courtesy", "beforeQuestion", "opensQuestion").length === 0) &&
  !has("ofPatterns") && { topic: "recovery", wants: "why", date: isPast ? undefined : date };

const recovery: Topic = ({ words, has, lifts, date, isPast }) => {
  const wants = has("hrvName") ? "hrv" : has("ofLoad") && lifts.length === 0 ? "load" : "verdict";
  const isOfPlan = has("asksWhichDay") || hasA(words, "recoveryRun");
  const isOfOther = wants !== "hrv" && (has("easyDays") || (has("ofHabit", "tooLittle") && has("ofPatterns")));
  return (
    (wants !== "verdict" || (has("ofRecovery") && !isOfPlan)) &&
    !isOfOther && { topic: "recovery", wants, date: isPast ? undefined : date }
  );
};

const patterns: Topic = ({ has, lifts, isOfTraining, period, week }) =>
  lifts.length === 0 &&
  !isOneDay(period) &&
  ((has("ofPatterns") && !(has("ofSteadiness") && week)) ||
    (has("ofHabit") && isOfTraining && !has("ofAmount", "ofPlan", "ofLongest", "ofFastest", "latestOne") && !period) ||
    (has("easyDays") && has("tooMuch")) ||
    (has("ofTrend") && isOfTraining && !week && !has("ofAmount", "ofReview", "ofPlan"))) && { topic: "patterns" };

const lift: Topic = ({ has, lifts, period, date, isPast, isComing, week }) => {
  if (lifts.length === 0) return false;
  if (has("trainingMax") || (has("asksWhy") && has("ofLoadChange"))) return { topic: "today", wants: "day", lifts };
  if (has("afterLift") && !isPast && !has("ofTrend", "ofBest"))
    return { topic: "today", wants: "next", lifts: [], date };
  if (has("ofBest")) return { topic: "lift", wants: "best", lifts, period };
  if (has("firstEver") && isPast) return { topic: "lift", wants: "first", lifts, period };
  if (has("ofTrend") || (has("howGoes") && !isPast && !isComing && !date && !has("ofAmount")))
    return { topic: "lift", wants: "trend", lifts, period };
  if (!isPast && has("asksWhichDay")) return { topic: "plan", date: week, kinds: ["strength"] };
  return isComing || (!isPast && (date || has("liftDay")))
    ? { topic: "today", wants: "day", lifts, date }
    : { topic: "lift", wants: "last", lifts, period };
};

const records: Topic = ({ words, has, sport, period, isOfTraining }) => {
  if (has("ofPlan")) return false;
  const km = distanceIn(words)?.km;
  if (has("ofLongest") && isOfTraining) return { topic: "totals", wants: "longest", sport, period };
  const isFastest = has("ofFastest", "ofBest") && (km !== undefined || (!!sport && sport !== "strength"));
  return isFastest && { topic: "totals", wants: "fastest", sport: sport ?? "run", period, km };
};

const next: Topic = ({ has, isOfTraining, isPast, week, date }) =>
  has("ofNext") &&
  isOfTraining &&
  !isPast &&
  !week &&
  !has("asksWhichDay") && { topic: "today", wants: "next", lifts: [], date };

const review: Topic = ({ has, period, week, date, isComing, isOfTraining, sport }) => {
  const isWeek = !period || (!isOneDay(period) && daysBetween(period.from, period.to) < WEEK_DAYS) || !!week;
  if (date && !week && !period) return false;
  const isOfWeek = !!week || (!!period && daysBetween(period.from, period.to) === WEEK_DAYS - 1);
  const isJudged =
    isOfWeek && has("ofSteadiness", "wentHow") && !has("ofAmount", "didI", "ofPlan", "asksWhichDay") && !sport;
  const isAsked =
    has("ofReview") ||
    isJudged ||
    (has("howGoes", "ofTrend") &&
      !has("ofAmount", "looksLike") &&
      !isComing &&
      (!!week || (has("ofTraining") && !period && !has("went"))));
  if (!isAsked || !(isOfTraining || week) || (isComing && !period && !!week && !has("ofReview"))) return false;
  if (isWeek) return { topic: "review", date: has("compares") && has("thisWeek") ? undefined : period?.to };
  return !isOneDay(period) && { topic: "totals", wants: "sum", sport, period };
};

const totals: Topic = ({ has, sport, period, isComing, isPast, isOfTraining }) => {
  const isOfOneWorkout =
    (isOneDay(period) && !has("aWeek", "whichMonth", "whichYear", "sinceWord")) || (!period && has("latestOne"));
  const isPlanned = has("ofPlan") || (isComing && !has("soFar"));
  const isAmount =
    (has("ofAmount") && (!!period || !!sport || isPast || has("ofTraining", "kmWord", "mileWord", "ofStatistics"))) ||
    (isPast && !!period && daysBetween(period.from, period.to) >= WEEK_DAYS);
  return (
    isAmount &&
    isOfTraining &&
    !isOfOneWorkout &&
    !(isPlanned && !isPast) && { topic: "totals", wants: "sum", sport, period }
  );
};

function kindsIn({ has, sport }: Features): readonly ItemKind[] | undefined {
  if (has("restDay")) return [];
  const named = WORKOUTS.find(
    ([kind, { kinds }]) => kinds && has(kind) && (kind !== "longRun" || !has("howLong") || has("theLongRun")),
  )?.[1].kinds;
  return named ?? (has("legDay") ? ["strength"] : sport && sport !== "run" ? [sport] : undefined);
}

const plan: Topic = (features) => {
  const { has, week, date, isPast, isOfTraining } = features;
  if (isPast || !(isOfTraining || has("restDay"))) return false;
  const kinds = kindsIn(features);
  const isOfKind =
    !date &&
    (has("asksWhichDay")
      ? !has("nextWorkout") || !!kinds
      : !!kinds && kinds[0] !== "strength" && has("comes", "ofPlan", "ofAmount") && !has("meantToRun"));
  const isOfDays = has("comingDays") || (!date && has("wholePlan"));
  return (!!week || isOfKind || isOfDays) && { topic: "plan", date: week, kinds };
};

const day: Topic = ({ isPast, isOfTraining, sport, period, has }) =>
  isPast && isOfTraining && (!!period || !!sport || has("ofTraining", "didI")) && { topic: "day", sport, period };

const today: Topic = ({ isPast, isComing, isOfTraining, date, has, sport }) =>
  !isPast &&
  isOfTraining &&
  (isComing || !!date || has("workoutWord") || (!!sport && has("or"))) && {
    topic: "today",
    wants: has("nextWorkout") && !date ? "next" : "day",
    lifts: [],
    date,
  };

/** With nothing more to go by, a mention of rest asks about recovery, and a period about what it held. */
const vague: Topic = ({ has, sport, period, week, isOfTraining, lifts }) => {
  if (has("offTopic")) return false;
  if (has("restDay", "restWord") && !has("setWord")) return { topic: "recovery", wants: "verdict" };
  if (!isOfTraining) return false;
  if (period) return { topic: "totals", wants: "sum", sport, period };
  return has("firstUp") ? { topic: "today", wants: "day", lifts } : !!week && { topic: "review" };
};

const goal: Topic = ({ words, has, lifts, date, sport }) => {
  if (lifts.length > 0) return false;
  if (has("ftpName")) return { topic: "goal", wants: "ftp" };
  const isOfRunning = (sport ?? "run") === "run" && !has("howTo", "kg", "lb", "ofBest", "ofFastest", "ofLongest");
  if (!isOfRunning || (has("went") && !has("ofPrediction"))) return false;
  const km = distanceIn(words)?.km;
  if (has("ofPaces") && !date) return { topic: "goal", wants: "paces" };
  if (has("ofPrediction") && !date && (km !== undefined || has("raceWord")))
    return { topic: "goal", wants: "prediction", km };
  return has("ofGoal") && { topic: "goal", wants: "goal" };
};

/** The first that fits is the topic. */
const TOPICS: readonly Topic[] = [
  why,
  recovery,
  patterns,
  lift,
  records,
  next,
  review,
  totals,
  plan,
  day,
  today,
  vague,
];

/** Undefined for predictions of lifts, and all that is not about the athlete's own training. */
export function queryIn(words: Clause, date: LocalDate): Query | undefined {
  const features = featuresOf(words, date);
  // "What pace did I run on Sunday?" and "what pace tonight?" are about a day, and predict nothing.
  const isOfDay = !!features.date && hasA(words, "asksPace");
  const own = barWork(features) || goal(features);
  if (own) return own;
  if (hasA(isOfDay ? without(words, "asksPace") : words, "prediction", "howTo")) return undefined;
  // "Is 100 for 5 any good?" wants an opinion, and nothing from the log.
  const figures = words.filter(
    (word, at) => isNumber(word) && !isA(words[at + 1], "dayUnit", "ordinalSuffix", "month"),
  );
  if (figures.length > 1 && !features.isPast && !features.period && !features.has("ofBest")) return undefined;
  if (figures.length > 1 && !features.isPast && features.has("ponders")) return undefined;
  for (const topic of TOPICS) {
    const query = topic(features);
    if (query) return query;
  }
  return undefined;
}
