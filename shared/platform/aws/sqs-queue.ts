import { SendMessageBatchCommand, SQSClient } from "@aws-sdk/client-sqs";
import type { QueueName } from "../../manifest.ts";
import type { Queue } from "../queue.ts";
import { clientConfig } from "./client-config.ts";

const BATCH_SIZE = 10;
const PARALLEL_BATCHES = 20;
const MAX_BATCH_ATTEMPTS = 3;

const chunked = <T>(items: readonly T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));

export function sqsQueue(urlOf: (queue: QueueName) => string): Queue {
  const client = new SQSClient({ ...clientConfig(), useQueueUrlAsEndpoint: false });

  async function sendBatch(queue: QueueName, bodies: string[], delayS: number): Promise<void> {
    let entries = bodies.map((body, i) => ({ Id: String(i), MessageBody: body, DelaySeconds: delayS }));
    for (let attempt = 1; attempt <= MAX_BATCH_ATTEMPTS; attempt++) {
      const { Failed = [] } = await client.send(
        new SendMessageBatchCommand({ QueueUrl: urlOf(queue), Entries: entries }),
      );
      entries = entries.filter((entry) => Failed.some(({ Id }) => Id === entry.Id));
      if (entries.length === 0) return;
    }
    throw new Error("SQS kept refusing part of a batch.");
  }

  return {
    async send(queue, bodies, delayS = 0) {
      for (const batches of chunked(chunked(bodies, BATCH_SIZE), PARALLEL_BATCHES)) {
        await Promise.all(batches.map((batch) => sendBatch(queue, batch, delayS)));
      }
    },
  };
}
