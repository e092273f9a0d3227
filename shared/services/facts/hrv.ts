import type { Athlete } from "../../domain/athlete/athlete.ts";
import { type HrvReading, onePerDayAndMetric } from "../../domain/hrv/reading.ts";
import { listHrvReadings, saveHrvReading } from "../../store/hrv.ts";
import { KEYS } from "../../store/keys.ts";
import type { Page } from "../../store/queries.ts";
import type { Deps } from "../deps.ts";
import { noteHrvArrived } from "../schedule/sync.ts";
import { todayOf } from "../today.ts";
import { type ListQuery, pageByDate } from "./pages.ts";

/** Stores a reading, typed or from an upload. */
export async function saveHrv(
  deps: Deps,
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
