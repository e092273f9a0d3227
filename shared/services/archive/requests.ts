import * as z from "zod";
import { type Athlete, householdIdOf } from "../../domain/athlete/athlete.ts";
import { toInstant } from "../../domain/calendar.ts";
import { MAX_PRESIGNED_BYTES } from "../../domain/upload/upload.ts";
import { BLOBS } from "../../manifest.ts";
import { messagesFor } from "../../messages/catalogue.ts";
import { randomId } from "../../platform/ids.ts";
import { getAthlete } from "../../store/athletes.ts";
import { type ArchiveExport, exportSchema, getExport, updateExport } from "../../store/exports.ts";
import { KEYS, SYSTEM } from "../../store/keys.ts";
import { deleteRange } from "../../store/queries.ts";
import type { CoreDeps, Deps } from "../deps.ts";
import { notFound } from "../refusal.ts";
import { requestTask } from "../tasks/request.ts";
import { noteRevoked } from "./revocations.ts";

const DOWNLOAD_VALID_S = 900;

export const exportKeyOf = (athleteId: string): string => `${BLOBS.exports.prefix}${athleteId}/archive.zip`;

export const exportStatusSchema = exportSchema.extend({
  /** Needs no token, and works for fifteen minutes. */
  url: z.string().nullable(),
  reply: z.string(),
});
export type ExportStatus = z.infer<typeof exportStatusSchema>;

async function statusOf(deps: Deps, athlete: Athlete, archive: ArchiveExport): Promise<ExportStatus> {
  const say = messagesFor(athlete.language).archive;
  if (archive.status !== "done") return { ...archive, url: null, reply: say[archive.status] };
  const filename = `spotter-${athlete.id}-${archive.requestedAt.slice(0, 10)}.zip`;
  const url = await deps.blobs.downloadUrl(exportKeyOf(athlete.id), { filename, validS: DOWNLOAD_VALID_S });
  const reply = (archive.bytes ?? 0) > MAX_PRESIGNED_BYTES ? say.tooLargeToRestore : say.ready(BLOBS.exports.keepDays);
  return { ...archive, url, reply };
}

/** It replaces the athlete's previous export. */
export async function requestExport(deps: Deps, athlete: Athlete, withOriginals = true): Promise<ExportStatus> {
  const requestedAt = toInstant(deps.clock.nowMs());
  const archive: ArchiveExport = { id: randomId(), status: "queued", requestedAt, withOriginals, bytes: null };
  // The task goes first and carries the record, so that no export can be left queued with no task.
  await requestTask(deps, { owner: athlete.id, kind: "export", id: "archive" }, { payload: archive });
  const stored = await updateExport(deps.table, athlete.id, (current) =>
    current?.id === archive.id ? current : archive,
  );
  return statusOf(deps, athlete, stored);
}

/** Null when there is none, or it has expired. */
export async function latestExport(deps: Deps, athlete: Athlete): Promise<ExportStatus | null> {
  const archive = await getExport(deps.table, athlete.id);
  return archive && statusOf(deps, athlete, archive);
}

export const erasurePayloadSchema = z.object({ householdId: z.string() });

/** Their tokens stop at once; a task removes the rest. */
export async function beginErasure(deps: CoreDeps, athleteId: string, householdId: string): Promise<void> {
  const payload: z.infer<typeof erasurePayloadSchema> = { householdId };
  await requestTask(deps, { owner: SYSTEM, kind: "erase", id: athleteId }, { payload });
  await deleteRange(deps.table, KEYS.token.all(athleteId));
}

export async function requestErasure(deps: Deps, athleteId: string): Promise<void> {
  const athlete = await getAthlete(deps.table, athleteId);
  if (!athlete) throw notFound();
  await noteRevoked(deps.blobs, { athlete });
  await beginErasure(deps, athleteId, householdIdOf(athlete));
}
