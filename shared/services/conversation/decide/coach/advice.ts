import {
  addDays,
  earlierOf,
  HOUR_MS,
  type LocalDate,
  localTimeAt,
  mondayOf,
  weekdayOf,
  weekOf,
} from "../../../../domain/calendar.ts";
import { breakOn } from "../../../../domain/coaching/breaks.ts";
import { daysIn, type History } from "../../../../domain/coaching/history.ts";
import { plannedOn } from "../../../../domain/coaching/plan/in-force.ts";
import type { RecoveryReport, Section, Wording } from "../../../../domain/coaching/reports.ts";
import { NOON } from "../../../../domain/delivery/editions.ts";
import type { Exercise } from "../../../../domain/exercises/exercise.ts";
import type { PlannedExercise } from "../../../../domain/lifting/workout.ts";
import { isAnythingLeft, leftOf } from "../../../../domain/logging/between-sets.ts";
import type { Query } from "../../../../domain/speech/query.ts";
import { capitalised, voiceFor as coachVoiceFor, uncapitalised } from "../../../../messages/coaching/voice.ts";
import { dayDescriptionOf } from "../../../../messages/coaching/workouts.ts";
import { upNextLines } from "../../../../messages/logging/spoken.ts";
import { plannedLine } from "../../../../messages/logging/voice.ts";
import { reportOn } from "../../../coaching/report-writers.ts";
import { lastTimesFor, nextWorkoutOf } from "../../../workouts/next-workout.ts";
import { type Outcome, onlySaid } from "../outcome.ts";
import type { Scene } from "../scene.ts";
import { planOf, underWayIn } from "../under-way.ts";
import type { World } from "../world.ts";
import { aboutLift } from "./recall.ts";
import { answerFrom, historyOf } from "./training.ts";

// Questions about recovery and the coming days, answered from the reports themselves.

/** A bare "why?" is about advice given this lately. */
const ADVICE_MS = HOUR_MS;

const linesIn = ({ sections }: Wording, id: Section["id"]): string[] =>
  sections.find((section) => section.id === id)?.lines ?? [];

/** Advice reaches no further than tomorrow. Once today's training is done, it is for tomorrow. */
function adviceDay(world: World, history: History, { date, wants }: Query & { topic: "recovery" }): LocalDate {
  const { today, athlete } = history;
  const { advised } = world.conversation;
  if (date) return date > today ? addDays(today, 1) : date;
  if (wants === "why" && advised && advised.date >= today && world.nowMs - advised.atMs <= ADVICE_MS)
    return advised.date;
  const { time } = athlete.schedule.recovery;
  const isReported = time >= NOON && localTimeAt(world.nowMs, athlete.timezone) >= time;
  return isReported || daysIn(history, { from: today, to: today }).length > 0 ? addDays(today, 1) : today;
}

function recoveryFor(world: World, today: LocalDate, day: LocalDate): RecoveryReport {
  const date = earlierOf(day, today);
  return reportOn(historyOf(world, date), "recovery", date, { for: day > today ? "tomorrow" : "today" });
}

function hrvLines({ voice }: Scene, report: RecoveryReport): string[] {
  const { coaching, answers, common } = voice.say;
  const latest = report.hrvDays.at(-1);
  if (report.hrv) return [...linesIn(report, "hrv"), report.hrv.suppressed ? answers.hrvSuppressed : answers.hrvNormal];
  return latest
    ? [answers.lastHrv(latest.ms, common.day(latest.date)), ...linesIn(report, "hrv")]
    : [coaching.recovery.noHrvYet];
}

export function aboutRecovery(
  world: World,
  scene: Scene,
  today: LocalDate,
  query: Query & { topic: "recovery" },
): Outcome {
  const history = historyOf(world, today);
  const day = adviceDay(world, history, query);
  const report = recoveryFor(world, today, day);
  const [verdict, why, ...plan] = linesIn(report, "summary");
  const [load] = report.acwr === null ? [] : linesIn(report, "load");
  const isByLoad = report.onBreak === null || report.onBreak === "away";
  const lines = {
    verdict: [verdict, why, ...(report.altersPlan ? plan.slice(0, 2) : [])],
    why: [verdict, why, isByLoad && load, isByLoad && report.hrv && linesIn(report, "hrv")[0]],
    load: [load, why, verdict],
    hrv: hrvLines(scene, report),
  }[query.wants];
  const outcome = answerFrom(scene, query.wants === "hrv" ? [] : history.training.activities, lines);
  return { ...outcome, remembers: { advised: { date: day, atMs: world.nowMs } } };
}

/** The lifting that comes next, or only the lines of some lifts. */
function liftingLines(
  world: World,
  scene: Scene,
  date: LocalDate,
  lifts: Exercise[],
): Pick<Outcome, "lines"> & { isPlanned: boolean } {
  const { athlete, voice } = scene;
  const background = world.background(athlete.id, date);
  const lastTimes = lastTimesFor(voice, background).map((id) => world.workout(athlete.id, id));
  const next = nextWorkoutOf(athlete, voice, background, lastTimes);
  const isAsked = ({ exerciseId }: PlannedExercise): boolean => lifts.some(({ id }) => id === exerciseId);
  const elsewhere = background.programme?.workouts.flatMap(({ exercises }) => exercises).find(isAsked);
  const isPlanned = next.basis === "plan";
  if (lifts.length === 0 || next.exercises.some(isAsked))
    return { lines: next.name === null && !next.doneToday ? [] : [next.reply], isPlanned };
  if (elsewhere) return { lines: [plannedLine(voice, elsewhere)], isPlanned };
  // With nothing prescribed, last time's numbers are the best guide.
  return { lines: aboutLift(world, scene, date, { topic: "lift", wants: "last", lifts }).lines, isPlanned };
}

export function aboutDay(
  world: World,
  scene: Scene,
  today: LocalDate,
  { date = today, wants, lifts }: Query & { topic: "today" },
): Outcome {
  const { athlete, voice } = scene;
  const { answers, common, plans } = voice.say;
  const underWay = date === today && lifts.length === 0 ? underWayIn(world, athlete.id) : undefined;
  const left =
    underWay &&
    leftOf(planOf(world.background(athlete.id, today), underWay.workout), underWay.workout, underWay.exerciseId);
  const isWarned = breakOn(world.breaks(athlete.id), date)?.kind === "warning_sign";
  if (left && isAnythingLeft(left) && !isWarned) return onlySaid(scene, ...upNextLines(voice, left));

  const history = historyOf(world, date);
  const report = date <= addDays(today, 1) ? recoveryFor(world, today, date) : undefined;
  const answer = (...lines: Outcome["lines"]): Outcome => answerFrom(scene, history.training.activities, lines);
  const isOff = report?.recommendation === "full_rest" || report?.recommendation === "active_recovery";
  const isTrained = daysIn(history, { from: date, to: date }).length > 0;
  if (report && isOff && (report.onBreak || !(isTrained && wants === "next")))
    return { ...answer(...linesIn(report, "summary")), remembers: { advised: { date, atMs: world.nowMs } } };

  const planned = plannedOn(history, date);
  const lifting = liftingLines(world, scene, date, lifts);
  const isLiftingAsked =
    lifts.length > 0 ||
    lifting.isPlanned ||
    planned === null ||
    (wants === "next" && (isTrained || planned.length === 0));
  const items = planned ?? [];
  const coachVoice = coachVoiceFor({ athlete, programme: history.programme, notices: [], credit: null });
  const isTold =
    planned !== null &&
    !(isLiftingAsked && lifting.lines.length > 0 && (isTrained || items.length === 0 || lifts.length > 0));
  const lines = [
    isTold && answers.onDay(capitalised(common.day(date)), dayDescriptionOf(coachVoice, items)),
    isTold && isTrained && items.length > 0 && answers.trainedAlready,
    ...(isLiftingAsked || items.some(({ kind }) => kind === "strength") ? lifting.lines : []),
  ].filter(Boolean);
  return lines.length > 0 ? answer(...lines) : onlySaid(scene, plans.nothingNext);
}

export function aboutPlan(
  world: World,
  scene: Scene,
  today: LocalDate,
  { date = today, kinds }: Query & { topic: "plan" },
): Outcome {
  const { answers, common } = scene.voice.say;
  const isThisWeek = mondayOf(date) === mondayOf(today);
  const history = historyOf(world, isThisWeek ? today : date);
  const report = reportOn(history, "plan", isThisWeek ? today : date);
  const days = report.days.filter((day) => !isThisWeek || day.date >= today);
  const weekday = (day: { date: LocalDate }): string => capitalised(common.weekdays[weekdayOf(day.date)]);
  const answer = (...lines: Outcome["lines"]): Outcome => answerFrom(scene, history.training.activities, lines);
  if (!kinds) {
    const busy = days
      .filter(({ items }) => items.length > 0)
      .map((day) => answers.onDay(weekday(day), uncapitalised(day.title)));
    return answer(linesIn(report, "summary")[0], busy.join(" ") || answers.nothingMorePlanned);
  }
  const meant = days.filter(({ items }) =>
    kinds.length === 0 ? items.length === 0 : items.some(({ kind }) => kinds.includes(kind)),
  );
  const lines = meant.map((day) =>
    answers.onDay(weekday(day), uncapitalised(meant.length > 1 ? day.title : day.description)),
  );
  return answer(lines.join(" ") || answers.notOnPlan);
}

export function aboutReview(world: World, scene: Scene, today: LocalDate, query: Query & { topic: "review" }): Outcome {
  // On a Monday there is nothing yet to say of the new week.
  const { to } = weekOf(query.date ?? addDays(today, -1));
  const date = earlierOf(to, today);
  const history = historyOf(world, date);
  const report = reportOn(history, "review", date);
  const lines = [
    ...linesIn(report, "summary"),
    linesIn(report, "adherence")[0],
    report.nextWeek && linesIn(report, "next")[0],
  ];
  return answerFrom(scene, history.training.activities, lines);
}

export function aboutPatterns(world: World, scene: Scene, today: LocalDate): Outcome {
  const history = historyOf(world, today);
  const report = reportOn(history, "patterns", today);
  const lines = report.findings.length > 0 ? linesIn(report, "findings") : [scene.voice.say.answers.noPatterns];
  return answerFrom(scene, history.training.activities, lines);
}
