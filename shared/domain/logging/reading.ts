import type { Dictation, DictationContext } from "../dictation/dictation.ts";
import { readDictation } from "../dictation/read.ts";

/** "30 minutes in zone 2" names no sport, but only cardio has zones. */
export function readWorkout(words: string, context: DictationContext): Dictation {
  const reading = readDictation(words, context);
  if (reading.unparsed.length === 0 || reading.exercises.length + reading.cardio.length > 0) return reading;
  const asCardio = readDictation(`cardio ${words}`, context);
  return asCardio.unparsed.length === 0 && asCardio.cardio[0]?.zone ? asCardio : reading;
}
