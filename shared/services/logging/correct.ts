import { addDays, DAY_MS } from "../../domain/calendar.ts";
import { writeLines } from "../../domain/dictation/write.ts";
import { isEmpty, type Workout } from "../../domain/lifting/workout.ts";
import { type Corrected, corrected, liftsIn } from "../../domain/logging/corrected.ts";
import { announcesCorrection, readCorrection, readNewName } from "../../domain/logging/correction.ts";
import { MAX_REMARK_CHARS } from "../../domain/logging/words.ts";
import { assessmentLines } from "../../messages/logging/assessment.ts";
import { headingOf } from "../../messages/logging/voice.ts";
import type { Conversation } from "../../store/conversation.ts";
import type { StoredDictation } from "../../store/dictations.ts";
import { getProgramme } from "../../store/programme.ts";
import { dateOfWorkout, getWorkout } from "../../store/workouts.ts";
import { type Changed, changeWorkout } from "./change.ts";
import { assessAgainst, readBackground, readScene, type Scene, shownOf } from "./scene.ts";
import { note, type Outcome, type Turn } from "./turn.ts";
import { workoutIdOf } from "./workout-ids.ts";

/** After this, "no, it was 80" no longer refers to the last thing dictated. */
const CORRECTABLE_MS = DAY_MS;

export async function noteCorrection(
  turn: Turn,
  id: string,
  text: string,
  { before, after }: Changed,
  exerciseId?: string,
) {
  const [was, now] = [before, after].map((workout) =>
    (workout?.exercises ?? [])
      .filter((entry) => entry.exerciseId === exerciseId)
      .flatMap(({ sets }) => sets.map(({ unit }) => unit)),
  );
  const unit = (was?.length && now?.find((each) => !was.includes(each))) || null;
  await note(turn, id, { kind: "correction", text, exerciseId: exerciseId ?? null, unit });
}

/** The workout last dictated, else the speaker's own of today or yesterday. A housemate reaches only the former. */
async function targetOf(turn: Turn, { athleteId, date, today }: StoredDictation, { steps }: Conversation) {
  const { deps, speaker } = turn;
  const last = steps.findLast(
    (step) =>
      step.dictationId &&
      deps.clock.nowMs() - step.atMs <= CORRECTABLE_MS &&
      (step.athleteId === athleteId || (athleteId === speaker.id && !date)) &&
      dateOfWorkout(step.workoutId) === (date ?? dateOfWorkout(step.workoutId)),
  );
  const ownDates = athleteId !== speaker.id ? [] : date ? [date] : [today, addDays(today, -1)];
  const own = ownDates.map((day) => ({ athleteId, workoutId: workoutIdOf(athleteId, day) }));
  for (const place of [...(last ? [last] : []), ...own]) {
    const workout = await getWorkout(deps.table, place.athleteId, place.workoutId);
    if (workout && (!isEmpty(workout) || workout.status === "skipped")) return { athleteId: place.athleteId, workout };
  }
  return null;
}

async function correctedOutcome(
  turn: Turn,
  scene: Scene,
  { before, after, step }: Changed,
  exerciseId?: string,
): Promise<Outcome> {
  const { voice, athlete } = scene;
  const { logging, common } = voice.say;
  const stored = { athleteId: athlete.id, workoutId: (after ?? before)?.id ?? "", isCorrection: true, followUps: [] };
  const outcome = { voice, status: "logged" as const, athleteId: athlete.id, step, stored };
  if (!after)
    return { ...outcome, lines: [before ? logging.removed(before.name, common.day(before.date)) : undefined] };
  const background = await readBackground(turn.deps, athlete.id, after.date);
  const assessment = assessAgainst(background, scene, after, (entry) => entry.exerciseId === exerciseId);
  const workout = shownOf(scene, before, after);
  const said = assessmentLines(voice, { ...assessment, doubts: [], advice: undefined }, after);
  const lines = [headingOf(voice, athlete.name, after), logging.corrected, ...writeLines(workout, voice), ...said];
  return { ...outcome, workout, assessment, lines };
}

/** Null when the words correct nothing. `standsAlone` words that match nothing are a workout after all. */
export async function correct(
  turn: Turn,
  dictation: StoredDictation,
  known: { scene: Scene; conversation: Conversation; standsAlone: boolean },
): Promise<Outcome | null> {
  const { id, words } = dictation;
  const isAnnounced = announcesCorrection(words);
  if (words.length > MAX_REMARK_CHARS || (known.standsAlone && !isAnnounced)) return null;
  const target = await targetOf(turn, dictation, known.conversation);
  const scene =
    !target || target.athleteId === known.scene.athlete.id
      ? known.scene
      : await readScene(turn, target.athleteId, dictation.today);
  const { context, voice, athlete } = scene;
  const refuse = (line: string): Outcome | null => ({ voice, status: "not_a_workout", lines: [line] });

  const programmed = (await getProgramme(turn.deps.table, athlete.id))?.workouts.map(({ name }) => name) ?? [];
  const name = readNewName(words, programmed);
  const correction =
    isAnnounced && !name ? readCorrection(words, context, target ? liftsIn(target.workout, context) : []) : null;
  if (!name && !correction) return null;
  if (!target) return known.standsAlone ? null : refuse(voice.say.logging.nothingToCorrect);

  const amend = (workout: Workout): Corrected<Workout> =>
    correction ? corrected(workout, correction, context) : { content: { ...workout, name: name ?? workout.name } };
  const changed = await changeWorkout(turn.deps, {
    id,
    athleteId: athlete.id,
    workoutId: target.workout.id,
    preview: turn.preview,
    apply(workout) {
      const outcome = workout ? amend(workout) : "no_match";
      return typeof outcome === "string" ? workout : withoutEmptiness(outcome.content);
    },
  });
  const outcome = changed.before ? amend(changed.before) : "no_match";
  if (outcome === "which") return refuse(voice.say.logging.correctionUnclear);
  if (outcome === "no_match") return known.standsAlone ? null : refuse(voice.say.logging.correctionUnmatched);

  const assumed = changed.before?.name ?? "";
  if (changed.step && !name) await noteCorrection(turn, id, words, changed, outcome.exerciseId);
  if (changed.step && name && programmed.includes(assumed))
    await note(turn, id, { kind: "assumption_overridden", assumed, chosen: name });
  return correctedOutcome(turn, scene, changed, outcome.exerciseId);
}

/** A workout whose last line is removed goes back to its plan, or goes. */
function withoutEmptiness(workout: Workout): Workout | null {
  if (workout.status !== "done") return workout;
  if (workout.plan && workout.exercises.length === 0 && workout.notes.length === 0)
    return { ...workout, status: "planned" };
  return isEmpty(workout) ? null : workout;
}
