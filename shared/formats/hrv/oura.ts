import type { Format } from "../format.ts";
import { columnsNamed } from "../table/layout.ts";
import { keyOf } from "../table/text.ts";
import { hrvFormat, samplesIn } from "./daily.ts";

const NAMES = { date: ["day", "date"], rmssd: ["averagehrv"], type: ["type"], sleptS: ["totalsleepduration"] };

/** The trends CSV has a row a day. `sleepmodel.csv` and API dumps have one a sleep, and the longest night counts. */
export const oura: Format = hrvFormat<keyof typeof NAMES>("oura", {
  locate: (header) => columnsNamed(header, NAMES, ["date", "rmssd"]),
  dateFields: ["date"],
  readRow: (row) =>
    ["", "longsleep"].includes(keyOf(row.text("type")))
      ? samplesIn(row, "rmssd", row.numberIfValid("sleptS", { min: 0, max: 24 * 3600 }))
      : [],
});
