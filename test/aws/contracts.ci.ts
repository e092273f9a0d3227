import { DescribeTableCommand, DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { CreateSecretCommand, SecretsManagerClient } from "@aws-sdk/client-secrets-manager";
import { afterAll, expect, test } from "vitest";
import { awsDeps } from "../../functions/deps.ts";
import { finishDeployment } from "../../infra/finish-deployment.ts";
import { authenticate } from "../../shared/services/athletes/tokens.ts";
import { blobsContract, mailContract, queueContract, storeContract } from "../contract/contracts.ts";
import { BUCKET_NAME, startMoto, TABLE_NAME } from "./moto.ts";

const moto = await startMoto();
afterAll(moto.stop);

const { ARN } = await new SecretsManagerClient().send(
  new CreateSecretCommand({ Name: "strava", SecretString: "random" }),
);
const deps = awsDeps({
  SPOTTER_PUBLIC_URL: "https://coach.example.com",
  SPOTTER_TABLE: TABLE_NAME,
  SPOTTER_BUCKET: BUCKET_NAME,
  SPOTTER_QUEUE_COACH: moto.queueUrl("coach"),
  SPOTTER_STRAVA_SECRET_ARN: ARN,
});

storeContract(() => deps.table);
blobsContract(() => deps.blobs);
mailContract(() => ({ mail: deps.mail, sent: moto.sentMail }));
queueContract(() => {
  const bodies: string[] = [];
  async function received() {
    bodies.push(...(await moto.take("coach")).map(({ body }) => body));
    return bodies;
  }
  return { queue: deps.queue, received };
});

test("a presigned form's policy carries the size limit", async () => {
  const { fields } = await deps.blobs.uploadForm("incoming/a/b", { maxBytes: 1000, validS: 60 });
  expect(JSON.parse(atob(fields.Policy)).conditions).toEqual(
    expect.arrayContaining([["content-length-range", 0, 1000], { key: "incoming/a/b" }]),
  );
});

test("finishing a deployment stores Strava's secret and shows an admin token once", async () => {
  const outputs = {
    Url: "https://coach.example.com",
    Region: "us-east-1",
    TableName: TABLE_NAME,
    StravaSecretArn: ARN,
  };
  const finish = async (more = {}) => (await finishDeployment(outputs, { newAdminToken: false, ...more })).join("\n");
  const tokenIn = (text: string) => /spt-admin\.\S+/.exec(text)?.[0] ?? "";

  const first = await finish({ stravaClientSecret: "real", mailFrom: "new@example.org" });
  expect(first).toContain("Amazon SES sent to new@example.org");
  expect(await deps.secrets.get("stravaClientSecret")).toBe("real");
  expect(tokenIn(await finish())).toBe("");
  const { Table } = await new DynamoDBClient().send(new DescribeTableCommand({ TableName: TABLE_NAME }));
  expect(Table?.DeletionProtectionEnabled).toBe(true);
  expect(await authenticate(deps, tokenIn(first))).toEqual({ role: "admin" });
  expect(await authenticate(deps, tokenIn(await finish({ newAdminToken: true })))).toEqual({ role: "admin" });
  expect(await authenticate(deps, tokenIn(first))).toBeNull();
});
