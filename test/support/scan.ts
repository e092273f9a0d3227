import { paginateScan } from "@aws-sdk/lib-dynamodb";
import type { Table } from "../../shared/store/table.ts";

/** Every item in the table, as stored. The product itself never scans. */
export async function scan({ client, name }: Table) {
  const items = [];
  for await (const { Items = [] } of paginateScan({ client }, { TableName: name })) items.push(...Items);
  return items;
}
