import type { Upload } from "../../domain/upload/upload.ts";
import { updateUpload } from "../../store/uploads.ts";
import type { Import } from "./save-found.ts";

/** False when the upload was taken back or sent again meanwhile; that request runs the task once more. */
export async function updateRound({ deps, athlete, upload }: Import, change: Partial<Upload>): Promise<boolean> {
  const { after } = await updateUpload(deps.table, athlete.id, upload, (current) =>
    current?.round === upload.round ? { ...current, ...change } : current,
  );
  return after?.round === upload.round;
}
