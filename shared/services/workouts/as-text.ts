import type { Athlete } from "../../domain/athlete/athlete.ts";
import type { NameTable } from "../../domain/exercises/name-table.ts";
import { inUnits, withStoredFigures } from "../../domain/lifting/in-units.ts";
import { isEmpty, type Workout } from "../../domain/lifting/workout.ts";
import { unique } from "../../domain/lists.ts";
import { draftOf } from "../../domain/logging/draft.ts";
import type { Content } from "../../domain/logging/questions.ts";
import { NO_CHOICES } from "../../domain/logging/questions.ts";
import { utter } from "../../domain/speech/words/utterance.ts";
import { readDictation } from "../../domain/speech/workout/read.ts";
import { writeLines } from "../../domain/speech/workout/write.ts";
import { excerpt } from "../../messages/excerpt.ts";
import { withCurrentNames } from "../../messages/logging/names.ts";
import { asReply, type Voice, voiceFor } from "../../messages/logging/voice.ts";
import { Refusal } from "../refusal.ts";
import { ownExerciseId } from "./workout-ids.ts";

// A workout as lines to edit, and the edited lines as a workout.

export const asText = (voice: Voice, workout: Workout): string =>
  writeLines(inUnits(withCurrentNames(voice, workout), { ...voice, units: voice.unit }), voice).join("\n");

const NO_DETAILS = { time: undefined, durationMin: undefined, feel: undefined, rpe: undefined, bodyweight: undefined };

const refused = (...lines: string[]): Refusal => new Refusal("invalid", () => asReply(lines));

/** An edit has no conversation, so where a dictation would ask, it is refused with what to write instead. */
export function fromText(athlete: Athlete, names: NameTable, workout: Workout, text: string): Content {
  const voice = voiceFor(athlete, names);
  const { exerciseTable, liftHistory, logging } = voice.say;
  const { language, unit, distanceUnit } = voice;
  const reader = { language, unit, distanceUnit, today: workout.date, names, trustsWrittenLines: true };
  const context = { ...reader, likelyIds: [], newId: ownExerciseId };
  const reading = readDictation(utter(text, names), context);
  const { content, ask } = draftOf(reading, text, NO_CHOICES, context);
  const faults = [
    ...reading.exercises.flatMap(({ said, naming }) => {
      if (naming.kind === "known") return [];
      if (naming.kind === "unknown") return exerciseTable.unknown(said);
      return exerciseTable.ambiguous(
        said,
        naming.candidates.map(({ id }) => voice.nameOf(id)),
      );
    }),
    ...reading.unparsed.slice(0, 1).map((fragment) => liftHistory.unreadLine(excerpt(fragment.text))),
    ...((reading.date ?? workout.date) === workout.date ? [] : [liftHistory.dateInText]),
  ];
  if (faults.length > 0) throw refused(...unique(faults));
  if (text.trim() && reading.status === "none" && isEmpty(content)) throw refused(logging.notAWorkout);
  if (text.trim() && ask) throw refused(liftHistory.unsureEdit, ...writeLines(content, voice));
  return withStoredFigures({ ...NO_DETAILS, ...content }, workout, athlete);
}
