import * as z from "zod";
import { DAY_MS, type DateRange, instantSchema } from "../domain/calendar.ts";
import { frictionSchema } from "../domain/learning/friction.ts";
import type { RecordType } from "./item.ts";
import { KEYS } from "./keys.ts";
import { listRecords } from "./queries.ts";
import { putRecord } from "./records.ts";
import type { Table } from "./table.ts";

const KEEP_DAYS = 180;

const frictionEventSchema = z.object({ id: z.string(), at: instantSchema, friction: frictionSchema });
export type FrictionEvent = z.infer<typeof frictionEventSchema>;

const FRICTION: RecordType<FrictionEvent> = {
  name: "friction",
  schema: frictionEventSchema,
  expiresAtMs: ({ at }) => Date.parse(at) + KEEP_DAYS * DAY_MS,
};

export const putFriction = (table: Table, athleteId: string, event: FrictionEvent): Promise<void> =>
  putRecord(table, FRICTION, KEYS.friction.key(athleteId, event.at, event.id), event);

export const listFriction = (table: Table, athleteId: string, range: DateRange): Promise<FrictionEvent[]> =>
  listRecords(table, FRICTION, KEYS.friction.between(athleteId, range));
