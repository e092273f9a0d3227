import type { LocalDate } from "../../../domain/calendar.ts";
import { common } from "../common.ts";
import { email } from "../delivery/email.ts";

const monthName = (date: LocalDate): string => common.dayAndMonth(date).replace(/^\d+ /, "");

export const shell = {
  languageName: "English",
  tabs: { today: "Today", plan: "Plan", trends: "Trends", history: "History", settings: "Settings" },
  units: { kg: "kg", lb: "lb", km: "km", mi: "mi", m: "m", ms: "ms", bpm: "bpm", au: "AU" },
  fullDate: (date: LocalDate): string => `${common.dayAndMonth(date)} ${date.slice(0, 4)}`,
  monthName,
  month: (date: LocalDate): string => `${monthName(date)} ${date.slice(0, 4)}`,
  dateSpan: (from: LocalDate, to: LocalDate): string => `${email.shortDate(from)} – ${email.shortDate(to)}`,
  earlier: "Earlier",
  later: "Later",
  copy: "Copy",
  copied: "Copied",

  problemTitle: "That did not work",
  toToday: "Go to Today",
  noPage: "There is nothing here. It may have been deleted, or the address may be mistyped.",
  otherSite: "This form was sent from another site, so nothing was changed.",
  staleForm: "This form is out of date, so nothing was changed. Reload its page and send it again. Cookies must be on.",

  reference: {
    title: "API reference",
    intro:
      "Send your token as a bearer token. Bodies are JSON or form fields, and a field marked ? may be left out. An answer meant for a person has a reply that is fit to be read aloud.",
    errors: "The fields of an error",
    access: {
      public: "Needs no token.",
      logging: "Needs an athlete's token; one limited to logging is enough.",
      athlete: "Needs an athlete's token with full access.",
      admin: "Needs the admin token.",
    },
    parameters: { path: "In the path", query: "In the query" },
    body: "Body",
    answer: (status: string): string => `Answer, ${status}`,
    or: "or",
  },
};
