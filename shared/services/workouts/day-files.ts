import { buffer } from "node:stream/consumers";
import yazl from "yazl";
import type { Athlete } from "../../domain/athlete/athlete.ts";
import { type DateRange, dateSchema } from "../../domain/calendar.ts";
import { LOG_SOURCE } from "../../domain/lifting/workout.ts";
import { groupBy, sortBy } from "../../domain/lists.ts";
import { writeExerciseTable } from "../../formats/day-file/exercise-table.ts";
import { writeDayFile } from "../../formats/day-file/write.ts";
import { eachWorkout, type StoredWorkout } from "../../store/workouts.ts";
import type { CoreDeps } from "../deps.ts";
import { Refusal } from "../refusal.ts";
import { listExercises } from "./exercises.ts";
import { workoutIdOf } from "./workout-ids.ts";
import { readStoredWorkout } from "./workouts.ts";

/** Lambda answers with at most 6 MB, after base64. */
const MAX_ZIP_BYTES = 4_000_000;

export interface Download {
  filename: string;
  mediaType: string;
  bytes: Uint8Array<ArrayBuffer>;
}

const textOf = (athlete: Athlete, workout: StoredWorkout): Buffer<ArrayBuffer> =>
  Buffer.from(writeDayFile(workout, { language: athlete.language, unit: athlete.units }));

/** By the workout's id, or by a date for the one that dictation and plans share. */
export async function dayFileOf(deps: CoreDeps, athlete: Athlete, idOrDate: string): Promise<Download> {
  const id = dateSchema.safeParse(idOrDate).success ? workoutIdOf(athlete.id, idOrDate) : idOrDate;
  const workout = await readStoredWorkout(deps, athlete.id, id);
  return { filename: `${workout.date}.md`, mediaType: "text/markdown; charset=utf-8", bytes: textOf(athlete, workout) };
}

async function folderOf(deps: CoreDeps, athlete: Athlete, range: DateRange): Promise<Map<string, Buffer>> {
  const { id, name, language, units } = athlete;
  const workouts: StoredWorkout[] = [];
  for await (const workout of eachWorkout(deps.table, id, range)) workouts.push(workout);
  const used = new Set(
    workouts.flatMap(({ exercises, plan = [] }) => [...exercises, ...plan]).map(({ exerciseId }) => exerciseId),
  );
  const exercises = (await listExercises(deps, athlete)).filter(
    (each) => each.own || each.aliases.length > 0 || used.has(each.id),
  );
  const settings = { schema: 1, units, language, default_athlete: id, athletes: [{ id, name }] };
  const files = new Map([
    [".coach.json", Buffer.from(`${JSON.stringify(settings, null, 2)}\n`)],
    ["exercises.md", Buffer.from(writeExerciseTable(exercises))],
  ]);
  for (const [date, ofDay] of groupBy(workouts, (workout) => workout.date)) {
    for (const [index, workout] of sortBy(ofDay, ({ source }) => (source === LOG_SOURCE ? 0 : 1)).entries()) {
      files.set(`athletes/${id}/log/${date}${index > 0 ? `-${index + 1}` : ""}.md`, textOf(athlete, workout));
    }
  }
  return files;
}

/** A zipped folder with a day file for each workout, which uploads back whole. */
export async function dayFolderOf(deps: CoreDeps, athlete: Athlete, range: DateRange): Promise<Download> {
  const zip = new yazl.ZipFile();
  const mtime = new Date(deps.clock.nowMs());
  // Stored as they are: a day file is too small to shrink, and thousands of compressors at once take a lot of memory.
  for (const [path, bytes] of await folderOf(deps, athlete, range))
    zip.addBuffer(bytes, path, { mtime, compress: false });
  zip.end();
  const bytes = await buffer(zip.outputStream);
  if (bytes.length > MAX_ZIP_BYTES) throw new Refusal("too_large", (say) => say.dayFiles.folderTooLarge);
  return { filename: `spotter-log-${athlete.id}.zip`, mediaType: "application/zip", bytes };
}
