import { DescribeTableCommand, DynamoDBClient, UpdateTableCommand } from "@aws-sdk/client-dynamodb";
import { PutSecretValueCommand, SecretsManagerClient } from "@aws-sdk/client-secrets-manager";
import {
  CreateEmailIdentityCommand,
  DeleteEmailIdentityCommand,
  GetEmailIdentityCommand,
  NotFoundException,
  SESv2Client,
} from "@aws-sdk/client-sesv2";
import * as z from "zod";
import { setAdminToken } from "../shared/services/athletes/tokens.ts";
import { openTable } from "../shared/store/table.ts";
import { getAdminTokenHash } from "../shared/store/tokens.ts";

export const outputsSchema = z.object({
  Url: z.string(),
  Region: z.string(),
  TableName: z.string(),
  StravaSecretArn: z.string().optional(),
  ModelKeyArn: z.string().optional(),
  DomainTarget: z.string().optional(),
});
export type StackOutputs = z.infer<typeof outputsSchema>;

export interface Finishing {
  mailFrom?: string;
  stravaClientSecret?: string;
  modelKey?: string;
  newAdminToken: boolean;
}

/** Asks SES to verify the sender, unless it or its domain is verified or on the way. Gives what is left to do. */
async function verifySender(region: string, address: string): Promise<string[]> {
  const ses = new SESv2Client({ region });
  const domain = address.slice(address.indexOf("@") + 1);
  const [ofAddress, ofDomain] = await Promise.all(
    [address, domain].map((EmailIdentity) =>
      ses
        .send(new GetEmailIdentityCommand({ EmailIdentity }))
        .catch((error: unknown) => (error instanceof NotFoundException ? null : Promise.reject(error))),
    ),
  );
  if (ofAddress?.VerifiedForSendingStatus || ofDomain?.VerifiedForSendingStatus) return [];
  if (ofDomain && !ofAddress)
    return [`No email goes out until Amazon SES has verified ${domain}. Check its DNS records.`];
  // The link lasts a day, and only a new identity gets a new one.
  const hasLapsed = ofAddress?.VerificationStatus === "FAILED";
  if (hasLapsed) await ses.send(new DeleteEmailIdentityCommand({ EmailIdentity: address }));
  if (hasLapsed || !ofAddress) await ses.send(new CreateEmailIdentityCommand({ EmailIdentity: address }));
  return [`No email goes out until you open the link that Amazon SES sent to ${address}.`];
}

async function protectTable(region: string, TableName: string): Promise<void> {
  const client = new DynamoDBClient({ region });
  const { Table } = await client.send(new DescribeTableCommand({ TableName }));
  if (!Table?.DeletionProtectionEnabled)
    await client.send(new UpdateTableCommand({ TableName, DeletionProtectionEnabled: true }));
}

/** What a template must not hold or cannot do. Safe to repeat; it gives the lines to show the operator. */
export async function finishDeployment(outputs: StackOutputs, finishing: Finishing): Promise<string[]> {
  const { Url, Region: region, StravaSecretArn, ModelKeyArn, DomainTarget } = outputs;
  const store = (SecretId: string, SecretString: string): Promise<unknown> =>
    new SecretsManagerClient({ region }).send(new PutSecretValueCommand({ SecretId, SecretString }));
  await protectTable(region, outputs.TableName);
  const lines = [`Spotter is at ${Url}`];
  if (DomainTarget) lines.push(`Point the domain at ${DomainTarget} with a CNAME record.`);

  if (StravaSecretArn && finishing.stravaClientSecret) {
    await store(StravaSecretArn, finishing.stravaClientSecret);
    lines.push("Strava's client secret is stored. Next: spotter strava subscribe");
  } else if (StravaSecretArn) {
    lines.push("STRAVA_CLIENT_SECRET is not set, so the stored one was left. A first deployment with Strava needs it.");
  }
  if (ModelKeyArn && finishing.modelKey) await store(ModelKeyArn, finishing.modelKey);
  else if (ModelKeyArn) lines.push("SPOTTER_MODEL_KEY is not set, so the stored key was left.");
  if (finishing.mailFrom) lines.push(...(await verifySender(region, finishing.mailFrom)));

  // Last, so that no later failure can keep a new token from being shown.
  const table = openTable(outputs.TableName, Date.now, { region });
  if (finishing.newAdminToken || (await getAdminTokenHash(table)) === null) {
    lines.push(`Admin token, shown only now: ${await setAdminToken({ table })}`);
  }
  return lines;
}
