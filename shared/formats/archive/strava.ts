import { Readable } from "node:stream";
import type { RecordingDraft } from "../../domain/activity/recording.ts";
import { groupBy } from "../../domain/lists.ts";
import { type Found, type ReadOptions, type SourceFile, UnreadableFile } from "../format.ts";
import { readFile } from "../registry.ts";
import { fileFromStream } from "../source-file.ts";
import { readStravaRows, type StravaRow, stravaActivities } from "../strava-export/activities.ts";
import type { Member } from "./member.ts";
import type { ZipEntry } from "./zip.ts";

/** At the top, or in the one folder that unpacking and zipping again adds. */
const INDEX_NAME = /^([^/]+\/)?activities\.csv$/;

const asFound = (recording: RecordingDraft): Found => ({ type: "recording", recording });
const recordingsIn = (found: readonly Found[]): RecordingDraft[] =>
  found.flatMap((item) => (item.type === "recording" ? item.recording : []));

/** The file has the measurements; the row has what the athlete typed on Strava, and fills the gaps. */
const joined = (file: RecordingDraft, row: RecordingDraft): RecordingDraft => ({
  ...file,
  // Not the row's own identity: `activities.csv` sent alone later must not replace this with its bare totals.
  identity: `${row.identity}/${file.identity}`,
  source: row.source,
  externalId: row.externalId,
  name: row.name ?? file.name,
  rpe: row.rpe ?? file.rpe,
  distanceM: file.distanceM ?? row.distanceM,
  ascentM: file.ascentM ?? row.ascentM,
  avgHr: file.avgHr ?? row.avgHr,
  maxHr: file.maxHr ?? row.maxHr,
});

async function readWithRow(file: SourceFile, row: RecordingDraft, options: ReadOptions): Promise<Found[]> {
  const found = await readFile(file, options);
  const [only, ...otherLegs] = recordingsIn(found);
  if (!only) return [...found, asFound(row)];
  if (otherLegs.length > 0) return found;
  // The athlete may have corrected the sport on Strava, and the analysis depends on it.
  const isCorrected = row.sport !== "other" && row.sport !== only.sport;
  const final = isCorrected ? await readFile(file, { ...options, sport: row.sport }) : found;
  return final.map((item) => (item.type === "recording" ? asFound(joined(item.recording, row)) : item));
}

/** Null when the file is some other app's. A damaged one is reported when its turn comes. */
async function readIndex(
  index: ZipEntry,
  options: ReadOptions,
): Promise<{ rows: StravaRow[]; notices: Found[] } | null> {
  try {
    const file = await fileFromStream(index.name, async () => Readable.from(index.chunks()), options.say);
    return stravaActivities.detect(file) ? await readStravaRows(file, options) : null;
  } catch (error) {
    if (error instanceof UnreadableFile) return null;
    throw error;
  }
}

/** Null for any other archive. Of Strava's dozens of personal files, only the list and the activities are opened. */
export async function stravaMembers(entries: readonly ZipEntry[], options: ReadOptions): Promise<Member[] | null> {
  const index = entries.find(({ name }) => INDEX_NAME.test(name));
  if (!index) return null;
  const folder = index.name.slice(0, index.name.lastIndexOf("/") + 1);
  const files = entries.filter(({ name }) => name.startsWith(`${folder}activities/`));
  const list = await readIndex(index, options);
  if (!list) return files.length > 0 ? [index, ...files].map((entry) => ({ entry })) : null;

  // A Mac unpacks the inner files along with the archive.
  const keyOf = (name: string): string => name.replace(/\.gz$/, "");
  const present = new Set(files.map(({ name }) => keyOf(name)));
  const rowsByFile = groupBy(list.rows, ({ filename }) => {
    const key = keyOf(folder + filename);
    return filename && present.has(key) ? key : null;
  });
  const fileless = (rowsByFile.get(null) ?? []).flatMap(({ recording, filename }): Found[] => [
    asFound(recording),
    ...(filename
      ? [{ type: "problem", where: "", message: options.say.files.missingFromExport(filename) } as const]
      : []),
  ]);
  const memberFor = (entry: ZipEntry): Member => {
    const row = rowsByFile.get(keyOf(entry.name))?.[0]?.recording;
    return row ? { entry, read: (file) => readWithRow(file, row, options), fallback: [asFound(row)] } : { entry };
  };
  return [{ entry: index, read: async () => [...fileless, ...list.notices] }, ...files.map(memberFor)];
}
