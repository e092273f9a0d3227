import type { Format } from "../format.ts";
import { columnsNamed } from "../table/layout.ts";
import { hrvFormat, samplesIn } from "./daily.ts";

const NAMES = {
  date: ["date", "timestampmeasurement"],
  time: ["time"],
  rmssd: ["rmssd", "rmssdlying"],
  points: ["hrv4trecoverypoints"],
};

export const hrv4training: Format = hrvFormat<keyof typeof NAMES>("hrv4training", {
  locate: (header) => columnsNamed(header, NAMES, ["date", "rmssd", "points"]),
  // The app writes places and coordinates with unquoted commas, all of them to the right of the measurement.
  mend: ({ cells }) => cells,
  dateFields: ["date"],
  // Only the Android app has a column for the time, and it has written the day before the month.
  dateHabits: ({ headings }) => ({ dayMayFollowYear: "time" in headings }),
  readRow: (row) => samplesIn(row, "rmssd"),
});
