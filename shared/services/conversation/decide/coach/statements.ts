import type { Activity } from "../../../../domain/activity/activity.ts";
import type { Sport } from "../../../../domain/activity/recording.ts";
import { type DateRange, daysEnding, type LocalDate } from "../../../../domain/calendar.ts";
import { type Break, hasBreakIn } from "../../../../domain/coaching/breaks.ts";
import { hrvOf } from "../../../../domain/coaching/recovery/recovery.ts";
import type { Change } from "../../../../domain/conversation/change.ts";
import type { Workout } from "../../../../domain/lifting/workout.ts";
import { unique } from "../../../../domain/lists.ts";
import { sportOfModality } from "../../../../domain/load/accounts.ts";
import { factsSpanOf } from "../../../../domain/load/counted-once.ts";
import type { LoadEntry } from "../../../../domain/load/training.ts";
import type { Meaning } from "../../../../domain/speech/intent.ts";
import type { Decided } from "../../../changes/apply.ts";
import { breakDeclared, breaksChange, breaksEnded, type Calendar } from "../../../coaching/break-decisions.ts";
import { constraintsStated, toldDatesOf } from "../../../coaching/constraint-decisions.ts";
import { daysSwapped, lastDayOf, workoutMoved } from "../../../coaching/move-decisions.ts";
import { workoutChange } from "../../../workouts/workout-ids.ts";
import { type Outcome, onlySaid } from "../outcome.ts";
import type { Scene } from "../scene.ts";
import { type World, withChanges } from "../world.ts";
import { answerFrom, daysOf, historyOf } from "./training.ts";

// What the athlete says of their body and their calendar.

/** A rating that names no day is of a workout this recent. */
const RATED_DAYS = { anySport: 2, namedSport: 7 };

type Of<Kind extends Meaning["kind"]> = Extract<Meaning, { kind: Kind }>;

const stating = (scene: Scene, { reply, changes }: Decided<{ reply: string }>): Outcome => ({
  ...onlySaid(scene, reply),
  changes,
});

const calendarOf = (world: World, { athlete, voice }: Scene, today: LocalDate): Calendar => ({
  athlete: { id: athlete.id, language: voice.language },
  today,
  breaks: world.breaks(athlete.id),
});

const isOn = (each: Break, date: LocalDate): boolean => hasBreakIn([each], { from: date, to: date });
const isOpenWarning = ({ kind, to }: Break): boolean => kind === "warning_sign" && to === null;

export function takeBreak(world: World, scene: Scene, today: LocalDate, { command }: Of<"break">): Outcome {
  const { breaks, warning } = scene.voice.say.coaching;
  const calendar = calendarOf(world, scene, today);
  if (command.kind === "without_days") return onlySaid(scene, breaks.whichDays);
  if (command.kind === "declare")
    return stating(scene, breakDeclared(calendar, { kind: command.cause, ...command.period }));
  const ended = breaksEnded(calendar, (each) => isOn(each, today) && !isOpenWarning(each));
  if (!calendar.breaks.some(isOpenWarning)) return stating(scene, ended);
  return {
    ...onlySaid(scene, ended.changes.length > 0 && ended.reply, warning.stillUnchecked),
    changes: ended.changes,
  };
}

/** A housemate may tell of a warning sign, since that only stops training. Only the athlete can lift it. */
export function takeSymptom(world: World, scene: Scene, today: LocalDate, { state }: Of<"symptom">): Outcome {
  const { warning } = scene.voice.say.coaching;
  const calendar = calendarOf(world, scene, today);
  if (state === "present") {
    const { changes } = breakDeclared(calendar, { kind: "warning_sign", from: today, to: null });
    return { ...onlySaid(scene, warning.sign, scene.isOwn && warning.untilChecked), changes, isWarning: true };
  }
  if (!calendar.breaks.some(isOpenWarning)) {
    const ended = breaksEnded(calendar, (each) => state === "checked" && each.kind !== "away" && isOn(each, today));
    return ended.changes.length > 0 ? stating(scene, ended) : onlySaid(scene, warning.noneOpen);
  }
  const changes =
    state === "checked"
      ? breaksEnded(calendar, isOpenWarning).changes
      : breaksChange(
          calendar,
          calendar.breaks.filter((each) => !isOpenWarning(each)),
        );
  return { ...onlySaid(scene, warning[state]), changes };
}

export function takeMove(world: World, scene: Scene, today: LocalDate, meaning: Of<"move" | "swap">): Outcome {
  const { id } = world.said;
  if (meaning.kind === "move")
    return stating(scene, workoutMoved(historyOf(world, lastDayOf(meaning.request)), meaning.request, today, id));
  const [from, to] = meaning.days;
  return stating(scene, daysSwapped(historyOf(world, lastDayOf({ from, to })), meaning.days, today, id));
}

export function takeConstraint(world: World, scene: Scene, today: LocalDate, { command }: Of<"constraint">): Outcome {
  const { constraints } = scene.voice.say.coaching;
  if (command.kind !== "state")
    return onlySaid(scene, command.kind === "unclear" ? constraints.unclear : constraints.whichDays);
  const wanted = command.periods.map((period) => ({ ...period, minutes: command.minutes, sports: command.sports }));
  const history = historyOf(world, toldDatesOf(wanted, today).at(-1) ?? today);
  const { reply, changes } = constraintsStated(history, wanted, today, `${world.said.id}-${world.changes.length}`);
  return { ...answerFrom(scene, history.training.activities, [reply]), changes };
}

export function takeHrv(world: World, scene: Scene, today: LocalDate, { date, hrvMs, metric }: Of<"hrv">): Outcome {
  const { account, coaching } = scene.voice.say;
  const place = { date, metric, source: "manual" };
  const change: Change = { kind: "hrv", ...place, before: world.typedHrv(place), after: hrvMs };
  const { status } = hrvOf(historyOf(withChanges(world, [change], world.conversation), today), today);
  const against =
    date === today && status?.ms === hrvMs && coaching.recovery.againstBaseline(status.baselineMs, status.deltaPct);
  return {
    ...onlySaid(scene, account.hrvSaved(hrvMs, date), against),
    changes: change.before === hrvMs ? [] : [change],
  };
}

/** On every recording of the workout, so that the rating outlives any one of them. */
function recordingsRated(world: World, { members }: Activity, range: DateRange, rpe: number): Change[] {
  const { annotations } = world.facts(factsSpanOf(range));
  return members.flatMap(({ id, date }) => {
    const before = annotations.find(({ recordingId }) => recordingId === id)?.rpe ?? null;
    return before === rpe ? [] : { kind: "rating" as const, recording: { id, date }, before, after: rpe };
  });
}

function loggedRated(workout: Workout, sport: Sport, rpe: number): Workout {
  const at = workout.cardio.findLastIndex(({ modality }) => sportOfModality(modality) === sport);
  const entry = workout.cardio[at];
  return entry ? { ...workout, cardio: workout.cardio.with(at, { ...entry, rpe }) } : { ...workout, rpe };
}

export function takeRating(world: World, scene: Scene, today: LocalDate, { rpe, date, sport }: Of<"rating">): Outcome {
  const { answers, common } = scene.voice.say;
  const range = date
    ? { from: date, to: date }
    : daysEnding(today, sport ? RATED_DAYS.namedSport : RATED_DAYS.anySport);
  const { days, activities, workouts } = daysOf(world, range);
  const isMeant = (entry: LoadEntry): boolean => (sport ?? entry.sport) === entry.sport;
  const day = days.findLast(({ entries }) => entries.some(isMeant));
  const fitting = day?.entries.filter(isMeant) ?? [];
  const unrated = fitting.filter(({ basis }) => basis !== "rating");
  const [entry, another] = unrated.length === 1 ? unrated : fitting;
  if (!day || !entry) return onlySaid(scene, answers.nothingToRate);
  const sports = unique(fitting.map((each) => common.sports[each.sport].toLowerCase()));
  if (another) return onlySaid(scene, sports.length > 1 ? answers.rateWhich(sports) : answers.rateOnPage);

  const activity = activities.find(({ id }) => id === entry.activityId);
  const workout = workouts.find(({ id }) => id === entry.workoutId);
  const changes = [
    ...(activity ? recordingsRated(world, activity, range, rpe) : []),
    ...(workout ? workoutChange(scene.athlete.id, workout, loggedRated(workout, entry.sport, rpe)) : []),
  ];
  return { ...onlySaid(scene, answers.rated(common.sports[entry.sport], common.day(day.date), rpe)), changes };
}
