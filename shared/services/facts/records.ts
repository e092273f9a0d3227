import type { Athlete } from "../../domain/athlete/athlete.ts";
import { ALL_TIME, type DateRange } from "../../domain/calendar.ts";
import { isNewIn, latelyBefore, mayHoldRecord, type RunningRecord, recordsIn } from "../../domain/running/bests.ts";
import { type Effort, effortsIn } from "../../domain/running/efforts.ts";
import type { CoreDeps } from "../deps.ts";
import { readDays } from "./training.ts";

/** The running records set in a span, or by those of its efforts that `isNew` picks. */
export async function readRunningRecords(
  deps: CoreDeps,
  athlete: Athlete,
  range: DateRange,
  isNew: (effort: Effort) => boolean = isNewIn(range),
): Promise<RunningRecord[]> {
  if (!mayHoldRecord(effortsIn(await readDays(deps, athlete, latelyBefore(range))), isNew)) return [];
  return recordsIn(effortsIn(await readDays(deps, athlete, { ...ALL_TIME, to: range.to })), isNew);
}
