import { fit } from "./activity/fit/fit.ts";
import { gpx } from "./activity/gpx.ts";
import { tcx } from "./activity/tcx.ts";
import { APP_EXPORT_FORMATS } from "./app-exports.ts";
import { exerciseTable } from "./day-file/exercise-table.ts";
import { dayFile } from "./day-file/read.ts";
import { type Format, type Found, type ReadOptions, type SourceFile, UnreadableFile, UnrelatedFile } from "./format.ts";
import { missingHrvColumn } from "./hrv/plain.ts";

/** The first that recognises a file reads it, so the particular come before the general. */
const FORMATS: readonly Format[] = [fit, tcx, gpx, dayFile, exerciseTable, ...APP_EXPORT_FORMATS];

const WATCH_FILE_NAME = /\.(fit|tcx|gpx)$/i;

function unrecognised({ name, head }: SourceFile, { say }: ReadOptions): UnreadableFile {
  const Refusal = WATCH_FILE_NAME.test(name) ? UnreadableFile : UnrelatedFile;
  const column = missingHrvColumn(head);
  if (column) return new Refusal(say.files.missingColumn(column));
  return new Refusal(head.length === 0 ? say.files.empty : say.files.unknownFormat);
}

/** Everything in one file, whatever its format. Throws UnreadableFile. */
export async function readFile(file: SourceFile, options: ReadOptions): Promise<Found[]> {
  const format = FORMATS.find((candidate) => candidate.detect(file));
  if (!format) throw unrecognised(file, options);
  const found: Found[] = [];
  for await (const item of format.read(file, options)) found.push(item);
  return found;
}
