import * as z from "zod";
import { DAY_MS } from "../domain/calendar.ts";
import type { RecordType } from "./item.ts";
import { KEYS } from "./keys.ts";
import { updateRecord } from "./records.ts";
import type { Table } from "./table.ts";

const ALLOWANCE: RecordType<{ id: string; atMs: number }[]> = {
  name: "allowance",
  schema: z.array(z.object({ id: z.string(), atMs: z.number() })),
  expiresAtMs: (uses) => Math.max(...uses.map(({ atMs }) => atMs)) + DAY_MS,
};

/** Counts a use unless the last 24 hours had `perDay` already. A repeat under the same id counts once. */
export async function spendAllowance(
  table: Table,
  athleteId: string,
  { name, perDay }: { name: string; perDay: number },
  id: string,
): Promise<boolean> {
  const atMs = table.nowMs();
  const { after } = await updateRecord(table, ALLOWANCE, KEYS.request.key(athleteId, "ALLOWANCE", name), (uses) => {
    const recent = uses?.filter((use) => use.atMs > atMs - DAY_MS) ?? [];
    return recent.length >= perDay || recent.some((use) => use.id === id) ? uses : [...recent, { id, atMs }];
  });
  return after?.some((use) => use.id === id) ?? false;
}
