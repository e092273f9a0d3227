import type { TaskHandlers } from "../tasks/handler.ts";

export const learningTasks: TaskHandlers = {};
