import type { Format } from "../format.ts";
import { columnsNamed } from "../table/layout.ts";
import { hrvFormat, samplesIn } from "./daily.ts";

const NAMES = {
  date: ["date", "datetimestart", "datetime"],
  rmssd: ["rmssd"],
  type: ["type"],
  mark: ["lnrmssd"],
};

/** The column named HRV is a score. A morning readiness reading outranks the day's other readings. */
export const eliteHrv: Format = hrvFormat<keyof typeof NAMES>("elite-hrv", {
  locate: (header) => columnsNamed(header, NAMES, ["date", "rmssd", "type", "mark"]),
  dateFields: ["date"],
  readRow: (row) => samplesIn(row, "rmssd", /readiness/i.test(row.text("type")) ? 1 : 0),
});
