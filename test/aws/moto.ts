import { spawn } from "node:child_process";
import { CreateTableCommand, DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { CreateBucketCommand, S3Client } from "@aws-sdk/client-s3";
import { CreateEmailIdentityCommand, SESv2Client } from "@aws-sdk/client-sesv2";
import { CreateQueueCommand, DeleteMessageCommand, ReceiveMessageCommand, SQSClient } from "@aws-sdk/client-sqs";
import { vi } from "vitest";
import { tableDefinition } from "../../cli/local/database/open.ts";
import { QUEUES } from "../../shared/manifest.ts";
import { freePort } from "../support/loopback.ts";

export const ACCOUNT = "123456789012";
export const [TABLE_NAME, BUCKET_NAME] = ["spotter", "spotter-files"];

/** moto on a loopback port, holding the table, the bucket, the queues and a verified sender. This process's clients go to it. */
export async function startMoto() {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const server = spawn(process.env.MOTO_SERVER ?? "moto_server", ["-H", "127.0.0.1", "-p", String(port)], {
    stdio: "ignore",
  });
  const missing = new Promise((_, reject) =>
    server.on("error", () => reject(new Error("moto_server is not on PATH. Install moto, or set MOTO_SERVER."))),
  );
  await Promise.race([missing, vi.waitFor(() => fetch(`${url}/moto-api/`), { timeout: 100_000, interval: 200 })]);
  process.env.AWS_ENDPOINT_URL = url;

  const sqs = new SQSClient({ useQueueUrlAsEndpoint: false });
  const queueUrl = (name: string) => `${url}/${ACCOUNT}/${name}`;
  await new DynamoDBClient().send(new CreateTableCommand(tableDefinition(TABLE_NAME)));
  await new S3Client().send(new CreateBucketCommand({ Bucket: BUCKET_NAME }));
  await new SESv2Client().send(new CreateEmailIdentityCommand({ EmailIdentity: "coach@example.com" }));
  for (const QueueName of Object.keys(QUEUES)) await sqs.send(new CreateQueueCommand({ QueueName }));

  return {
    url,
    queueUrl,
    stop: () => void server.kill(),
    /** Takes messages off a queue for good. */
    async take(name: string, count = 10) {
      const QueueUrl = queueUrl(name);
      const { Messages = [] } = await sqs.send(new ReceiveMessageCommand({ QueueUrl, MaxNumberOfMessages: count }));
      for (const { ReceiptHandle } of Messages) await sqs.send(new DeleteMessageCommand({ QueueUrl, ReceiptHandle }));
      return Messages.map(({ MessageId, Body }) => ({ messageId: MessageId!, body: Body! }));
    },
    /** The raw messages that SES has accepted. */
    async sentMail(): Promise<string[]> {
      const { ses } = await (await fetch(`${url}/moto-api/data.json`)).json();
      return (ses?.RawMessage ?? []).map((message) => message.raw_data);
    },
  };
}
