export { activities } from "./imports/activities.ts";
export { files } from "./imports/files.ts";
export { uploads } from "./imports/uploads.ts";
