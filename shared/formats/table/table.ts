import { type Format, type Found, type ReadOptions, type SourceFile, UnreadableFile } from "../format.ts";
import { readCsv } from "./csv.ts";
import { dateOrderOf } from "./date-order.ts";
import { type DateHabits, parseDate, type WrittenDate } from "./dates.ts";
import { findHeader } from "./header.ts";
import { jsonRecords, tableOfRecords } from "./json.ts";
import { type Layout, MAX_ROWS, type RawTable } from "./layout.ts";
import { type DecimalMark, decimalMarkOf } from "./numbers.ts";
import { ProblemList } from "./problems.ts";
import { BadRow, type Conventions, Row } from "./row.ts";
import { decodeText } from "./text.ts";

const MAX_TABLE_BYTES = 32 * 1024 * 1024;

/** A layout, and how to read one of its rows. */
export interface TableReader<Field extends string, Item> extends Layout<Field> {
  dateFields: readonly Field[];
  dateHabits?(table: RawTable<Field>): DateHabits;
  /** Gives nothing for a row that holds nothing, and throws BadRow for one that cannot be read. */
  readRow(row: Row<Field>, options: ReadOptions): Item | readonly Item[];
}

export interface TableResult<Item> {
  items: Item[];
  /** Problems and remarks. */
  notices: Found[];
}

function conventionsOf<Field extends string>(
  table: RawTable<Field>,
  reader: TableReader<Field, unknown>,
  options: ReadOptions,
): Conventions<Field> {
  const context = { ...options, ...reader.dateHabits?.(table) };
  const cells = new Set(table.rows.flatMap((row) => reader.dateFields.map((field) => row.cells[field] ?? "")));
  const dates = new Map<string, WrittenDate>(Array.from(cells, (cell) => [cell, parseDate(cell, context)]));
  let decimal: { mark: DecimalMark | undefined } | undefined;
  const decimalMark = (): DecimalMark | undefined => {
    decimal ??= { mark: decimalMarkOf(table.rows.flatMap((row) => Object.values(row.cells) as string[])) };
    return decimal.mark;
  };
  const { headings, decimalPoint } = table;
  return { headings, dates, dateOrder: dateOrderOf(dates, options), decimalMark, decimalPoint, options };
}

/** Reads every row that can be read, and reports the others with their place. */
export function readRows<Field extends string, Item>(
  table: RawTable<Field>,
  reader: TableReader<Field, Item>,
  options: ReadOptions,
): TableResult<Item> {
  if (table.rows.length > MAX_ROWS) throw new UnreadableFile(options.say.tables.tooManyRows(MAX_ROWS));
  const conventions = conventionsOf(table, reader, options);
  const problems = new ProblemList(options.say);
  const items = table.rows.flatMap(({ where, cells, fault }) => {
    try {
      if (fault) throw new BadRow(fault);
      return reader.readRow(new Row(cells, conventions), options);
    } catch (error) {
      if (!(error instanceof BadRow)) throw error;
      problems.add(where, error.message);
      return [];
    }
  });
  return { items, notices: problems.list() };
}

/** Reads a CSV, JSON or JSON Lines file, however it was saved. */
export async function readTable<Field extends string, Item>(
  file: SourceFile,
  reader: TableReader<Field, Item>,
  options: ReadOptions,
): Promise<TableResult<Item>> {
  const { say } = options;
  const header = findHeader(file.head, reader);
  if (!header) throw new UnreadableFile(say.tables.noHeader);
  const { text, codePage } = decodeText(await file.readWhole(MAX_TABLE_BYTES));
  const { lineIndex, separator } = header;
  const table = separator
    ? readCsv(text, { lineIndex, separator }, reader, say)
    : tableOfRecords(jsonRecords(text, say), reader, say);
  if (!table) throw new UnreadableFile(say.tables.noHeader);
  const result = readRows(table, reader, options);
  if (codePage) result.notices.push({ type: "remark", message: say.tables.codePage(codePage) });
  return result;
}

/** A format that is recognised by its header. `finish` turns what the rows gave into facts. */
export function tableFormat<Field extends string, Item>(
  id: string,
  reader: TableReader<Field, Item>,
  finish: (items: Item[], options: ReadOptions) => Iterable<Found>,
): Format {
  return {
    id,
    detect: ({ head }) => findHeader(head, reader) !== undefined,
    async *read(file, options) {
      const { items, notices } = await readTable(file, reader, options);
      yield* finish(items, options);
      yield* notices;
    },
  };
}
