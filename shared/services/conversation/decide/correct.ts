// Decides whether words are about a logged workout, and about which.

import type { StoredDictation } from "../../../domain/conversation/dictation.ts";
import { amendmentOf } from "../../../domain/logging/amendment.ts";
import {
  onlyNames,
  type Place,
  type SpokenAmendment,
  type SpokenCorrection,
} from "../../../domain/logging/correction.ts";
import { amend } from "./amend.ts";
import { type LastWorkout, lastWorkoutsOf, type Wanted } from "./last-workout.ts";
import { move } from "./move.ts";
import { type Outcome, onlySaid } from "./outcome.ts";
import { isOpen, type Scene, sceneOf } from "./scene.ts";
import type { World } from "./world.ts";

/** A date sent beside the words is the addressed athlete's, like one that a deletion names. */
const wantedBy = ({ speaker }: World, { athleteId, date, today }: StoredDictation, named: Place = {}): Wanted => ({
  athleteId: named.athleteId ?? athleteId,
  date: named.date ?? date,
  today,
  isAnyones: athleteId === speaker.id && !date && !named.athleteId,
});

/** Only the speaker's own, and never a day that was neither named nor just dictated. */
function remove(world: World, dictation: StoredDictation, scene: Scene, athleteId?: string): Outcome {
  const { logging } = scene.voice.say;
  const [last] = lastWorkoutsOf(world, wantedBy(world, dictation, { athleteId }));
  if (last && last.athleteId !== world.speaker.id) return onlySaid(scene, logging.deleteIsPrivate);
  const outcome = last?.isFresh && amend(world, dictation, { scene, last }, { kind: "delete" });
  return outcome && typeof outcome !== "string" ? outcome : onlySaid(scene, logging.nothingToDelete);
}

/** The last workout, unless a "no" names a lift or sport that only the one dictated before it has. */
function meantOf([last, earlier]: LastWorkout[], { fix, isAnnounced }: SpokenAmendment): LastWorkout | undefined {
  if (!last || !earlier || !fix || !isAnnounced || fix.removes) return last;
  const has = ({ workout: { exercises, cardio } }: LastWorkout): boolean =>
    exercises.some(({ exerciseId }) => fix.lifts?.some((lift) => lift.id === exerciseId)) ||
    cardio.some(({ modality }) => modality === fix.modality);
  return fix.to !== undefined && !has(last) && has(earlier) ? earlier : last;
}

function correctLast(world: World, dictation: StoredDictation, known: Scene, spoken: SpokenAmendment): Outcome | null {
  const { subject, isAnnounced, mayBeNew } = spoken;
  // Words that may as well be a new workout are one, where the day cannot be corrected.
  const date = subject.date ?? dictation.date;
  if ((mayBeNew || !isAnnounced) && date && known.isOwn && !isOpen(known, { date })) return null;
  const candidates = lastWorkoutsOf(world, wantedBy(world, dictation, subject));
  const last = meantOf(candidates, spoken);
  const isOtherDay = last?.workout.date !== (subject.date ?? dictation.date ?? dictation.today);
  // With its distance and time, "the run was 8k in 45 minutes" is as likely today's as yesterday's.
  if (isOtherDay && !isAnnounced && spoken.isWholeOuting) return null;
  const isElsewhere = last && last.athleteId !== known.athlete.id;
  const scene = isElsewhere ? sceneOf(world, last.athleteId, dictation.today) : known;
  const { logging } = scene.voice.say;
  const amendment = amendmentOf(spoken, last);
  if (!amendment) return spoken.isBroken && last?.isFresh ? onlySaid(scene, logging.correctionUnmatched) : null;
  if (subject.date && amendment.kind === "fix" && onlyNames(amendment.correction))
    return onlySaid(scene, logging.howToMove);
  if (!last) return mayBeNew ? null : onlySaid(scene, logging.nothingToCorrect);

  const outcome = amend(world, dictation, { scene, last }, amendment);
  if (outcome === "which") return onlySaid(scene, logging.correctionUnclear);
  if (outcome !== "no_match") return outcome;
  return mayBeNew || !isAnnounced ? null : onlySaid(scene, logging.correctionUnmatched);
}

/** Null when the log has nothing that the words could be about. They may then be a workout after all. */
export function correct(
  world: World,
  dictation: StoredDictation,
  known: Scene,
  spoken: SpokenCorrection,
): Outcome | null {
  if (spoken.kind === "amend") return correctLast(world, dictation, known, spoken);
  if (spoken.kind === "delete")
    return remove(
      world,
      { ...dictation, date: spoken.subject.date ?? dictation.date },
      known,
      spoken.subject.athleteId,
    );
  const [last] = lastWorkoutsOf(world, wantedBy(world, dictation));
  return last ? move(world, dictation, last, spoken) : null;
}
