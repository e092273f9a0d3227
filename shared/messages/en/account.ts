import type { LocalDate } from "../../domain/calendar.ts";
import { common } from "./common.ts";

export const account = {
  created: (name: string): string => `Welcome, ${name}. Keep the token: it is not shown again.`,
  idTaken: (id: string): string => `There is already an athlete with the id ${id}. Choose another.`,
  beingErased: (id: string): string => `The athlete ${id} is still being erased. Try again in a minute.`,
  saved: "Settings saved.",
  tokenIssued: "Here is the new token. It is not shown again.",
  tokenRevoked: "That token no longer works.",
  tooManyTokens: (limit: number): string => `You have ${limit} tokens, which is the limit. Revoke one first.`,
  hrvSaved: (hrvMs: number, date: LocalDate): string => `HRV ${common.number(hrvMs)} ms saved for ${common.day(date)}.`,
  hrvDeleted: (date: LocalDate): string => `HRV for ${common.day(date)} deleted.`,
};
