import { DynamoDBClient, type DynamoDBClientConfig } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient } from "@aws-sdk/lib-dynamodb";
import { TABLE } from "../manifest.ts";

export interface Table {
  client: DynamoDBDocumentClient;
  name: string;
  dueShards: number;
  /** Expiry is checked in code: DynamoDB's TTL is days late, and the embedded database has none. */
  nowMs(): number;
}

export function openTable(name: string, nowMs: () => number, config: DynamoDBClientConfig): Table {
  const client = DynamoDBDocumentClient.from(new DynamoDBClient(config), {
    marshallOptions: { removeUndefinedValues: true },
  });
  return { client, name, nowMs, dueShards: TABLE.dueIndex.shards };
}
