import type { Format, Found } from "../format.ts";
import { type Columns, columnsNamed, type Header } from "../table/layout.ts";
import { tableFormat } from "../table/table.ts";
import { dailyReadings, type HrvSample, samplesIn } from "./daily.ts";

type Field = "date" | "rmssd";
type Night = HrvSample & { yearAssumed: boolean };

/** In any language the third of four columns is the baseline, as in "35ms - 51ms". */
const byPosition = ({ keys, sample }: Header): Columns<Field> | undefined =>
  keys.length === 4 && /^\d+ ?(ms|мс) ?[-–] ?\d+ ?(ms|мс)$/.test(sample[2] ?? "") ? { date: 0, rmssd: 1 } : undefined;

/** Garmin Connect's `HRV Status.csv`, whose dates have no year. */
export const garmin: Format = tableFormat<Field, Night>(
  "garmin",
  {
    locate: (header) =>
      columnsNamed(header, { date: ["date"], rmssd: ["overnighthrv"] }, ["date", "rmssd"]) ?? byPosition(header),
    dateFields: ["date"],
    dateHabits: () => ({ yearless: true }),
    readRow: (row) =>
      samplesIn(row, "rmssd").map((sample) => ({ ...sample, yearAssumed: /^\D*\d\d?\D*$/.test(row.text("date")) })),
  },
  function* (nights, { say }): Iterable<Found> {
    yield* dailyReadings("garmin", nights);
    const assumed = nights.flatMap((night) => (night.yearAssumed ? night.date : [])).sort();
    const [from, to] = [assumed[0], assumed.at(-1)];
    if (from && to) yield { type: "remark", message: say.appExports.yearAssumed(from, to) };
  },
);
