import * as z from "zod";
import type { Job } from "../../domain/athlete/schedule.ts";
import { dateSchema } from "../../domain/calendar.ts";
import { occurrencesAround, scheduledEdition } from "../../domain/delivery/editions.ts";
import { getAthlete } from "../../store/athletes.ts";
import { refOf } from "../../store/tasks.ts";
import type { Deps } from "../deps.ts";
import type { RunningTask, TaskHandler } from "../tasks/handler.ts";
import { requestReport } from "./requests.ts";

const ATTEMPTS_BEFORE_ALARM = 10;
const RETRY_DELAYS_S = Array.from({ length: 10 * ATTEMPTS_BEFORE_ALARM }, () => 60);

/** The last period whose set time was dealt with, and when, whether or not anything was sent. */
const checkpointSchema = z.object({ period: dateSchema, atMs: z.number() }).optional();

/** A schedule must outlive any trouble, so it raises the alarm and counts its attempts afresh instead of failing. */
async function refuseToFail(deps: Deps, task: RunningTask): Promise<void> {
  if (task.attempt < ATTEMPTS_BEFORE_ALARM) return;
  deps.log.error("A recurring task keeps failing", { ...refOf(task) });
  deps.log.count("TaskFailed");
  await task.save(task.checkpoint);
}

/**
 * Asks for the report of the job's latest set time, and sleeps until the next. Only the profile and the clock
 * decide, never the time it was woken for, which is why an outage, a new zone or a new time needs no case of its own.
 * It keeps time for a job that is off too, so that turning the job on sends nothing old.
 */
export const recurringTask = (job: Job): TaskHandler => ({
  retryDelaysS: RETRY_DELAYS_S,
  async run(deps, task) {
    await refuseToFail(deps, task);
    const athlete = await getAthlete(deps.table, task.owner);
    if (!athlete) return "done";

    const nowMs = deps.clock.nowMs();
    const { latest, next } = occurrencesAround(athlete, job, nowMs);
    const edition = scheduledEdition(athlete, job, latest.date);
    const last = checkpointSchema.parse(task.checkpoint);
    const isDealtWith = last && edition.period <= last.period && latest.atMs <= last.atMs;
    if (isDealtWith || latest.atMs < Date.parse(athlete.createdAt)) return { resumeAtMs: next.atMs };

    if (athlete.schedule[job].enabled) await requestReport(deps, athlete.id, { edition, trigger: "schedule" });
    return { resumeAtMs: next.atMs, checkpoint: { period: edition.period, atMs: nowMs } };
  },
});
