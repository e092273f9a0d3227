import type { Messages } from "../../messages/catalogue.ts";
import { UnreadableFile } from "../format.ts";

/** A FIT file is read whole. A day-long race takes about half of this. */
export const MAX_FIT_BYTES = 16 * 1024 * 1024;
/** Points, laps and other entries that are held at once: almost six days at one a second. */
const MAX_HELD = 500_000;
/** An old desktop program's whole history comes as one TCX file. */
const MAX_WORKOUTS = 20_000;

export function checkHeld(count: number, { files }: Messages): void {
  if (count > MAX_HELD) throw new UnreadableFile(files.tooManyPoints(MAX_HELD));
}

export function checkWorkouts(count: number, { files }: Messages): void {
  if (count > MAX_WORKOUTS) throw new UnreadableFile(files.tooManyWorkouts(MAX_WORKOUTS));
}
