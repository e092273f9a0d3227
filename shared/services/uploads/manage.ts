import { setTimeout as sleep } from "node:timers/promises";
import type { Athlete } from "../../domain/athlete/athlete.ts";
import { isInProgress, type SentUpload, type Upload } from "../../domain/upload/upload.ts";
import { hasRestorals } from "../../store/restorals.ts";
import { getUpload, getUploadSlot, listLatestUploads, updateUpload } from "../../store/uploads.ts";
import type { Deps } from "../deps.ts";
import { notFound, Refusal } from "../refusal.ts";
import { requestTask } from "../tasks/request.ts";
import { importTask } from "./names.ts";
import { slotAsUpload } from "./presigned.ts";

const POLL_MS = 250;

/** By its own id, or by the one that its presigned form came with. */
export async function findUpload(deps: Deps, athlete: Athlete, id: string): Promise<SentUpload> {
  const upload = await getUpload(deps.table, athlete.id, id);
  if (upload) return upload;
  const slot = await getUploadSlot(deps.table, athlete.id, id);
  if (!slot) throw notFound();
  if (!slot.uploadId) return slotAsUpload(slot);
  return { ...(await findUpload(deps, athlete, slot.uploadId)), isRepeat: slot.isRepeat };
}

/** Newest first. */
export const latestUploads = (deps: Deps, athlete: Athlete, limit: number): Promise<Upload[]> =>
  listLatestUploads(deps.table, athlete.id, limit);

/** For a caller that cannot poll: the upload once it has finished, or as it stands after `waitS`. */
export async function awaitUpload(deps: Deps, athlete: Athlete, upload: SentUpload, waitS = 0): Promise<SentUpload> {
  let latest = upload;
  for (let waitedMs = 0; waitedMs < waitS * 1000 && isInProgress(latest); waitedMs += POLL_MS) {
    await sleep(POLL_MS);
    latest = { isRepeat: upload.isRepeat, ...(await findUpload(deps, athlete, upload.id)) };
  }
  return latest;
}

/** Stops the import if it is running, and asks for all that it brought to be removed. */
export async function takeBackUpload(deps: Deps, athlete: Athlete, id: string): Promise<Upload> {
  const found = await findUpload(deps, athlete, id);
  // An earlier release kept no account of what it restored, and nor does an archive.
  if (found.isRestore && found.status === "done" && !(await hasRestorals(deps.table, athlete.id, found.id)))
    throw new Refusal("conflict", (say) => say.archive.cannotTakeBack);
  const { after } = await updateUpload(deps.table, athlete.id, found, (upload): Upload | null =>
    !upload || upload.status === "withdrawn" ? upload : { ...upload, status: "withdrawing", round: upload.round + 1 },
  );
  if (!after) throw new Refusal("conflict", (say) => say.uploads.notArrived);
  if (isInProgress(after)) await requestTask(deps, importTask(athlete.id, after.id));
  return after;
}
