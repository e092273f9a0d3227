import type { TaskHandlers } from "../tasks/handler.ts";

export const learningTasks: TaskHandlers = { learn: { run: async () => "done" } };
