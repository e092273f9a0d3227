export { proposals } from "./learning/proposals.ts";
export { learning } from "./learning/replies.ts";
