import { DAY_MS } from "../domain/calendar.ts";
import { FRICTION_KEEP_DAYS, type FrictionEvent, frictionEventSchema } from "../domain/learning/friction.ts";
import { sortBy } from "../domain/lists.ts";
import { type RecordType, valueIn } from "./item.ts";
import { KEYS } from "./keys.ts";
import { deleteRange, listRecords } from "./queries.ts";
import { createRecord } from "./records.ts";
import type { Table } from "./table.ts";

/** Feedback is the athlete's own message, and is kept for good. */
export const FRICTION: RecordType<FrictionEvent> = {
  name: "friction",
  schema: frictionEventSchema,
  expiresAtMs: ({ at, friction }) =>
    friction.kind === "feedback" ? undefined : Date.parse(at) + FRICTION_KEEP_DAYS * DAY_MS,
};

/** The first event under an id stays, so a repeated step counts once. */
export async function addFriction(table: Table, athleteId: string, event: FrictionEvent): Promise<void> {
  await createRecord(table, FRICTION, KEYS.friction.key(athleteId, event.id), event);
}

/** Oldest first. */
export async function listFriction(table: Table, athleteId: string): Promise<FrictionEvent[]> {
  return sortBy(await listRecords(table, FRICTION, KEYS.friction.all(athleteId)), ({ at }) => at);
}

export async function deleteFriction(
  table: Table,
  athleteId: string,
  matches: (event: FrictionEvent) => boolean,
): Promise<void> {
  await deleteRange(table, KEYS.friction.all(athleteId), (item) => matches(valueIn(FRICTION, item)));
}
