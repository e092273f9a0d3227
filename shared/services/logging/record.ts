// Reads a dictation under the answers given so far, against the newest data, and then either asks or stores.

import { addDays, type LocalDate } from "../../domain/calendar.ts";
import type { DictationContext } from "../../domain/dictation/dictation.ts";
import { writeLines } from "../../domain/dictation/write.ts";
import { linesOf, nextInRotation } from "../../domain/lifting/rotation.ts";
import type { Standing } from "../../domain/lifting/standing.ts";
import type { PlannedExercise, Workout } from "../../domain/lifting/workout.ts";
import { sortBy } from "../../domain/lists.ts";
import { corrected, liftsIn } from "../../domain/logging/corrected.ts";
import { readCorrection } from "../../domain/logging/correction.ts";
import { holdingQuestion, mayEnter, type Situation } from "../../domain/logging/decide.ts";
import { type Draft, draftOf } from "../../domain/logging/draft.ts";
import type { Choices, Holding } from "../../domain/logging/questions.ts";
import { liftsSkipped, type Reading, readWorkout } from "../../domain/logging/reading.ts";
import { dayIn, type Entry, entered, isTaken, LATE_PLAN_DAYS } from "../../domain/logging/target.ts";
import { messagesFor } from "../../messages/catalogue.ts";
import { headingOf } from "../../messages/logging/voice.ts";
import type { StoredDictation } from "../../store/dictations.ts";
import { getWorkout, listWorkouts } from "../../store/workouts.ts";
import { refuseFutureDate } from "../today.ts";
import { changeWorkout, hasChange } from "./change.ts";
import { addChosenExercises } from "./exercises.ts";
import { requestIndexing } from "./lift-index.ts";
import { loggedOutcome } from "./logged.ts";
import { type Background, readBackground, type Scene, withNames } from "./scene.ts";
import type { Outcome, Turn } from "./turn.ts";
import { versionIdOf, workoutIdOf } from "./workout-ids.ts";

/** A dictation placed on its day. */
export interface Placed {
  scene: Scene;
  background: Background;
  draft: Draft;
  entry: Entry;
  /** The rotation's next workout. */
  assumedName: string | undefined;
}

function withCorrections(draft: Draft, { corrections }: Choices, context: DictationContext): Draft {
  const content = corrections.reduce((current, text) => {
    const correction = readCorrection(text, context, liftsIn(current, context));
    const outcome = correction ? corrected(current, correction, context) : "no_match";
    return typeof outcome === "string" ? current : outcome.content;
  }, draft.content);
  return { ...draft, content };
}

/** An ambiguous name is offered first as the lift that the programme has next, then as the one done most recently. */
function likeliestFirst(draft: Draft, programmed: readonly PlannedExercise[], standing: Standing): Draft {
  if (draft.ask?.topic !== "ambiguous") return draft;
  const byRecency = sortBy(standing.lifts, ({ last }) => last.date).toReversed();
  const likely = [...programmed, ...byRecency].map(({ exerciseId }) => exerciseId);
  const candidates = sortBy(draft.ask.candidates, ({ id }) =>
    likely.includes(id) ? likely.indexOf(id) : likely.length,
  );
  return { ...draft, ask: { ...draft.ask, candidates } };
}

/** A skipped run, or some skipped lifts of several, is a note: the rest of the day's lifting stands. */
function leavesLifting(words: string, context: DictationContext, day: Workout | null): boolean {
  const skipped = liftsSkipped(words, context);
  const lifts = day?.plan?.filter(({ sets }) => sets.length > 0) ?? [];
  return skipped !== undefined && (isTaken(day) || lifts.length > skipped);
}

function place({ words, choices }: StoredDictation, date: LocalDate, scene: Scene, background: Background): Placed {
  const { standing, recent, programme } = background;
  const names = programme?.workouts.map(({ name }) => name);
  const lastLoads = new Map(standing.lifts.map(({ exerciseId, last }) => [exerciseId, last.top]));
  const planned = { ...scene.context, plan: dayIn(recent, date)?.plan, lastLoads };
  const first = readWorkout(words, planned, names);
  const next = nextInRotation(programme?.rotation ?? [], standing.doneNames);
  const programmed = linesOf(programme, first.name ?? next);
  // With no plan for the day, "as planned" means the programme.
  const needsPlan = first.unparsed.some(({ reason }) => reason === "no_plan") && programmed.length > 0;
  const context = needsPlan ? { ...planned, plan: planned.plan ?? programmed } : planned;
  const read = needsPlan ? readWorkout(words, context, names) : first;
  const isRemark = read.status === "skipped" && leavesLifting(words, context, dayIn(recent, date));
  const reading = isRemark ? { ...read, status: "done" as const } : read;
  const drafted = withCorrections(draftOf(reading, choices, context), choices, context);
  const draft = likeliestFirst(drafted, planned.plan ?? programmed, standing);
  const { kind, content } = draft;

  const { workoutName, cardioName } = messagesFor(scene.athlete.language).logging;
  const isOfRotation = content.exercises.length > 0 || kind === "skip";
  const assumedName = isOfRotation && !reading.name ? next : undefined;
  const name = kind === "cardio" ? cardioName : (reading.name ?? assumedName ?? workoutName);
  const fresh = { id: workoutIdOf(scene.athlete.id, date), date, name };
  return {
    scene,
    background,
    draft,
    assumedName,
    entry: { fresh, kind, content, replaces: choices.existing?.action === "replace" },
  };
}

async function situationOf(turn: Turn, placed: Placed, isDateGiven: boolean): Promise<Situation> {
  const { athlete } = placed.scene;
  const { date } = placed.entry.fresh;
  const { recent, programme } = placed.background;
  const others = [turn.speaker, ...turn.housemates.filter((each) => each.allowHouseholdLogging)];
  const range = { from: addDays(date, -LATE_PLAN_DAYS), to: date };
  const housemates = await Promise.all(
    (placed.draft.kind === "lifting" ? others.filter(({ id }) => id !== athlete.id) : []).map(async ({ id, name }) => ({
      person: { id, name },
      recent: await listWorkouts(turn.deps.table, id, range),
    })),
  );
  const [version, programmed] = [versionIdOf(dayIn(recent, date)), linesOf(programme, placed.entry.fresh.name)];
  return {
    athlete: { id: athlete.id, name: athlete.name },
    date,
    isDateGiven,
    recent,
    version,
    programmed,
    housemates,
  };
}

/** The lines are read back with the first question, and again only after a correction to them. */
function askingOutcome({ answers, choices }: StoredDictation, placed: Placed, ask: Holding): Outcome {
  const { scene, background, draft, entry } = placed;
  const { voice, athlete, isOwn } = scene;
  const name = (entry.kind !== "cardio" && dayIn(background.recent, entry.fresh.date)?.name) || entry.fresh.name;
  const workout: Workout = { ...entered(null, entry), name };
  const isNews = answers.length === 0 || answers.at(-1)?.text === choices.corrections.at(-1);
  const lines = isNews ? writeLines(workout, voice) : [];
  return {
    voice,
    status: "needs_answer",
    lines: [headingOf(voice, athlete.name, workout), ...lines, voice.say.logging.notSavedYet],
    athleteId: athlete.id,
    workout,
    unparsed: draft.unparsed.map(({ text }) => text),
    ask: ask.topic === "existing" && !isOwn ? { ...ask, lifts: [] } : ask,
    isUnread: ask.topic === "fragment",
  };
}

export const notAWorkout = ({ voice }: Scene): Outcome => ({
  voice,
  status: "not_a_workout",
  lines: [voice.say.logging.notAWorkout],
  isUnread: true,
});

/** `reading` is of the words alone, without the day's plan: it tells whether there is a workout, and on which day. */
export async function record(turn: Turn, dictation: StoredDictation, plain: Scene, reading: Reading): Promise<Outcome> {
  const { deps, preview } = turn;
  const { id } = dictation;
  const scene = withNames(plain, dictation.choices.names);
  const { athlete, voice } = scene;
  const given = dictation.choices.date ?? dictation.date ?? reading.date;
  const date = given ?? dictation.today;
  refuseFutureDate(deps, athlete, date);

  const background = await readBackground(deps, athlete.id, date);
  const placed = place(dictation, date, scene, background);
  const { draft, entry } = placed;
  const adds = reading.adds || (reading.status === "skipped" && draft.kind !== "skip");
  const choices: Choices = adds
    ? { ...dictation.choices, existing: { action: "add", version: "" } }
    : dictation.choices;
  if (draft.kind === "empty") {
    return dictation.answers.length === 0
      ? notAWorkout(scene)
      : { voice, status: "cancelled", lines: [voice.say.logging.nothingLeft] };
  }
  // By itself it would make the day a day of training.
  if (reading.isRemark && !dayIn(background.recent, date))
    return { voice, status: "not_a_workout", lines: [voice.say.logging.noWorkoutForNote] };
  const workoutId = entry.fresh.id;
  const ask = holdingQuestion(draft, choices, await situationOf(turn, placed, given !== undefined));
  // An attempt that was cut off, or a twin of this request, may be what has filled the day.
  if (ask && !hasChange(await getWorkout(deps.table, athlete.id, workoutId), id))
    return askingOutcome(dictation, placed, ask);

  if (!preview) await addChosenExercises(deps, turn.speaker, choices.names, draft.content.exercises);
  // Simultaneous dictations all land, one after the other. Only what would take something away is asked about again.
  const isStale = (day: Workout | null): boolean =>
    (entry.replaces || entry.kind === "skip") && entry.kind !== "cardio" && !mayEnter(day, versionIdOf(day), choices);
  const changed = await changeWorkout(deps, {
    id,
    athleteId: athlete.id,
    workoutId,
    preview,
    apply: (day) => (isStale(day) ? day : entered(day, entry)),
  });
  const { after, step } = changed;
  if (!after || (!step && isStale(after))) return record(turn, dictation, plain, reading);
  if (background.isIndexBehind && !preview) await requestIndexing(deps, athlete.id);
  return loggedOutcome(turn, dictation, placed, { ...changed, after });
}
