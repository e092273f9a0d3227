import type { Athlete } from "../../domain/athlete/athlete.ts";
import type { Job } from "../../domain/athlete/schedule.ts";
import type { LocalDate } from "../../domain/calendar.ts";
import { mondayOf } from "../../domain/calendar.ts";
import type { JobReport } from "../../domain/coaching/reports.ts";
import type { Deps } from "../deps.ts";
import { readRunningRecords } from "../facts/records.ts";
import { noticesFor } from "../notices.ts";
import { readHistory } from "./history.ts";
import { type ReportOptions, reportOn } from "./report-writers.ts";

/** A job's report from the facts up to `date`. It only reads. */
export async function buildReport<J extends Job>(
  deps: Deps,
  athlete: Athlete,
  job: J,
  date: LocalDate,
  options: ReportOptions = {},
): Promise<Extract<JobReport, { job: J }>> {
  const [history, notices] = await Promise.all([readHistory(deps, athlete, date), noticesFor(deps, athlete, job)]);
  const runningRecords =
    job === "review" ? await readRunningRecords(deps, athlete, { from: mondayOf(date), to: date }) : [];
  const report = reportOn(history, job, date, { ...options, runningRecords }, notices);
  return { job, report } as unknown as Extract<JobReport, { job: J }>;
}
