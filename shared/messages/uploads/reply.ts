import type { SentUpload, Tally, Upload } from "../../domain/upload/upload.ts";
import type { Messages } from "../catalogue.ts";

/** A reply may be read aloud; the upload's fields have the rest. */
const SPOKEN = { problems: 3, exercises: 8, kinds: 6 };

function importedLine({ uploads, common }: Messages, { counts, updated = 0 }: Tally): string {
  const kinds = (["activities", "workouts", "hrvDays"] as const).filter((kind) => counts[kind] > 0);
  const imported = common.list(kinds.map((kind) => uploads.counted[kind](counts[kind])));
  const known = counts.duplicates - updated;
  return [
    imported ? uploads.imported(imported) : updated === 0 && uploads.nothingNew,
    updated > 0 && uploads.updated(updated),
    known > 0 && uploads.duplicates(known),
  ]
    .filter(Boolean)
    .join(" ");
}

function problemLines({ uploads }: Messages, { filename, tally }: Upload): string[] {
  const spoken = tally.problems.slice(0, SPOKEN.problems);
  const isWholeFile = (where: string): boolean => where === (filename ?? uploads.theFile);
  return [
    ...spoken.map(({ where, message }) => (isWholeFile(where) ? message : uploads.problem(where, message))),
    ...(tally.problemCount > spoken.length ? [uploads.moreProblems(tally.problemCount - spoken.length)] : []),
  ];
}

export const passedOverLine = ({ uploads }: Messages, { passedOver, passedOverKinds = [] }: Tally): string =>
  uploads.passedOver(passedOver, passedOverKinds.slice(0, SPOKEN.kinds), passedOverKinds.length > SPOKEN.kinds);

function resultLines(say: Messages, upload: Upload): string[] {
  const { addedExercises, remarks } = upload.tally;
  const named = addedExercises.slice(0, SPOKEN.exercises);
  return [
    importedLine(say, upload.tally),
    ...remarks,
    ...(named.length > 0 ? [say.uploads.addedExercises(named, addedExercises.length - named.length)] : []),
    ...problemLines(say, upload),
    ...(upload.tally.passedOver > 0 ? [passedOverLine(say, upload.tally)] : []),
  ];
}

export function uploadReply(say: Messages, upload: SentUpload): string {
  const { uploads } = say;
  switch (upload.status) {
    case "running":
      return uploads.running(Math.floor(upload.progress * 100));
    case "done":
      return upload.isRepeat ? uploads.repeat(upload.date) : resultLines(say, upload).join("\n");
    case "failed":
      return upload.gaveUp ? uploads.gaveUp : [uploads.nothingImported, ...problemLines(say, upload)].join("\n");
    default:
      return uploads[upload.status];
  }
}
