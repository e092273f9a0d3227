import { type DynamoDBDocumentClient, PutCommand, paginateScan } from "@aws-sdk/lib-dynamodb";
import { KEYS } from "../shared/store/keys.ts";

/** Writes a restored table's items into the live one, all or one athlete's, and counts them. Safe to repeat. */
export async function copyTable(
  client: DynamoDBDocumentClient,
  from: string,
  to: string,
  athleteId?: string,
): Promise<number> {
  const isWanted = (pk: string, sk: string): boolean =>
    athleteId === undefined ||
    pk === KEYS.profile.key(athleteId).pk ||
    [KEYS.directory, KEYS.member].some((listing) => sk === listing.key("", athleteId).sk);
  let count = 0;
  for await (const { Items = [] } of paginateScan({ client, pageSize: 50 }, { TableName: from })) {
    const wanted = Items.filter(({ pk, sk }) => isWanted(pk, sk));
    await Promise.all(wanted.map((Item) => client.send(new PutCommand({ TableName: to, Item }))));
    count += wanted.length;
  }
  return count;
}
