import { sortBy } from "../../../domain/lists.ts";
import { inTimeOrder, type Point } from "../points.ts";
import { type FitPart, finite, type Message, timeAt, wordAt } from "./decode.ts";
import { applyBeats } from "./strap.ts";

/** Old watches pack speed into the low 12 bits, in cm/s. All ones means none. */
function packedSpeedMps(packed: unknown): number | undefined {
  if (!Array.isArray(packed)) return undefined;
  const cmPerS = Number(packed[0] ?? 0xff) | ((Number(packed[1] ?? 0xff) & 0xf) << 8);
  return cmPerS === 0xfff ? undefined : cmPerS / 100;
}

// This runs for every second of a workout, so it names each field directly.
const pointOf = (record: Message): Point => ({
  timeMs: record.timestamp instanceof Date ? record.timestamp.getTime() : NaN,
  lat: finite(record.position_lat),
  lon: finite(record.position_long),
  hr: finite(record.heart_rate),
  distanceM: finite(record.distance),
  speedMps: finite(record.enhanced_speed) ?? finite(record.speed) ?? packedSpeedMps(record.compressed_speed_distance),
  powerW: finite(record.power),
  altitudeM: finite(record.enhanced_altitude) ?? finite(record.altitude),
  paused: false,
});

/** From each stop of the timer to its next start. A stop that nothing follows may be a lost start, so it is no pause. */
function pausesOf(events: readonly Message[]): { fromMs: number; toMs: number }[] {
  const timer = events.filter((event) => event.event === "timer" && timeAt(event, "timestamp"));
  const pauses = [];
  let fromMs: number | undefined;
  for (const event of sortBy(timer, (each) => timeAt(each, "timestamp") ?? 0)) {
    const [type, atMs = 0] = [wordAt(event, "event_type"), timeAt(event, "timestamp")];
    if (type?.startsWith("stop")) fromMs ??= atMs;
    if (type !== "start") continue;
    if (fromMs !== undefined && atMs > fromMs) pauses.push({ fromMs, toMs: atMs });
    fromMs = undefined;
  }
  return pauses;
}

function markPauses(points: readonly Point[], events: readonly Message[]): void {
  const pauses = pausesOf(events);
  if (pauses.length === 0) return;
  let [next, previousMs] = [0, -Infinity];
  for (const point of points) {
    while ((pauses[next]?.toMs ?? Infinity) <= previousMs) next++;
    point.paused = (pauses[next]?.fromMs ?? Infinity) < point.timeMs;
    previousMs = point.timeMs;
  }
}

export function pointsOf(part: FitPart, beats: readonly Point[]): Point[] {
  const records = part.messages("record");
  // A file with no session broke off, most likely in the middle of its last record.
  const whole = part.messages("session").length > 0 ? records : records.slice(0, -1);
  const points = inTimeOrder(whole.map(pointOf));
  if (beats.length > 0) applyBeats(points, beats);
  markPauses(points, part.messages("event"));
  return points;
}
