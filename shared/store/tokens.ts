import * as z from "zod";
import { tokenScopeSchema } from "../domain/athlete/scope.ts";
import { instantSchema } from "../domain/calendar.ts";
import type { RecordType } from "./item.ts";
import { KEYS, SYSTEM } from "./keys.ts";
import { listRecords } from "./queries.ts";
import { deleteRecord, getRecord, putRecord } from "./records.ts";
import type { Table } from "./table.ts";

export const tokenInfoSchema = z.object({
  id: z.string(),
  name: z.string(),
  scope: tokenScopeSchema,
  createdAt: instantSchema,
});
export type TokenInfo = z.infer<typeof tokenInfoSchema>;

const tokenSchema = tokenInfoSchema.extend({ hash: z.string() });
export type StoredToken = z.infer<typeof tokenSchema>;

const TOKEN: RecordType<StoredToken> = { name: "token", schema: tokenSchema };
const ADMIN: RecordType<{ hash: string }> = { name: "admin", schema: z.object({ hash: z.string() }) };

export const getToken = (table: Table, athleteId: string, id: string): Promise<StoredToken | null> =>
  getRecord(table, TOKEN, KEYS.token.key(athleteId, id));

export const putToken = (table: Table, athleteId: string, token: StoredToken): Promise<void> =>
  putRecord(table, TOKEN, KEYS.token.key(athleteId, token.id), token);

export const deleteToken = (table: Table, athleteId: string, id: string): Promise<void> =>
  deleteRecord(table, KEYS.token.key(athleteId, id));

export const listTokens = (table: Table, athleteId: string): Promise<StoredToken[]> =>
  listRecords(table, TOKEN, KEYS.token.all(athleteId));

export const getAdminTokenHash = async (table: Table): Promise<string | null> =>
  (await getRecord(table, ADMIN, KEYS.admin.key(SYSTEM)))?.hash ?? null;

export const putAdminTokenHash = (table: Table, hash: string): Promise<void> =>
  putRecord(table, ADMIN, KEYS.admin.key(SYSTEM), { hash });
