import { type DynamoDBDocumentClient, PutCommand, paginateScan } from "@aws-sdk/lib-dynamodb";
import { householdIdOf } from "../shared/domain/athlete/athlete.ts";
import { getAthlete } from "../shared/store/athletes.ts";
import { KEYS, type Key, type KeyFamily, splitKey } from "../shared/store/keys.ts";
import { deleteRange } from "../shared/store/queries.ts";
import type { Table } from "../shared/store/table.ts";

const isOf = (family: KeyFamily, key: Key): boolean => {
  const { pk, sk } = family.key(splitKey(key).owner);
  return key.pk === pk && key.sk.startsWith(sk);
};

/** An athlete's own items, their listings and their household's exercise table. */
async function partOf(backup: Table, athleteId: string): Promise<(key: Key) => boolean> {
  const athlete = await getAthlete(backup, athleteId);
  if (!athlete) throw new Error(`${backup.name} has no athlete ${athleteId}.`);
  const exercises = KEYS.householdExercises.key(householdIdOf(athlete));
  return ({ pk, sk }) =>
    pk === KEYS.profile.key(athleteId).pk ||
    (pk === exercises.pk && sk === exercises.sk) ||
    [KEYS.directory, KEYS.member].some((listing) => sk === listing.key("", athleteId).sk);
}

async function putUnlessPresent(client: DynamoDBDocumentClient, TableName: string, Item: Key): Promise<void> {
  await client
    .send(new PutCommand({ TableName, Item, ConditionExpression: "attribute_not_exists(pk)" }))
    .catch((error: Error) => (error.name === "ConditionalCheckFailedException" ? null : Promise.reject(error)));
}

/** Writes a restored table's items into the live one, all or one athlete's, and counts them. Safe to repeat. */
export async function copyTable(live: Table, backupName: string, athleteId?: string): Promise<number> {
  const { client, name: TableName } = live;
  const isWanted = athleteId ? await partOf({ ...live, name: backupName }, athleteId) : () => true;
  const athleteIds: string[] = [];
  async function copy(Item: Key): Promise<void> {
    if (isOf(KEYS.profile, Item)) athleteIds.push(splitKey(Item).owner);
    // Going back would lock the operator out, or take exercises away from workouts logged since.
    if (isOf(KEYS.admin, Item) || isOf(KEYS.householdExercises, Item)) await putUnlessPresent(client, TableName, Item);
    else await client.send(new PutCommand({ TableName, Item }));
  }

  let count = 0;
  for await (const { Items = [] } of paginateScan({ client, pageSize: 50 }, { TableName: backupName })) {
    const wanted = (Items as Key[]).filter(isWanted);
    await Promise.all(wanted.map(copy));
    count += wanted.length;
  }
  // Neither table's index of records fits the two together. The next log rebuilds it.
  for (const id of athleteIds) await deleteRange(live, KEYS.liftIndex.all(id));
  return count;
}
