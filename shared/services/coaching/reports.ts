import type { Athlete } from "../../domain/athlete/athlete.ts";
import type { Job } from "../../domain/athlete/schedule.ts";
import { addDays, type LocalDate, mondayOf } from "../../domain/calendar.ts";
import type { History } from "../../domain/coaching/history.ts";
import { patternsOn } from "../../domain/coaching/patterns.ts";
import { plannedOn, planOn } from "../../domain/coaching/plan/in-force.ts";
import { adviceDateOf, recoveryOn } from "../../domain/coaching/recovery/recovery.ts";
import type { RecoveryFor } from "../../domain/coaching/recovery/schema.ts";
import type { JobReport, Reports } from "../../domain/coaching/reports.ts";
import { reviewOn } from "../../domain/coaching/review/review.ts";
import { weekLoadsUpTo } from "../../domain/coaching/review/weeks.ts";
import { stravaCreditOfAll } from "../../domain/strava/credit.ts";
import { messagesFor } from "../../messages/catalogue.ts";
import { patternsReport } from "../../messages/coaching/patterns.ts";
import { planReport } from "../../messages/coaching/plan.ts";
import { recoveryReport } from "../../messages/coaching/recovery.ts";
import { reviewReport } from "../../messages/coaching/review.ts";
import type { Reader } from "../../messages/coaching/voice.ts";
import type { Deps } from "../deps.ts";
import { noticesFor } from "../notices.ts";
import { readHistory } from "./history.ts";

export interface ReportOptions {
  /** For recovery; `tomorrow` unless stated. */
  for?: RecoveryFor;
}

type Writer<J extends Job> = (reader: Reader, history: History, date: LocalDate, options: ReportOptions) => Reports[J];

const WRITERS: { [J in Job]: Writer<J> } = {
  recovery: (reader, history, date, { for: when = "tomorrow" }) =>
    recoveryReport(reader, recoveryOn(history, date, when, plannedOn(history, adviceDateOf(date, when)))),
  review: (reader, history, date) => reviewReport(reader, reviewOn(history, date)),
  plan: (reader, history, date) =>
    planReport(reader, planOn(history, date), weekLoadsUpTo(history, addDays(mondayOf(date), -1))),
  patterns: (reader, history, date) => patternsReport(reader, patternsOn(history, date)),
};

/** A job's report from the facts up to `date`. It only reads. */
export async function buildReport<J extends Job>(
  deps: Deps,
  athlete: Athlete,
  job: J,
  date: LocalDate,
  options: ReportOptions = {},
): Promise<Extract<JobReport, { job: J }>> {
  const [history, notices] = await Promise.all([readHistory(deps, athlete, date), noticesFor(deps, athlete, job)]);
  const strava = stravaCreditOfAll(history.training.activities);
  const credit = strava && messagesFor(athlete.language).strava.credit(strava);
  const report = WRITERS[job]({ athlete, programme: history.programme, notices, credit }, history, date, options);
  return { job, report } as unknown as Extract<JobReport, { job: J }>;
}
