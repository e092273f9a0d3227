import { DAY_MS, type DateRange } from "../domain/calendar.ts";
import { type Delivery, deliverySchema } from "../domain/delivery/delivery.ts";
import type { RecordType } from "./item.ts";
import { KEYS } from "./keys.ts";
import { type Page, pageRecords } from "./queries.ts";
import { createRecord, getRecord, updateRecord } from "./records.ts";
import type { Table } from "./table.ts";

const KEEP_DAYS = 90;

/** An id begins with the athlete's date, so a span of dates is a range of keys. */
export const DELIVERY: RecordType<Delivery> = {
  name: "delivery",
  schema: deliverySchema,
  expiresAtMs: ({ createdAt }) => Date.parse(createdAt) + KEEP_DAYS * DAY_MS,
};

export const getDelivery = (table: Table, athleteId: string, id: string): Promise<Delivery | null> =>
  getRecord(table, DELIVERY, KEYS.delivery.key(athleteId, id));

/** Gives whichever is stored. */
export const createDelivery = async (table: Table, athleteId: string, delivery: Delivery): Promise<Delivery> =>
  (await createRecord(table, DELIVERY, KEYS.delivery.key(athleteId, delivery.id), delivery)).value;

/** Writes nothing for an athlete who was erased meanwhile. */
export async function replaceDelivery(table: Table, athleteId: string, delivery: Delivery): Promise<void> {
  await updateRecord(table, DELIVERY, KEYS.delivery.key(athleteId, delivery.id), (stored) => stored && delivery);
}

export const pageDeliveries = (
  table: Table,
  athleteId: string,
  range: DateRange,
  cursor: string | undefined,
): Promise<Page<Delivery>> => pageRecords(table, DELIVERY, KEYS.delivery.between(athleteId, range), cursor);
