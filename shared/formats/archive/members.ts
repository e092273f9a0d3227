import { type Found, type ReadOptions, type SourceFile, UnrelatedFile } from "../format.ts";
import type { ZipEntry } from "./zip.ts";

/** A file of an archive that is to be read. */
export interface Member {
  entry: ZipEntry;
  /** In place of the registry's reader. */
  read?(file: SourceFile, options: ReadOptions): Promise<Found[]>;
  /** What is known of it even if it cannot be read. */
  fallback?: Found[];
}

const OFFICE_DOCUMENT = /^(\[Content_Types\]\.xml|mimetype|Index\/Document\.iwa)$/;
/** Apple's route files repeat workouts that its main file tells better, and its medical records are not our business. */
const APPLE_EXTRAS = /(^|\/)(workout-routes|electrocardiograms|clinical-records)\//;

export async function membersOf(entries: readonly ZipEntry[], options: ReadOptions): Promise<Member[]> {
  if (entries.some(({ name }) => OFFICE_DOCUMENT.test(name))) throw new UnrelatedFile(options.say.files.spreadsheet);
  const hasAppleExport = entries.some(({ name }) => /\.xml$/i.test(name));
  return entries.filter(({ name }) => !(hasAppleExport && APPLE_EXTRAS.test(name))).map((entry) => ({ entry }));
}
