import type { Asking, StoredDictation } from "../../../domain/conversation/dictation.ts";
import { learnedActions } from "../../../domain/learning/actions.ts";
import { linesOf, nextInRotation } from "../../../domain/lifting/rotation.ts";
import { sortBy } from "../../../domain/lists.ts";
import type { Guessing } from "../../../domain/logging/proposal.ts";
import type { NameChoice } from "../../../domain/logging/questions.ts";
import { dayIn } from "../../../domain/logging/target.ts";
import type { OpenQuestion, SpeechContext } from "../../../domain/speech/intent.ts";
import type { Background } from "../../workouts/background.ts";
import { ownExerciseId } from "../../workouts/workout-ids.ts";
import { type Scene, sceneFor, withNames } from "./scene.ts";
import type { World } from "./world.ts";

// Gathers what `understand` needs to know from what a turn has loaded.

export type Surroundings = SpeechContext & Guessing;

/** An ambiguous name is likeliest the lift that is planned, then the one done most recently. */
export function surroundingsOf(
  { speaker, housemates }: World,
  scene: Scene,
  { date, standing, recent, programme }: Background,
): Surroundings {
  const plan = dayIn(recent, date)?.plan;
  const nextWorkout = nextInRotation(programme?.rotation ?? [], standing.doneNames);
  const byRecency = sortBy(standing.lifts, ({ last }) => last.date).toReversed();
  const maxesKg = standing.lifts.flatMap(({ exerciseId, bests }) => {
    const maxKg = bests.loadsKg[0] && Math.max(bests.loadsKg[0], bests.e1rmKg ?? 0);
    return maxKg ? [[exerciseId, maxKg] as const] : [];
  });
  return {
    ...scene.context,
    people: [speaker, ...housemates],
    isOwn: scene.isOwn,
    snippets: learnedActions(speaker, "snippet"),
    programme,
    nextWorkout,
    plan,
    lastLoads: new Map(standing.lifts.map(({ exerciseId, last }) => [exerciseId, last.top])),
    maxesKg: new Map(maxesKg),
    likelyIds: [...(plan ?? linesOf(programme, nextWorkout)), ...byRecency].map(({ exerciseId }) => exerciseId),
    newId: ownExerciseId,
  };
}

export const askedFor = ({ stored, choices, athleteId }: StoredDictation): string =>
  stored?.athleteId ?? choices.athleteId ?? athleteId;

export const asNew = (names: readonly string[]): NameChoice[] => names.map((said) => ({ said, meaning: "new" }));

/** The scene of the dictation that asked. Whether its athlete may still be logged for is checked when the answer is acted on. */
export function askingScene(world: World, asked: Asking): Scene {
  const athlete = world.housemates.find(({ id }) => id === askedFor(asked)) ?? world.speaker;
  const added = asked.ask.topic === "confirm" ? asNew(asked.ask.guesses.added) : [];
  return withNames(sceneFor(world, athlete, asked.today), [...asked.choices.names, ...added]);
}

export const questionOf = (
  { ask, result }: Asking,
  { context }: Scene,
): Omit<OpenQuestion, "isDirect" | "isLatest" | "isOfItsDay" | "isJustAsked"> => ({
  ask,
  draft: result?.workout,
  context,
});
