import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import * as z from "zod";
import { householdIdOf, settingsSchema } from "../../domain/athlete/athlete.ts";
import type { HouseholdTable } from "../../domain/lifting/household-table.ts";
import { sum } from "../../domain/numbers.ts";
import { type Tally, tallySchema } from "../../domain/upload/upload.ts";
import { ARCHIVE_LIMITS, allowedUnpackedBytes } from "../../formats/archive/limits.ts";
import { openZip, type Zip, type ZipEntry } from "../../formats/archive/zip.ts";
import { UnreadableFile } from "../../formats/format.ts";
import { updateHouseholdTable } from "../../store/exercises.ts";
import { FORMAT_VERSION, RecordTooLarge } from "../../store/item.ts";
import { portableRecordSchema, restoreRecord } from "../../store/portable.ts";
import { changeSettings, settingsPatchSchema } from "../athletes/profile.ts";
import { applyApproved } from "../learning/apply.ts";
import type { RunningTask } from "../tasks/handler.ts";
import { conclude, ENDED, type Ending } from "../uploads/conclude.ts";
import { originalKey } from "../uploads/names.ts";
import { updateRound } from "../uploads/round.ts";
import { type Import, placeOf } from "../uploads/save-found.ts";
import { withScratchFolder } from "../uploads/scratch.ts";
import { withCounts, withProblems, withRemarks } from "../uploads/tally.ts";
import { rebuildLiftIndex } from "../workouts/lift-index.ts";
import { ARCHIVE_FILES, type ArchiveHeader, archiveHeaderSchema } from "./layout.ts";

const MAX_HEADER_BYTES = 1024 ** 2;
const MAX_RECORDS_BYTES = 400 * 1024 ** 2;
const RECORDS_AT_ONCE = 20;
const COUNTED_AS = new Map<string, keyof Tally["counts"]>([
  ["recording", "activities"],
  ["workout", "workouts"],
  ["hrv", "hrvDays"],
]);

/** `steps` counts the batches of records, and then the files, that are done. */
const progressSchema = z.object({ round: z.number(), steps: z.number(), tally: tallySchema });
type Step = (tally: Tally) => Promise<Tally>;

function parseJson<T>(schema: z.ZodType<T>, json: string): T | undefined {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

async function readHeader({ athlete, say }: Import, entry: ZipEntry): Promise<ArchiveHeader> {
  const json = entry.bytes <= MAX_HEADER_BYTES ? await text(entry.chunks()) : "";
  const format = parseJson(archiveHeaderSchema.pick({ format: true }), json)?.format ?? 0;
  if (format > FORMAT_VERSION) throw new UnreadableFile(say.archive.newerFormat(format));
  const header = parseJson(archiveHeaderSchema, json);
  if (!header) throw new UnreadableFile(say.archive.damaged);
  // Ids of workouts and recordings are made from the athlete's, so under another id every one would be orphaned.
  if (header.athlete.id !== athlete.id) throw new UnreadableFile(say.archive.otherAthlete(header.athlete.id));
  return header;
}

function joined(ours: HouseholdTable, theirs: HouseholdTable): HouseholdTable {
  const added = <T>(kept: T[], others: T[], keyOf: (item: T) => string): T[] => [
    ...kept,
    ...others.filter((other) => !kept.some((item) => keyOf(item) === keyOf(other))),
  ];
  return {
    exercises: added(ours.exercises, theirs.exercises, ({ id }) => id),
    aliases: added(ours.aliases, theirs.aliases, ({ name }) => name),
    merges: added(ours.merges, theirs.merges, ({ from }) => from),
  };
}

async function restoreProfile({ deps, athlete, say }: Import, header: ArchiveHeader): Promise<void> {
  const settings = settingsPatchSchema.safeParse(settingsSchema.parse(header.athlete));
  if (!settings.success) throw new UnreadableFile(say.archive.damaged);
  await changeSettings(deps, athlete.id, settings.data);
  await applyApproved(deps, athlete);
  await updateHouseholdTable(deps.table, householdIdOf(athlete), (table) => joined(table, header.exercises));
}

async function restoreLines(
  { deps, athlete, say }: Import,
  format: number,
  lines: string[],
  firstLine: number,
  before: Tally,
): Promise<Tally> {
  const outcomes = lines.map(async (line) => {
    const record = parseJson(portableRecordSchema, line);
    if (!record) return { outcome: "invalid" };
    const outcome = await restoreRecord(deps.table, athlete.id, record, format).catch((error: unknown) =>
      error instanceof RecordTooLarge ? "invalid" : Promise.reject(error),
    );
    return { outcome, counter: COUNTED_AS.get(record.type) };
  });
  return (await Promise.all(outcomes)).reduce((tally, { outcome, counter }, index) => {
    const where = `${ARCHIVE_FILES.records}:${firstLine + index}`;
    if (outcome === "invalid") return withProblems(tally, [{ where, message: say.archive.badRecord }]);
    return counter ? withCounts(tally, { [outcome === "restored" ? counter : "duplicates"]: 1 }) : tally;
  }, before);
}

const restoreOriginal = ({ deps, athlete }: Import, uploadId: string, entry: ZipEntry): Promise<void> =>
  withScratchFolder(async (folder) => {
    const path = join(folder, "original");
    await pipeline(entry.chunks(), createWriteStream(path));
    await deps.blobs.put(originalKey(athlete.id, uploadId), { path });
  });

async function* stepsOf(run: Import, zip: Zip, { format }: ArchiveHeader): AsyncGenerator<Step> {
  const records = zip.entries.find(({ name }) => name === ARCHIVE_FILES.records);
  const isTooLarge =
    sum(zip.entries.map(({ bytes }) => bytes)) > allowedUnpackedBytes(run.upload.bytes, ARCHIVE_LIMITS);
  if (!records || records.bytes > MAX_RECORDS_BYTES || isTooLarge) throw new UnreadableFile(run.say.archive.damaged);

  const batch: string[] = [];
  let nextLine = 1;
  const flush = (): Step => {
    const [firstLine, lines] = [nextLine, batch.splice(0)];
    nextLine += lines.length;
    return (tally) => restoreLines(run, format, lines, firstLine, tally);
  };
  for await (const line of createInterface({ input: Readable.from(records.chunks()) })) {
    if (batch.push(line) === RECORDS_AT_ONCE) yield flush();
  }
  yield flush();

  for (const entry of zip.entries) {
    const uploadId = entry.name.startsWith(ARCHIVE_FILES.originals) && entry.name.slice(ARCHIVE_FILES.originals.length);
    if (!uploadId || !/^[\w-]{1,100}$/.test(uploadId)) continue;
    yield (tally) => restoreOriginal(run, uploadId, entry).then(() => tally);
  }
}

async function restore(run: Import, task: RunningTask, zip: Zip, header: ArchiveHeader): Promise<Ending> {
  const { deps, athlete, upload, say } = run;
  if (upload.byLimitedToken) throw new UnreadableFile(say.archive.needsFullToken);
  // From here on it cannot be taken back.
  if (!(await updateRound(run, { isRestore: true }))) return "paused";
  const saved = progressSchema.safeParse(task.checkpoint).data;
  const start = saved?.round === upload.round ? saved : { steps: 0, tally: upload.tally };
  let { tally } = start;
  let steps = 0;
  for await (const step of stepsOf(run, zip, header)) {
    if (++steps <= start.steps) continue;
    tally = await step(tally);
    await task.save({ round: upload.round, steps, tally });
    if (deps.clock.nowMs() >= task.deadlineMs) return "paused";
  }
  await restoreProfile(run, header);
  await rebuildLiftIndex(deps, athlete.id);
  return { ...ENDED, status: "done", isRestore: true, tally: withRemarks(tally, [say.archive.restored]) };
}

/** Restores an upload that is one of Spotter's own archives; null for any other file. It only ever adds. */
export async function restoreArchive(run: Import, task: RunningTask, path: string): Promise<Ending | null> {
  const asNoZip = (error: unknown): null | Promise<never> =>
    error instanceof UnreadableFile ? null : Promise.reject(error);
  const zip = await openZip(path, ARCHIVE_LIMITS.entries, run.say).catch(asNoZip);
  try {
    const header = zip?.entries.find(({ name }) => name === ARCHIVE_FILES.header);
    return zip && header ? await restore(run, task, zip, await readHeader(run, header)) : null;
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    return conclude(run, withProblems(run.upload.tally, [{ where: placeOf(run, ""), message: error.message }]));
  } finally {
    zip?.close();
  }
}
