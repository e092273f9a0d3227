import type { Format } from "../format.ts";
import { type Columns, columnsNamed, type Header } from "../table/layout.ts";
import { hrvFormat, samplesIn } from "./daily.ts";

const NAMES = {
  // Cycles can start twice on one date; waking is what belongs to a morning.
  date: ["wakeonset", "beginndesaufwachens", "iniciodelavigilia"],
  rmssd: ["heartratevariabilityms", "herzfrequenzvariabilitatms", "variabilidaddelafrecuenciacardiacams"],
  asleepMin: ["asleepdurationmin", "schlafdauermin", "duraciondelsuenomin"],
};
type Field = keyof typeof NAMES;

/** Translated exports keep the order of the columns, with the cycle's zone in the third. */
const POSITIONS = { rmssd: 5, date: 13, asleepMin: 16 };

const byPosition = ({ keys, sample }: Header): Columns<Field> | undefined =>
  keys.length > POSITIONS.asleepMin && /(ms|мс)$/.test(keys[POSITIONS.rmssd] ?? "") && sample[2]?.startsWith("UTC")
    ? POSITIONS
    : undefined;

/** `physiological_cycles.csv`. Of two cycles that end on one date, the longer sleep counts. */
export const whoop: Format = hrvFormat<Field>("whoop", {
  locate: (header) => columnsNamed(header, NAMES, ["date", "rmssd"]) ?? byPosition(header),
  dateFields: ["date"],
  readRow: (row) => samplesIn(row, "rmssd", row.numberIfValid("asleepMin", { min: 0, max: 24 * 60 })),
});
