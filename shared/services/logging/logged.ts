import { writeLines } from "../../domain/dictation/write.ts";
import type { Workout } from "../../domain/lifting/workout.ts";
import { followUpsOf } from "../../domain/logging/follow-ups.ts";
import { tellsOfIllness } from "../../domain/logging/small-talk.ts";
import { isCardioOnly, isTaken, newsIn } from "../../domain/logging/target.ts";
import { assessmentLines } from "../../messages/logging/assessment.ts";
import { headingOf } from "../../messages/logging/voice.ts";
import type { StoredDictation } from "../../store/dictations.ts";
import type { Changed } from "./change.ts";
import type { Placed } from "./record.ts";
import { asNewName, assessAgainst, shownOf } from "./scene.ts";
import type { Outcome, Turn } from "./turn.ts";

type Landed = Changed & { after: Workout };

/** Whatever was assumed or decided for the athlete, so that they can put it right. */
function remarksOn({ choices, words }: StoredDictation, placed: Placed, { before, after }: Landed): Outcome["lines"] {
  const { draft, assumedName, scene } = placed;
  const { logging } = scene.voice.say;
  const added = choices.names.filter(({ meaning }) => meaning === "new").map(({ said }) => asNewName(said));
  return [
    after.status === "skipped" && draft.kind === "skip" && logging.skipped,
    draft.kind === "skip" && scene.isOwn && tellsOfIllness(words) && logging.breakHint,
    draft.kind === "cardio" && !!before && logging.cardioAdded,
    after.status === "planned" && logging.stillPlanned,
    (!before || isCardioOnly(before)) &&
      assumedName &&
      (draft.kind === "skip" ? logging.assumedSkip : logging.assumedName)(assumedName),
    added.length > 0 && logging.exercisesAdded(added),
    ...draft.spellings.map(({ said, lift, by }) =>
      (by === "plan" ? logging.writtenFromPlan : logging.writtenAs)(said, lift.name),
    ),
  ];
}

/** The reply to a stored dictation, and the questions that may follow it. */
export function loggedOutcome(turn: Turn, dictation: StoredDictation, placed: Placed, landed: Landed): Outcome {
  const { scene, background, draft, entry } = placed;
  const { voice, athlete } = scene;
  const { before, after, step } = landed;
  const firstNew = after.exercises.length - draft.content.exercises.length;
  const whole = assessAgainst(background, scene, after, (_, index) => index >= firstNew);
  const assessment = draft.content.exercises.length > 0 ? whole : { ...whole, deviations: [] };
  const [ask, ...followUps] = followUpsOf(
    {
      workout: after,
      entries: draft.content.exercises,
      isFirst: draft.kind === "cardio" ? !before : entry.replaces || !isTaken(before),
      doubts: assessment.doubts,
      spellings: draft.spellings.filter(({ by }) => by !== "default"),
      usesRpe: background.programme?.usesRpe ?? false,
    },
    scene.context.names,
    turn.speaker,
  );
  const shown = shownOf(scene, entry.replaces ? before && { ...before, exercises: [] } : before, after);
  // Cardio or a remark is read back alone: the rest was heard when it was logged.
  const isBeside = draft.content.exercises.length === 0 && before !== null && !entry.replaces;
  return {
    voice,
    status: "logged",
    lines: [
      headingOf(voice, athlete.name, after),
      ...writeLines(isBeside ? newsIn(before, after) : shown, voice),
      ...remarksOn(dictation, placed, landed),
      ...assessmentLines(voice, assessment, after),
    ],
    athleteId: athlete.id,
    workout: shown,
    assessment,
    step: step && { ...step, brought: draft.kind === "cardio" || draft.kind === "skip" ? draft.kind : "lifting" },
    ask,
    stored: { athleteId: athlete.id, workoutId: after.id, followUps },
  };
}
