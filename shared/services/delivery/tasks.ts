import type { TaskHandlers } from "../tasks/handler.ts";

export const deliveryTasks: TaskHandlers = {};
