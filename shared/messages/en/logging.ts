export * from "./logging/day-files.ts";
export * from "./logging/lifting.ts";
export * from "./logging/programme.ts";
export * from "./logging/questions.ts";
export * from "./logging/replies.ts";
export * from "./logging/spoken.ts";
