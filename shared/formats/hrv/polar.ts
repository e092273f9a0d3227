import type { Format } from "../format.ts";
import { columnsNamed } from "../table/layout.ts";
import { hrvFormat, samplesIn } from "./daily.ts";

const NAMES = { date: ["night"], rmssd: ["meannightlyrecoveryrmssd"] };

/** `nightly_recovery_*.json` from Polar's account export. */
export const polar: Format = hrvFormat<keyof typeof NAMES>("polar", {
  locate: (header) => columnsNamed(header, NAMES, ["date", "rmssd"]),
  dateFields: ["date"],
  readRow: (row) => samplesIn(row, "rmssd"),
});
