import { createWriteStream } from "node:fs";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { ZipFile } from "yazl";
import { type Athlete, householdIdOf } from "../../domain/athlete/athlete.ts";
import { toInstant } from "../../domain/calendar.ts";
import { getAthlete } from "../../store/athletes.ts";
import { getHouseholdTable } from "../../store/exercises.ts";
import { type ArchiveExport, expiryMsOf, exportSchema, updateExport } from "../../store/exports.ts";
import { FORMAT_VERSION } from "../../store/item.ts";
import { portableRecords } from "../../store/portable.ts";
import { getConnection, getEnding } from "../../store/strava/connections.ts";
import type { Deps } from "../deps.ts";
import type { RunningTask, TaskHandler } from "../tasks/handler.ts";
import { originalKey } from "../uploads/names.ts";
import { withScratchFolder } from "../uploads/scratch.ts";
import { ARCHIVE_FILES, type ArchiveHeader } from "./layout.ts";
import { exportKeyOf } from "./requests.ts";

/** The most that S3 takes in one request. */
const MAX_ARCHIVE_BYTES = 5 * 1024 ** 3;

async function* recordLines(deps: Deps, athleteId: string): AsyncGenerator<string> {
  const [connection, ending] = await Promise.all([
    getConnection(deps.table, athleteId),
    getEnding(deps.table, athleteId),
  ]);
  for await (const record of portableRecords(deps.table, athleteId, Boolean(connection ?? ending?.stravaId))) {
    yield `${JSON.stringify(record)}\n`;
  }
}

/** Opened only when the zip reaches it. An upload that was taken back meanwhile is an empty file. */
async function* blobChunks(deps: Deps, key: string): AsyncGenerator<Buffer> {
  yield* (await deps.blobs.open(key)) ?? [];
}

async function writeArchive(deps: Deps, athlete: Athlete, withOriginals: boolean, path: string): Promise<void> {
  const exercises = await getHouseholdTable(deps.table, householdIdOf(athlete));
  const header: ArchiveHeader = {
    format: FORMAT_VERSION,
    exportedAt: toInstant(deps.clock.nowMs()),
    athlete,
    exercises: { ...exercises, ownMerges: exercises.ownMerges?.filter(({ athleteId }) => athleteId === athlete.id) },
  };
  const prefix = originalKey(athlete.id, "");
  const originals = withOriginals ? await deps.blobs.list(prefix) : [];

  const [zip, file] = [new ZipFile(), createWriteStream(path)];
  // yazl does not pass on an error of its input.
  const add = (name: string, chunks: AsyncIterable<string | Buffer>): void =>
    zip.addReadStream(
      Readable.from(chunks, { objectMode: false }).on("error", (error) => file.destroy(error)),
      name,
      { compressionLevel: 1 },
    );
  zip.addBuffer(Buffer.from(JSON.stringify(header, null, 2)), ARCHIVE_FILES.header);
  add(ARCHIVE_FILES.records, recordLines(deps, athlete.id));
  for (const key of originals) add(ARCHIVE_FILES.originals + key.slice(prefix.length), blobChunks(deps, key));
  zip.end();
  await pipeline(zip.outputStream, file);
}

/** A newer request's record stays as it is. */
const conclude = (deps: Deps, { owner }: RunningTask, ended: ArchiveExport): Promise<unknown> =>
  updateExport(deps.table, owner, (current) =>
    current && current.id !== ended.id && current.requestedAt >= ended.requestedAt ? current : ended,
  );

/** Builds the archive, then sleeps until it is time to delete it. Its checkpoint is the id of the one it has built. */
export const exportTask: TaskHandler = {
  retryDelaysS: [5, 30, 120, 600],
  async run(deps, task) {
    const archive = exportSchema.parse(task.payload);
    const athlete = await getAthlete(deps.table, task.owner);
    if (!athlete || deps.clock.nowMs() >= expiryMsOf(archive)) {
      await deps.blobs.delete(exportKeyOf(task.owner));
      return "done";
    }
    if (task.checkpoint !== archive.id) {
      const bytes = await withScratchFolder(deps, async (folder) => {
        const path = join(folder, "archive.zip");
        await writeArchive(deps, athlete, archive.withOriginals, path);
        const { size } = await stat(path);
        if (size <= MAX_ARCHIVE_BYTES) await deps.blobs.put(exportKeyOf(athlete.id), { path });
        return size;
      });
      await task.save(null);
      await conclude(deps, task, { ...archive, status: bytes <= MAX_ARCHIVE_BYTES ? "done" : "failed", bytes });
    }
    return { resumeAtMs: expiryMsOf(archive), checkpoint: archive.id };
  },
  async onFailed(deps, task) {
    await conclude(deps, task, { ...exportSchema.parse(task.payload), status: "failed" });
  },
};
