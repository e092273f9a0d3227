import * as z from "zod";
import type { Athlete } from "../../domain/athlete/athlete.ts";
import { dateSchema, type LocalDate, localDateAt } from "../../domain/calendar.ts";
import { actorOf } from "../../domain/conversation/rights.ts";
import { HRV_LIMITS_MS, type HrvReading, hrvMetricSchema, onePerDayAndMetric } from "../../domain/hrv/reading.ts";
import { messagesFor } from "../../messages/catalogue.ts";
import { getTypedHrv, listHrvFacts, listHrvReadings, saveHrvReading } from "../../store/hrv.ts";
import { KEYS } from "../../store/keys.ts";
import type { Page } from "../../store/queries.ts";
import { refuseChanges } from "../changes/rights.ts";
import { commitOwnEdit } from "../conversation/commit.ts";
import type { Speaking } from "../conversation/turn.ts";
import type { CoreDeps, Deps } from "../deps.ts";
import { numeric } from "../input.ts";
import { notFound } from "../refusal.ts";
import { noteHrvArrived } from "../schedule/sync.ts";
import { refuseFutureDate, todayOf } from "../today.ts";
import { type ListQuery, pageByDate } from "./pages.ts";

export const typedHrvSchema = z.object({
  date: dateSchema.optional(),
  hrvMs: numeric(z.number().min(HRV_LIMITS_MS.min).max(HRV_LIMITS_MS.max)),
  metric: hrvMetricSchema.default("rmssd"),
  source: z
    .string()
    .regex(/^[a-z0-9_-]{1,40}$/, "identifier")
    .default("manual"),
});

/** Stores a reading, typed or from an upload. */
export async function saveHrv(
  deps: CoreDeps,
  athlete: Athlete,
  reading: HrvReading,
  uploadId: string | null,
): Promise<{ isNew: boolean }> {
  const saved = await saveHrvReading(deps.table, athlete.id, reading, uploadId);
  if (reading.date === todayOf(deps, athlete)) await noteHrvArrived(deps, athlete);
  return saved;
}

export const pageHrv = (deps: Deps, athlete: Athlete, query: ListQuery): Promise<Page<HrvReading>> =>
  pageByDate(deps, { family: KEYS.hrv, athleteId: athlete.id }, query, async (range) =>
    onePerDayAndMetric(await listHrvReadings(deps.table, athlete.id, range)),
  );

export async function saveTypedHrv(
  deps: Deps,
  { speaker: athlete, scope, saidAtMs = Infinity }: Speaking,
  typed: z.infer<typeof typedHrvSchema>,
): Promise<HrvReading & { reply: string }> {
  const nowMs = deps.clock.nowMs();
  const reading = { ...typed, date: typed.date ?? localDateAt(Math.min(saidAtMs, nowMs), athlete.timezone) };
  refuseFutureDate(todayOf(deps, athlete), reading.date);
  const { hrvMs: after, ...place } = reading;
  const change = { kind: "hrv", ...place, before: await getTypedHrv(deps.table, athlete.id, place), after } as const;
  refuseChanges(actorOf(athlete, scope, nowMs), [change]);
  await saveHrv(deps, athlete, reading, null);
  return { ...reading, reply: messagesFor(athlete.language).account.hrvSaved(reading.hrvMs, reading.date) };
}

export async function deleteHrv(deps: Deps, athlete: Athlete, date: LocalDate): Promise<{ reply: string }> {
  const before = await listHrvFacts(deps.table, athlete.id, date);
  if (before.length === 0) throw notFound();
  await commitOwnEdit(deps, athlete, [{ kind: "hrvDay", date, before, after: [] }]);
  return { reply: messagesFor(athlete.language).account.hrvDeleted(date) };
}
