import * as z from "zod";
import { mailEventSchema, noteMailEvent } from "../../shared/services/delivery/bounces.ts";
import { deliveryTasks } from "../../shared/services/delivery/tasks.ts";
import type { Deps } from "../../shared/services/deps.ts";
import { runTask } from "../../shared/services/tasks/run.ts";
import { taskMessageSchema } from "../../shared/services/tasks/wake.ts";
import { type QueueHandler, queueHandler } from "../worker.ts";

const messageSchema = z.union([taskMessageSchema, mailEventSchema]);

export const createDeliverHandler = (deps: Deps): QueueHandler =>
  queueHandler(deps, (body) => {
    const message = messageSchema.parse(body);
    return "task" in message ? runTask(deps, deliveryTasks, message) : noteMailEvent(deps, message);
  });
