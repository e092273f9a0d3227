import { setTimeout as sleep } from "node:timers/promises";
import { CreateTableCommand, type CreateTableCommandInput, DescribeTableCommand } from "@aws-sdk/client-dynamodb";
import { TABLE } from "../../../shared/manifest.ts";
import type { Clock } from "../../../shared/platform/clock.ts";
import type { Table } from "../../../shared/store/table.ts";
import { tableOver } from "./client.ts";
import { type Engine, engineOver } from "./engine.ts";
import type { Rows } from "./rows.ts";

export interface LocalDatabase {
  table: Table;
  engine: Engine;
  rows: Rows;
}

export function tableDefinition(name: string): CreateTableCommandInput {
  const keys = ({ partitionKey, sortKey }: { partitionKey: string; sortKey: string }) => [
    { AttributeName: partitionKey, KeyType: "HASH" as const },
    { AttributeName: sortKey, KeyType: "RANGE" as const },
  ];
  const { dueIndex } = TABLE;
  return {
    TableName: name,
    BillingMode: "PAY_PER_REQUEST",
    KeySchema: keys(TABLE),
    AttributeDefinitions: [
      { AttributeName: TABLE.partitionKey, AttributeType: "S" },
      { AttributeName: TABLE.sortKey, AttributeType: "S" },
      { AttributeName: dueIndex.partitionKey, AttributeType: "S" },
      { AttributeName: dueIndex.sortKey, AttributeType: "N" },
    ],
    GlobalSecondaryIndexes: [
      { IndexName: dueIndex.name, KeySchema: keys(dueIndex), Projection: { ProjectionType: "KEYS_ONLY" } },
    ],
  };
}

export async function openDatabase(rows: Rows, clock: Clock): Promise<LocalDatabase> {
  const engine = engineOver(rows);
  const table = tableOver(engine, clock);
  await table.client.send(new CreateTableCommand(tableDefinition(table.name)));
  // dynalite activates a new table on a timer.
  const describe = new DescribeTableCommand({ TableName: table.name });
  while ((await table.client.send(describe)).Table?.TableStatus !== "ACTIVE") await sleep(1);
  return { table, engine, rows };
}
