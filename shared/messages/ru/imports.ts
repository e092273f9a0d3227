export { files } from "./imports/files.ts";
