// The least that a function of this kind can be: hono, zod and one GetItem.
import { DynamoDBClient, GetItemCommand } from "@aws-sdk/client-dynamodb";
import { Hono } from "hono";
import { handle } from "hono/aws-lambda";
import * as z from "zod";

const client = new DynamoDBClient();
const bodySchema = z.object({ text: z.string() });

export const handler = handle(
  new Hono().post("/v1/log", async (c) => {
    const { text } = bodySchema.parse(await c.req.json());
    const Key = { pk: { S: "baseline" }, sk: { S: text } };
    return c.json(await client.send(new GetItemCommand({ TableName: process.env.SPOTTER_TABLE, Key })));
  }),
);
