import * as z from "zod";
import { parseJson } from "../../domain/json.ts";
import { type Format, UnreadableFile } from "../format.ts";
import { dailyReadings, type HrvSample, hrvFormat, samplesIn } from "../hrv/daily.ts";
import { tableOfRecords } from "../table/json.ts";
import { refuseIfTooDense } from "../table/json-bounds.ts";
import { columnsNamed, type Header } from "../table/layout.ts";
import { readRows, type TableReader } from "../table/table.ts";
import { decodeText } from "../table/text.ts";

const SOURCE = "health-auto-export";
const MAX_JSON_BYTES = 48 * 1024 * 1024;

type Field = "date" | "sdnn";

const exportSchema = z.object({
  data: z.object({
    metrics: z.array(z.object({ name: z.string(), data: z.array(z.unknown()).default([]) })).default([]),
  }),
});

const points: TableReader<Field, HrvSample> = {
  locate: (header) => columnsNamed(header, { date: ["date"], sdnn: ["qty"] }, ["date", "sdnn"]),
  dateFields: ["date"],
  readRow: (row) => samplesIn(row, "sdnn"),
};

/** The app's JSON file, which is also the body of its automatic POST. */
export const healthAutoExport: Format = {
  id: SOURCE,
  detect: ({ head }) =>
    /^\s*\{\s*"data"\s*:\s*\{/.test(decodeText(head.subarray(0, 256)).text) &&
    /"(metrics|workouts)"\s*:\s*\[/.test(decodeText(head).text),
  async *read(file, options) {
    const { say } = options;
    const { text } = decodeText(await file.readWhole(MAX_JSON_BYTES));
    refuseIfTooDense(text, say);
    const parsed = exportSchema.safeParse(parseJson(text));
    if (!parsed.success) throw new UnreadableFile(say.tables.brokenJson);
    const records = parsed.data.data.metrics
      .flatMap(({ name, data }) => (name === "heart_rate_variability" ? data : []))
      .map((value, index) => ({ where: say.tables.record(index + 1), value }));
    const table = tableOfRecords(records, points, say);
    if (!table) throw new UnreadableFile(say.appExports.noHrvMetric);
    const { items, notices } = readRows(table, points, options);
    yield* dailyReadings(SOURCE, items);
    yield* notices;
  },
};

/** A plain file may have the same two names, so the app's own date heading or one of its units must be there too. */
const isFromApp = ({ keys }: Header): boolean => keys.some((key) => /^datetime$|(count|countmin|kcal|kj)$/.test(key));

export const healthAutoExportCsv: Format = {
  ...hrvFormat(SOURCE, {
    ...points,
    locate: (header) =>
      isFromApp(header)
        ? columnsNamed(header, { date: ["datetime", "date"], sdnn: ["heartratevariabilityms"] }, ["date", "sdnn"])
        : undefined,
  }),
  id: `${SOURCE}-csv`,
};
