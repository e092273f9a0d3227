import type { Sample } from "../../domain/activity/samples.ts";

/** A sample as a file has it. Positions serve only to measure distance and go no further than this module. */
export interface Point extends Omit<Sample, "atS"> {
  timeMs: number;
  lat?: number;
  lon?: number;
  /** The track starts afresh here, so the way from the previous position was not covered. */
  startsSegment?: boolean;
}

const EARTH_RADIUS_M = 6_371_000;
const RADIANS = Math.PI / 180;
/** A position that would take this speed to reach is a bad fix. */
const IMPOSSIBLE_MPS = 100;

type Fix = Point & { lat: number; lon: number };

/** Devices write 0, 0 until they have a fix. */
export const hasFix = (point: Point): point is Fix =>
  Math.abs(point.lat ?? NaN) <= 90 && Math.abs(point.lon ?? NaN) <= 180 && (point.lat !== 0 || point.lon !== 0);

function haversineM(from: Fix, to: Fix): number {
  const chord =
    Math.sin(((to.lat - from.lat) * RADIANS) / 2) ** 2 +
    Math.cos(from.lat * RADIANS) * Math.cos(to.lat * RADIANS) * Math.sin(((to.lon - from.lon) * RADIANS) / 2) ** 2;
  return 2 * EARTH_RADIUS_M * Math.asin(Math.sqrt(Math.min(1, chord)));
}

type Odometer = (point: Point) => number | undefined;

function byPositions(): Odometer {
  let last: Fix | undefined;
  let totalM = 0;
  return (point) => {
    if (point.startsSegment) last = undefined;
    if (!hasFix(point)) return undefined;
    const stepM = last ? haversineM(last, point) : 0;
    if (stepM <= IMPOSSIBLE_MPS * Math.max(1, (point.timeMs - (last?.timeMs ?? 0)) / 1000)) totalM += stepM;
    last = point;
    return totalM;
  };
}

/** A device's counter may carry on from an earlier leg, restart with each lap, or read zero for a moment. */
function byCounter(): Odometer {
  const CARRIED_OVER_M = 200;
  let lastM: number | undefined;
  let totalM = 0;
  return ({ distanceM }) => {
    if (distanceM === undefined || (distanceM === 0 && lastM)) return undefined;
    lastM ??= distanceM > CARRIED_OVER_M ? distanceM : 0;
    if (distanceM < lastM / 2) lastM = distanceM > CARRIED_OVER_M ? distanceM : 0;
    totalM += Math.max(0, distanceM - lastM);
    lastM = Math.max(lastM, distanceM);
    return totalM;
  };
}

/** Without the points that have no time. */
export function inTimeOrder(points: Point[]): Point[] {
  const isInOrder = points.every((point, i) => point.timeMs >= (points[Math.max(0, i - 1)] as Point).timeMs);
  return isInOrder ? points : points.filter((point) => !Number.isNaN(point.timeMs)).sort((a, b) => a.timeMs - b.timeMs);
}

export function samplesOf(points: readonly Point[], startMs: number): Sample[] {
  const odometer = points.some((point) => point.distanceM) ? byCounter() : byPositions();
  return points.map((point) => ({
    atS: (point.timeMs - startMs) / 1000,
    hr: point.hr,
    distanceM: odometer(point),
    speedMps: point.speedMps,
    powerW: point.powerW,
    altitudeM: point.altitudeM,
    paused: point.paused,
  }));
}
