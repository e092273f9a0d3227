import type { Format } from "../format.ts";
import { columnsNamed } from "../table/layout.ts";
import { hrvFormat, samplesIn } from "./daily.ts";

const NAMES = {
  date: ["date", "id"],
  rmssd: ["hrv"],
  sdnn: ["hrvsdnn"],
  mark: ["ctl", "ramprate", "sleepsecs", "avgsleepinghr"],
};

/** The wellness CSV, or the same records from the API. */
export const intervalsIcu: Format = hrvFormat<keyof typeof NAMES>("intervals-icu", {
  locate: (header) =>
    columnsNamed(header, NAMES, ["date", "rmssd", "mark"]) ?? columnsNamed(header, NAMES, ["date", "sdnn", "mark"]),
  dateFields: ["date"],
  readRow: (row) => [...samplesIn(row, "rmssd"), ...samplesIn(row, "sdnn")],
});
