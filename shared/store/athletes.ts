import * as z from "zod";
import { type Athlete, athleteSchema, householdIdOf } from "../domain/athlete/athlete.ts";
import type { RecordType } from "./item.ts";
import { KEYS, SYSTEM } from "./keys.ts";
import { listRecords, type Page, pageRecords } from "./queries.ts";
import { createRecord, deleteRecord, getRecord, putRecord, updateRecord } from "./records.ts";
import type { Table } from "./table.ts";

const ATHLETE: RecordType<Athlete> = { name: "athlete", schema: athleteSchema };

/** Listings are written before the profile and removed after it, so one may point at nobody. */
const LISTING: RecordType<{ id: string }> = { name: "listing", schema: z.object({ id: z.string() }) };

export const getAthlete = (table: Table, id: string): Promise<Athlete | null> =>
  getRecord(table, ATHLETE, KEYS.profile.key(id));

const listInHousehold = (table: Table, athlete: Athlete): Promise<void> =>
  putRecord(table, LISTING, KEYS.member.key(householdIdOf(athlete), athlete.id), { id: athlete.id });

/** False when the id is taken. */
export async function insertAthlete(table: Table, athlete: Athlete): Promise<boolean> {
  const { id } = athlete;
  await Promise.all([
    putRecord(table, LISTING, KEYS.directory.key(SYSTEM, id), { id }),
    listInHousehold(table, athlete),
  ]);
  return (await createRecord(table, ATHLETE, KEYS.profile.key(id), athlete)).created;
}

export async function unlistAthlete(table: Table, id: string, householdId: string): Promise<void> {
  await deleteRecord(table, KEYS.member.key(householdId, id));
  await deleteRecord(table, KEYS.directory.key(SYSTEM, id));
}

/** Null when there is no such athlete. */
export async function updateAthlete(
  table: Table,
  id: string,
  change: (athlete: Athlete) => Athlete,
): Promise<Athlete | null> {
  return (await updateRecord(table, ATHLETE, KEYS.profile.key(id), (athlete) => athlete && change(athlete))).after;
}

async function getAthletes(table: Table, listings: { id: string }[]): Promise<Athlete[]> {
  const athletes = await Promise.all(listings.map(({ id }) => getAthlete(table, id)));
  return athletes.filter((athlete) => athlete !== null);
}

export async function listAthleteIds(table: Table): Promise<string[]> {
  return (await listRecords(table, LISTING, KEYS.directory.all(SYSTEM))).map(({ id }) => id);
}

export async function pageAthletes(table: Table, cursor: string | undefined): Promise<Page<Athlete>> {
  const { items, next } = await pageRecords(table, LISTING, KEYS.directory.all(SYSTEM), cursor);
  return { items: await getAthletes(table, items), next };
}

export async function listMemberIds(table: Table, householdId: string): Promise<string[]> {
  return (await listRecords(table, LISTING, KEYS.member.all(householdId))).map(({ id }) => id);
}

/** The other members of the athlete's household. */
export async function listHousemates(table: Table, athlete: Pick<Athlete, "id" | "household">): Promise<Athlete[]> {
  if (athlete.household === null) return [];
  const listings = await listRecords(table, LISTING, KEYS.member.all(householdIdOf(athlete)));
  const others = await getAthletes(
    table,
    listings.filter(({ id }) => id !== athlete.id),
  );
  return others.filter((other) => other.household === athlete.household);
}
