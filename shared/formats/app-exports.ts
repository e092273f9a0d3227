import { appleHealth } from "./apple/apple-health.ts";
import { healthAutoExport, healthAutoExportCsv } from "./apple/health-auto-export.ts";
import type { Format } from "./format.ts";
import { eliteHrv } from "./hrv/elite-hrv.ts";
import { fitbit, fitbitDetails } from "./hrv/fitbit.ts";
import { garmin } from "./hrv/garmin.ts";
import { hrv4training } from "./hrv/hrv4training.ts";
import { intervalsIcu } from "./hrv/intervals-icu.ts";
import { oura } from "./hrv/oura.ts";
import { plainHrv } from "./hrv/plain.ts";
import { polar } from "./hrv/polar.ts";
import { whoop } from "./hrv/whoop.ts";
import { coachClaw } from "./lifting/coach-claw.ts";
import { fitNotes } from "./lifting/fitnotes.ts";
import { hevy } from "./lifting/hevy.ts";
import { liftLog } from "./lifting/lift-log.ts";
import { strong } from "./lifting/strong.ts";
import { stravaActivities } from "./strava-export/activities.ts";
import { unknownLayout } from "./table/unknown-layout.ts";

/** The first that recognises a file reads it, so the plain HRV table, which many of them resemble, comes last. */
export const APP_EXPORT_FORMATS: readonly Format[] = [
  liftLog,
  appleHealth,
  healthAutoExport,
  stravaActivities,
  hevy,
  fitNotes,
  strong,
  coachClaw,
  whoop,
  oura,
  garmin,
  fitbit,
  fitbitDetails,
  polar,
  hrv4training,
  eliteHrv,
  intervalsIcu,
  healthAutoExportCsv,
  unknownLayout,
  plainHrv,
];
