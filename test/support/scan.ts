import { ScanCommand } from "@aws-sdk/lib-dynamodb";
import type { Table } from "../../shared/store/table.ts";

/** Every item in the table, as stored. The product itself never scans. */
export async function scan({ client, name }: Table) {
  const items = [];
  let ExclusiveStartKey: Record<string, unknown> | undefined;
  do {
    const page = await client.send(new ScanCommand({ TableName: name, ExclusiveStartKey }));
    items.push(...page.Items);
    ExclusiveStartKey = page.LastEvaluatedKey;
  } while (ExclusiveStartKey);
  return items;
}
