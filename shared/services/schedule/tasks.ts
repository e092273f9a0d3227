import { JOBS } from "../../domain/athlete/schedule.ts";
import type { TaskHandlers } from "../tasks/handler.ts";
import { recurringTask } from "./recurring.ts";
import { reportTask } from "./report.ts";

export const scheduleTasks: TaskHandlers = {
  ...Object.fromEntries(JOBS.map((job) => [job, recurringTask(job)])),
  report: reportTask,
};
