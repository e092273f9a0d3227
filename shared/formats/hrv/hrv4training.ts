import type { Format } from "../format.ts";
import { columnsNamed } from "../table/layout.ts";
import { isBlank } from "../table/numbers.ts";
import { DEVICE_HRV_MS, hrvFormat } from "./daily.ts";

const NAMES = {
  date: ["date", "timestampmeasurement"],
  measuredAt: ["timestampmeasurement"],
  time: ["time"],
  rmssd: ["rmssd", "rmssdlying"],
  points: ["hrv4trecoverypoints"],
};

export const hrv4training: Format = hrvFormat<keyof typeof NAMES>("hrv4training", {
  locate: (header) => columnsNamed(header, NAMES, ["date", "rmssd", "points"]),
  // The app writes places and coordinates with unquoted commas, all of them to the right of the measurement.
  mend: ({ cells }) => cells,
  dateFields: ["date", "measuredAt"],
  // The Android app has a column for the time in place of the timestamp, and has written the day before the month.
  dateHabits: ({ headings }) => ({ dayMayFollowYear: "time" in headings && !("measuredAt" in headings) }),
  readRow: (row) => {
    const hrvMs = row.number("rmssd", DEVICE_HRV_MS);
    const dated = isBlank(row.text("date")) && row.has("measuredAt") ? "measuredAt" : "date";
    return hrvMs === undefined ? [] : { date: row.moment(dated).date, metric: "rmssd", hrvMs };
  },
});
