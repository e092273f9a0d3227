import { setTimeout as sleep } from "node:timers/promises";
import { BatchWriteCommand, type BatchWriteCommandInput, QueryCommand } from "@aws-sdk/lib-dynamodb";
import { hasExpired, type Item, itemSchema, type RecordType, valueIn } from "./item.ts";
import type { Key, KeyRange } from "./keys.ts";
import type { Table } from "./table.ts";

export interface Page<T> {
  items: T[];
  /** The cursor of the next page; null on the last. */
  next: string | null;
}

export interface QueryOptions {
  newestFirst?: boolean;
  /** Items read per request. */
  pageSize?: number;
}

const BATCH_SIZE = 25;
const MAX_BATCH_ATTEMPTS = 8;
const PAGE_ITEMS = 200;
/** Stored bytes; it leaves room for a page to grow as it is presented and stay under 1 MB. */
const PAGE_BYTES = 500_000;

/** Expired items included. Each page is fetched when the one before it has been consumed. */
async function* storedItems(table: Table, range: KeyRange, options: QueryOptions): AsyncGenerator<Item> {
  if (range.first > range.last) return;
  let startKey: Record<string, unknown> | undefined;
  do {
    const page = await table.client.send(
      new QueryCommand({
        TableName: table.name,
        KeyConditionExpression: "pk = :pk AND sk BETWEEN :first AND :last",
        ExpressionAttributeValues: { ":pk": range.pk, ":first": range.first, ":last": range.last },
        ConsistentRead: true,
        ScanIndexForward: !options.newestFirst,
        Limit: options.pageSize,
        ExclusiveStartKey: startKey,
      }),
    );
    for (const item of page.Items ?? []) yield itemSchema.parse(item);
    startKey = page.LastEvaluatedKey;
  } while (startKey);
}

export async function* queryItems(table: Table, range: KeyRange, options: QueryOptions = {}): AsyncGenerator<Item> {
  for await (const item of storedItems(table, range, options)) if (!hasExpired(table, item)) yield item;
}

/** The range's records of one type, in key order, up to `limit` of them. */
export async function listRecords<T>(
  table: Table,
  type: RecordType<T>,
  range: KeyRange,
  { limit, newestFirst }: { limit?: number; newestFirst?: boolean } = {},
): Promise<T[]> {
  const values: T[] = [];
  for await (const item of queryItems(table, range, { newestFirst, pageSize: limit })) {
    if (item.type === type.name) values.push(valueIn(type, item));
    if (values.length === limit) break;
  }
  return values;
}

/** One page of a list. A cursor only narrows the range, so a made-up one reaches nothing else. */
export async function pageRecords<T>(
  table: Table,
  type: RecordType<T>,
  range: KeyRange,
  cursor: string | undefined,
  keep: (value: T) => boolean = () => true,
): Promise<Page<T>> {
  const resumeAt = Buffer.from(cursor ?? "", "base64url").toString();
  const rest = { ...range, first: resumeAt > range.first ? resumeAt : range.first };
  const items: T[] = [];
  let bytes = 0;
  for await (const item of queryItems(table, rest, { pageSize: PAGE_ITEMS + 1 })) {
    const value = item.type === type.name ? valueIn(type, item) : null;
    if (value === null || !keep(value)) continue;
    bytes += Buffer.byteLength(item.data);
    if (items.length === PAGE_ITEMS || bytes > PAGE_BYTES) {
      return { items, next: Buffer.from(item.sk).toString("base64url") };
    }
    items.push(value);
  }
  return { items, next: null };
}

async function deleteBatch(table: Table, keys: Key[]): Promise<void> {
  let requests: BatchWriteCommandInput["RequestItems"] = {
    [table.name]: keys.map(({ pk, sk }) => ({ DeleteRequest: { Key: { pk, sk } } })),
  };
  for (let attempt = 1; attempt <= MAX_BATCH_ATTEMPTS; attempt++) {
    const command: BatchWriteCommand = new BatchWriteCommand({ RequestItems: requests });
    requests = (await table.client.send(command)).UnprocessedItems;
    if (!requests?.[table.name]?.length) return;
    await sleep(Math.random() * 10 * 2 ** attempt);
  }
  throw new Error("The table kept returning deletions unprocessed.");
}

/** Deletes the range's items that `matches` accepts, expired ones included, and counts them. */
export async function deleteRange(
  table: Table,
  range: KeyRange,
  matches: (item: Item) => boolean = () => true,
): Promise<number> {
  const batch: Key[] = [];
  let count = 0;
  for await (const item of storedItems(table, range, {})) {
    if (!matches(item)) continue;
    count++;
    if (batch.push(item) === BATCH_SIZE) await deleteBatch(table, batch.splice(0));
  }
  if (batch.length > 0) await deleteBatch(table, batch);
  return count;
}
