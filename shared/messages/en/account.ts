import type { LocalDate } from "../../domain/calendar.ts";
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
  cannotTakeBack:
    "A restored archive cannot be taken back whole. Take back its uploads or delete its workouts one by one.",
  otherAthlete: (id: string): string =>
    `This archive belongs to the athlete ${id}. Have an athlete made with that id, and upload it with their token.`,
  newerFormat: (format: number): string =>
    `This archive has format ${format}, from a newer Spotter. Upgrade this one first.`,
  damaged: "This Spotter archive is damaged or incomplete. Export it again.",
  badRecord: "This record is damaged, and was left out.",
  confirmErasure: (id: string): string =>
    `This erases everything for good. To go ahead, send confirm with your id, ${id}.`,
  erasing: "Everything is being erased, files included. Backups, where they are kept, hold it for up to 35 days.",
};
