import type { Job } from "../../../domain/athlete/schedule.ts";
import type { LocalDate } from "../../../domain/calendar.ts";
import type { DistanceUnit } from "../../../domain/units.ts";
import { common, count } from "../common.ts";

const jobs: Record<Job, string> = {
  recovery: "Recovery",
  review: "Weekly review",
  plan: "Weekly plan",
  patterns: "Patterns",
};

export const email = {
  jobs,
  shortWeekdays: ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"],
  shortDate: (date: LocalDate): string => common.dayAndMonth(date).replace(/(?<= \w{3}).*/, ""),
  charts: {
    load: "Load by week, AU",
    distance: (unit: DistanceUnit): string => `Running by week, ${unit}`,
    soFar: "so far",
    planned: "plan",
    hrv: "HRV against your baseline",
    baseline: (ms: number): string => `${common.number(ms, 0)} ms`,
    findings: {
      "cardiac-drift-high": "Cardiac drift, bpm",
      "recovery-insufficient": "Recovery needed, 1 to 5",
    },
  },
  weekOf: (monday: LocalDate): string => `week of ${common.dayAndMonth(monday)}`,
  hardDay: "hard day",
  calendarName: "Spotter training plan",
  calendarAttached: "Open the attached file to put the week in your calendar.",
  sentFor: (name: string): string => `Sent by Spotter for ${name}.`,
  open: "Open Spotter",
  unsubscribe: "Unsubscribe",
  confirmation: {
    subject: "Confirm your address for Spotter",
    why: (name: string): string => `${name} asked Spotter to send their training reports to this address.`,
    button: "Confirm address",
    otherwise: (days: number): string =>
      `The link works for ${count(days, "day")}. If you do not want the reports, ignore this email and none will come.`,
  },
  pages: {
    confirm: {
      title: "Get training reports?",
      ask: (name: string, address: string): string => `Spotter will send the reports for ${name} to ${address}.`,
      button: "Confirm address",
      doneTitle: "Address confirmed",
      done: (address: string): string => `Reports will come to ${address}. Each one has a link to unsubscribe.`,
    },
    unsubscribe: {
      title: "Unsubscribe?",
      ask: (name: string, address: string): string =>
        `Spotter will stop sending the reports for ${name} to ${address}.`,
      button: "Unsubscribe",
      doneTitle: "Unsubscribed",
      done: (address: string): string => `No more reports will come to ${address}.`,
    },
    deadTitle: "This link no longer works",
    dead: "It has expired, or the address was removed from Spotter. To get a new one, add the address again.",
  },
};
