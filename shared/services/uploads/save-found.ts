import type { Athlete } from "../../domain/athlete/athlete.ts";
import type { Tally, Upload } from "../../domain/upload/upload.ts";
import { type FileRead, ReaderFailed } from "../../formats/archive/unpack.ts";
import { UnknownLayout, type UnreadableFile, UnrelatedFile } from "../../formats/format.ts";
import type { Messages } from "../../messages/catalogue.ts";
import { errorFields } from "../../platform/log.ts";
import type { Deps } from "../deps.ts";
import { saveHrv } from "../facts/hrv.ts";
import { saveRecording } from "../facts/recordings.ts";
import { inParallel } from "../in-parallel.ts";
import { noteFriction } from "../learning/note.ts";
import { saveImportedExercises, saveImportedWorkouts } from "../workouts/imported.ts";
import { withCounts, withDates, withExercises, withPassedOver, withProblems, withRemarks } from "./tally.ts";

/** One run of one upload's import. */
export interface Import {
  deps: Deps;
  athlete: Athlete;
  upload: Upload;
  say: Messages;
}

export const placeOf = ({ upload, say }: Import, place: string, where = ""): string =>
  [place, where].filter(Boolean).join(", ") || (upload.filename ?? say.uploads.theFile);

async function noteRefusal({ deps, athlete, upload }: Import, refusal: UnreadableFile): Promise<void> {
  if (refusal instanceof ReaderFailed)
    deps.log.error("A reader failed", { uploadId: upload.id, ...errorFields(refusal.cause) });
  if (!(refusal instanceof UnknownLayout)) return;
  const { app, header } = refusal;
  await noteFriction(deps, athlete.id, `layout-${upload.id}`, { kind: "unknown_layout", app, header });
}

async function withNotices(run: Import, tally: Tally, { place, found, refusal }: FileRead): Promise<Tally> {
  if (place && found.length === 0 && (!refusal || refusal instanceof UnrelatedFile)) {
    return withPassedOver(tally, place);
  }
  if (refusal) await noteRefusal(run, refusal);
  const problems = [
    ...(refusal ? [{ where: "", message: refusal.message }] : []),
    ...found.filter((item) => item.type === "problem"),
  ].map(({ where, message }) => ({ where: placeOf(run, place, where), message }));
  const remarks = found.flatMap((item) => (item.type === "remark" ? item.message : []));
  return withRemarks(withProblems(tally, problems), remarks);
}

/** Each counts as new here; which of them are the same workout is known only at the end. */
async function saveRecordings({ deps, athlete, upload }: Import, tally: Tally, { found }: FileRead): Promise<Tally> {
  const drafts = found.flatMap((item) => (item.type === "recording" ? item.recording : []));
  const saved = await inParallel(drafts, (draft) => saveRecording(deps, athlete, draft, upload.id));
  return withDates(
    withCounts(tally, { activities: saved.length }),
    saved.map(({ recording }) => recording.date),
  );
}

async function saveReadings({ deps, athlete, upload }: Import, tally: Tally, { found }: FileRead): Promise<Tally> {
  const readings = found.flatMap((item) => (item.type === "hrv" ? item.reading : []));
  const saved = await inParallel(readings, async (reading) => ({
    ...reading,
    ...(await saveHrv(deps, athlete, reading, upload.id)),
  }));
  // A day with both RMSSD and SDNN is one day.
  const hrvDays = new Set(saved.filter(({ isNew }) => isNew).map(({ date }) => date)).size;
  const dates = saved.map(({ date }) => date);
  return withDates(withCounts(tally, { hrvDays, duplicates: new Set(dates).size - hrvDays }), dates);
}

async function saveExercises({ deps, athlete }: Import, tally: Tally, { found }: FileRead): Promise<Tally> {
  const exercises = found.flatMap((item) => (item.type === "exercises" ? item.exercises : []));
  return exercises.length > 0 ? withExercises(tally, await saveImportedExercises(deps, athlete, exercises)) : tally;
}

async function saveWorkouts(run: Import, tally: Tally, { place, found }: FileRead): Promise<Tally> {
  const drafts = found.flatMap((item) => (item.type === "workout" ? item.workout : []));
  const { addedNames, problems, updated, ...counts } = await saveImportedWorkouts(
    run.deps,
    run.athlete,
    drafts,
    run.upload,
  );
  const placed = problems.map(({ where, message }) => ({ where: placeOf(run, place, where), message }));
  const counted = { ...withCounts(tally, counts), updated: (tally.updated ?? 0) + updated.length };
  return withProblems(
    withExercises(
      withDates(
        counted,
        drafts.map(({ date }) => date),
      ),
      addedNames,
    ),
    placed,
  );
}

/** Stores what one file held and adds it to the tally. Safe to repeat from the same tally. */
export async function saveFound(run: Import, before: Tally, file: FileRead): Promise<Tally> {
  let tally = before;
  for (const step of [withNotices, saveRecordings, saveReadings, saveExercises, saveWorkouts])
    tally = await step(run, tally, file);
  return tally;
}
