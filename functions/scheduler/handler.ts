import * as z from "zod";
import { SCHEDULES } from "../../shared/manifest.ts";
import type { CoreDeps } from "../../shared/services/deps.ts";
import { collectDueTasks } from "../../shared/services/tasks/collect.ts";

const scheduleEventSchema = z.object({ schedule: z.enum(SCHEDULES) });

export function createSchedulerHandler(deps: CoreDeps): (event: unknown) => Promise<{ woken: number }> {
  return async (event) => {
    const { schedule } = scheduleEventSchema.parse(event);
    const woken = await collectDueTasks(deps, schedule);
    if (woken > 0) deps.log.info("Woke due tasks", { schedule, woken });
    return { woken };
  };
}
