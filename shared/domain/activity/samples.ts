import type { Sport } from "./recording.ts";

/** One point of a recording. It has no position: tracks stay in the original file. */
export interface Sample {
  /** Seconds since the start, pauses included. */
  atS: number;
  hr?: number;
  /** From the start. */
  distanceM?: number;
  speedMps?: number;
  powerW?: number;
  altitudeM?: number;
  /** The time since the previous sample was a pause. */
  paused?: boolean;
}

export interface Lap {
  startS: number;
  elapsedS: number;
  movingS: number;
  distanceM: number | null;
  /** Cut by the device at a distance or time; undefined where the source does not say. */
  automatic?: boolean;
}

/** What analysis needs, whether it came from a file or from Strava's streams. */
export interface Trace {
  sport: Sport;
  samples: readonly Sample[];
  laps: readonly Lap[];
  distanceM: number | null;
  ascentM: number | null;
}
