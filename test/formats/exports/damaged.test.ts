import fc from "fast-check";
import { expect, it } from "vitest";
import * as z from "zod";
import { recordingSchema } from "../../../shared/domain/activity/recording.ts";
import { hrvReadingSchema } from "../../../shared/domain/hrv/reading.ts";
import { exerciseEntrySchema, workoutSchema } from "../../../shared/domain/lifting/workout.ts";
import { UnreadableFile } from "../../../shared/formats/format.ts";
import { read } from "./read.ts";
import {
  apple,
  coachClaw,
  fitNotes,
  healthAutoExport,
  hevy,
  liftLog,
  lines,
  strava,
  strong,
  whoop,
} from "./samples.ts";

const SAMPLES = {
  apple,
  coachClaw,
  fitNotes,
  healthAutoExport,
  hevy,
  liftLog,
  strava,
  strong,
  whoop,
  plain: lines("date;hrv_ms", "13.04.2026;52,5", "14 Apr 2026;48", "46127;50"),
  jsonLines: lines('{"date":"2026-04-13","hrv_ms":52.5}', '{"date":"2026-04-14","hrv_ms":"48"}'),
  garmin: lines("Date,Overnight HRV,Baseline,7d Avg", "Feb 28,42ms,35ms - 51ms,34ms"),
  hrv4training: lines("date, time,rMSSD,HRV4T_Recovery_Points", "2026-13-04,07:39,52.5,8"),
  oura: lines("average_hrv;day;total_sleep_duration;type", "52.5;2026-04-13;25000;long_sleep"),
  fitbit: lines("timestamp,rmssd,nremhr,entropy", "2026-04-13T00:00:00,52.5,60,2"),
  polar: '[{"night":"2026-04-13","meanNightlyRecoveryRmssd":52},{"night":"2026-04-14"}]',
  eliteHrv: lines("Date,Type,HRV,lnRmssd,Rmssd", "2026-04-13,readiness,60,3.9,52.5"),
  intervalsIcu: lines("date,ctl,hrv,hrvSDNN", "2026-04-13,40,52.5,61"),
  healthAutoExportCsv: lines("Date/Time,Heart Rate Variability (ms)", "2026-04-13 00:00:00,52.5"),
};

const storable = z.object({
  readings: z.array(hrvReadingSchema),
  recordings: z.array(recordingSchema.omit({ id: true, uploads: true }).partial({ date: true })),
  workouts: z.array(
    workoutSchema.omit({ id: true }).extend({ exercises: z.array(exerciseEntrySchema.omit({ exerciseId: true })) }),
  ),
});

const insertion = fc.oneof(
  fc.uint8Array({ maxLength: 3 }),
  fc.constantFrom('"', ",", ";", "\n", "-", ".", "9", "0", "e999", "99999999999", "{", "]", "<", "null", "\0"),
);
const edit = fc.record({ at: fc.nat(), remove: fc.nat(4), insertion });

function damage(sample, edits, cutAt) {
  const altered = edits.reduce((bytes, { at, remove, insertion }) => {
    const start = at % (bytes.length + 1);
    return Buffer.concat([bytes.subarray(0, start), Buffer.from(insertion), bytes.subarray(start + remove)]);
  }, Buffer.from(sample));
  return cutAt === null ? altered : altered.subarray(0, cutAt % (altered.length + 1));
}

it.each(Object.entries(SAMPLES))(
  "a damaged %s file gives facts that can be stored, or a refusal",
  async (_, sample) => {
    expect((await read(sample)).format).toBeDefined();
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { maxLength: 4 }), fc.option(fc.nat(), { freq: 2 }), async (edits, cutAt) => {
        const result = await read(damage(sample, edits, cutAt)).catch((error) => error);
        if (result instanceof Error) expect(result).toBeInstanceOf(UnreadableFile);
        else expect(storable.safeParse(result).error).toBeUndefined();
      }),
    );
  },
);
