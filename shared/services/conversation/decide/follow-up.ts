import type { StoredDictation } from "../../../domain/conversation/dictation.ts";
import { foldName } from "../../../domain/exercises/folding.ts";
import { effectOf, type FollowUpAnswer } from "../../../domain/logging/follow-up-answers.ts";
import { stillOpen } from "../../../domain/logging/follow-ups.ts";
import type { FollowUp, Spelling } from "../../../domain/logging/questions.ts";
import { newsIn } from "../../../domain/logging/target.ts";
import { assessmentLines } from "../../../messages/logging/assessment.ts";
import { spokenLines } from "../../../messages/logging/spoken.ts";
import { MAX_PERSONAL_ALIASES, tableIsFull } from "../../workouts/name-rules.ts";
import { workoutChange } from "../../workouts/workout-ids.ts";
import { correctionNoted } from "./amend.ts";
import { nextLoads } from "./lifting.ts";
import type { Outcome } from "./outcome.ts";
import { assessAgainst, isOpen, type Scene, shownOf } from "./scene.ts";
import { underWayIn } from "./under-way.ts";
import type { World } from "./world.ts";

function aliasesSaved(
  { vocabulary }: World,
  { voice }: Scene,
  spellings: readonly Spelling[],
): Pick<Outcome, "lines" | "changes"> {
  const after = spellings.map(({ said, lift }) => ({ name: said, exerciseId: lift.id }));
  const before = vocabulary.agreed.filter(({ name }) => after.some((alias) => foldName(alias.name) === foldName(name)));
  if (vocabulary.agreed.length >= MAX_PERSONAL_ALIASES) throw tableIsFull();
  return {
    lines: spellings.map(({ said, lift }) => voice.say.logging.aliasSaved(said, lift.name)),
    changes: [{ kind: "aliases", before, after }],
  };
}

/** Acts on the answer to a question about a stored workout, and moves on to the next one. */
export function followUp(
  world: World,
  { stored, result }: StoredDictation,
  scene: Scene,
  answer: FollowUpAnswer & { ask: FollowUp },
): Outcome {
  const { voice, athlete } = scene;
  const { logging } = voice.say;
  const { change, fixedId, rest } = effectOf(answer.ask, answer, scene.context);
  const workoutId = stored?.workoutId ?? "";
  const before = world.workout(athlete.id, workoutId);
  const after = before?.status === "done" && change ? change(before) : before;
  const changes = workoutChange(athlete.id, before, after);
  const queued = [...(rest ? [rest] : []), ...(stored?.followUps ?? [])];
  const [ask, ...followUps] = after?.status === "done" ? queued.flatMap((each) => stillOpen(each, after)) : [];
  const outcome: Outcome = {
    voice,
    status: "logged",
    lines: [change ? logging.changedSince : logging.accepted],
    athleteId: athlete.id,
    workout: !after || isOpen(scene, after) ? after : result?.workout,
    assessment: result,
    ask,
    stored: { ...stored, athleteId: athlete.id, workoutId, followUps },
  };
  if (answer.kind === "aliases" && answer.ask.topic === "alias")
    return { ...outcome, ...aliasesSaved(world, scene, answer.ask.spellings) };
  if (!after || changes.length === 0) return outcome;

  const news = newsIn(before, after);
  const lines = spokenLines(news, voice);
  const workout = shownOf(scene, before, after);
  if (answer.ask.topic === "details") return { ...outcome, changes, workout, lines: [logging.noted, ...lines] };
  // A load or a rating moves the records, so they are worked out again.
  const background = world.background(athlete.id, after.date);
  const assessment = assessAgainst(
    background,
    scene,
    after,
    (entry) => isOpen(scene, after) || news.exercises.includes(entry),
  );
  const ofNews = assessAgainst(background, scene, after, (entry) => news.exercises.includes(entry));
  // Only what the answer changed is said again.
  const records = ofNews.records.filter(({ kind }) => fixedId || kind === "e1rm");
  const deviations = assessment.deviations.filter(({ exerciseId }) => exerciseId === fixedId);
  const byEffort = assessment.plan?.filter(({ reason }) => reason?.rule === "rpe") ?? [];
  const changedLoads = fixedId ? [fixedId] : byEffort.map(({ exerciseId }) => exerciseId);
  const advice = !fixedId && ofNews.advice?.kind === "too_hard" ? ofNews.advice : undefined;
  return {
    ...outcome,
    changes: [...changes, ...(fixedId ? [correctionNoted(world, world.said.words, [before, after], fixedId)] : [])],
    workout,
    assessment,
    lines: [
      fixedId ? logging.corrected : logging.noted,
      ...lines,
      ...assessmentLines(voice, { records, deviations, plan: assessment.plan, doubts: [], advice }, after),
      ...nextLoads(scene, background, after, underWayIn(world, athlete.id) && fixedId ? [] : changedLoads).lines,
    ],
  };
}
