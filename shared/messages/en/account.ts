import type { LocalDate } from "../../domain/calendar.ts";
import type { Conflict } from "../../domain/upload/conflict.ts";
import { common } from "./common.ts";

export const account = {
  created: (name: string): string => `Welcome, ${name}. Keep the token: it is not shown again.`,
  idTaken: (id: string): string => `There is already an athlete with the id ${id}. Choose another.`,
  beingErased: (id: string): string => `The athlete ${id} is still being erased. Try again in a few minutes.`,
  saved: "Settings saved.",
  tokenIssued: "Here is the new token. It is not shown again.",
  tokenRevoked: "That token no longer works.",
  tooManyTokens: (limit: number): string => `You have ${limit} tokens, which is the limit. Revoke one first.`,
  hrvSaved: (hrvMs: number, date: LocalDate): string => `HRV ${common.number(hrvMs)} ms saved for ${common.day(date)}.`,
  hrvRestored: (date: LocalDate): string => `The HRV of ${common.dayAndMonth(date)} is back.`,
  badBirthYear: (latest: number): string => `The year of birth must be ${latest} or earlier.`,
  hrvDeleted: (date: LocalDate): string => `HRV for ${common.day(date)} deleted.`,
};

export const archive = {
  queued: "Your archive is being put together. Check again in a moment.",
  failed: "The archive could not be made. Ask for it again, or without the original files if they come to over 5 GB.",
  ready: (days: number): string =>
    `Your archive is ready, and is kept for ${days} days. It leaves out Strava's data, tokens and channels.`,
  tooLargeToRestore:
    "Your archive is ready, but it is over the 2 GB that can be uploaded. To move to another Spotter, also export without the original files.",
  none: "There is no recent export. Ask for one first.",
  restored: "Your archive is restored, with its settings. Add your channels and connect Strava again.",
  needsFullToken: "An archive also restores settings, which this token may not change. Upload it with a full token.",
  restoredExcept:
    "Your archive is restored, except where it differs from what was here. Add your channels and connect Strava again.",
  conflict: (conflict: Conflict): string =>
    "date" in conflict ? conflict.date : "name" in conflict ? `“${conflict.name}”` : "The programme",
  oursStays: ({ kind }: Conflict): string =>
    ({
      workout:
        "The archive tells part of this workout differently. What was here stays; the archive's is among the workout's versions.",
      hrv: "The archive has another HRV reading. The one that was here stays.",
      rating: "The archive rates this workout differently. The rating that was here stays.",
      alias: "In the archive this name means another exercise. The meaning that it had here stays.",
      programmeWorkout: "The archive's programme has other lines for this workout. Those that were here stay.",
      rotation:
        "The archive has another rotation. The one that was here stays, and the archive's workouts are added beside it.",
      proposal: "The archive has another decision on this proposal. The one made here stays.",
    })[kind],
  settingStays: (theirs: string): string => `The archive has ${theirs}. The setting chosen here stays.`,
  cannotTakeBack:
    "There is no account of what this archive brought. Take back its uploads or delete its workouts one by one.",
  newerFormat: (format: number): string =>
    `This archive has format ${format}, from a newer Spotter. Upgrade this one first.`,
  damaged: "This Spotter archive is damaged or incomplete. Export it again.",
  badRecord: "This record is damaged, and was left out.",
  confirmErasure: (id: string): string =>
    `This erases everything for good. To go ahead, send confirm with your id, ${id}.`,
  erasing: "Everything is being erased, files included. Backups, where they are kept, hold it for up to 35 days.",
};
