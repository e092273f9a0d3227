import { sum } from "../../domain/numbers.ts";
import type { Format, ReadOptions } from "../format.ts";
import { readXml, type XmlVisitor, xmlRootName } from "../xml.ts";
import { checkHeld } from "./limits.ts";
import type { Outing } from "./outing.ts";
import { outingsFound } from "./outings-found.ts";
import type { Point } from "./points.ts";
import { numberIn, POINT_FIELDS, statedSport, type XmlClock, xmlClock } from "./xml-values.ts";

interface TcxLap {
  startMs: number;
  /** By element name; a heart rate's `Value` goes by its parent's. */
  fields: Map<string, string>;
}

const LAP_FIELD = /^(TotalTimeSeconds|DistanceMeters|AverageHeartRateBpm|MaximumHeartRateBpm|TriggerMethod)$/;

/** A TCX activity has no totals of its own: they are its laps', summed. */
function withLaps(outing: Outing, laps: readonly TcxLap[]): Outing {
  const stated = (lap: TcxLap, name: string): number => Math.max(0, numberIn(lap.fields.get(name)) ?? 0);
  const timeS = (lap: TcxLap): number => stated(lap, "TotalTimeSeconds");
  const timerS = sum(laps.map(timeS));
  const withHr = laps.filter((lap) => stated(lap, "AverageHeartRateBpm") > 0);
  const hrS = sum(withHr.map(timeS));
  const beats = sum(withHr.map((lap) => stated(lap, "AverageHeartRateBpm") * timeS(lap)));
  return {
    ...outing,
    startMs: laps[0]?.startMs || outing.startMs,
    timerS,
    distanceM: sum(laps.map((lap) => stated(lap, "DistanceMeters"))),
    avgHr: hrS > timerS / 2 ? beats / hrS : undefined,
    maxHr: laps.reduce((max, lap) => Math.max(max, stated(lap, "MaximumHeartRateBpm")), 0),
    laps: laps.map((lap, i) => ({
      startMs: lap.startMs,
      elapsedS: ((laps[i + 1]?.startMs ?? NaN) - lap.startMs) / 1000 || timeS(lap),
      movingS: timeS(lap),
      distanceM: stated(lap, "DistanceMeters") || null,
      // Exporters write "Manual" whatever cut the lap, so only the other values tell anything.
      automatic: /^(Distance|Location)$/.test(lap.fields.get("TriggerMethod") ?? "") || undefined,
    })),
  };
}

function tcxVisitor(options: ReadOptions, clock: XmlClock, onOuting: (outing: Outing) => void) {
  const path: string[] = [];
  const planned = { course: false, workout: false };
  let outing: Outing | undefined;
  let laps: TcxLap[] = [];
  let point: Point | undefined;

  const startLap = (startMs: number): void => checkHeld(laps.push({ startMs, fields: new Map() }), options.say);
  const endActivity = (): void => {
    if (outing) onOuting(withLaps({ ...outing, offsetMin: clock.offsetMin() }, laps));
    outing = point = undefined;
  };
  const readPointField = (into: Point, name: string, text: string): void => {
    const field = name === "Speed" ? "speedMps" : POINT_FIELDS.get(name.toLowerCase());
    if (name === "Time") into.timeMs = clock.read(text);
    else if (field) into[field] = numberIn(text);
  };

  const visitor: XmlVisitor = {
    open(name, attributes) {
      path.push(name);
      if (name === "Trackpoint") point = { timeMs: NaN };
      else if (name === "Lap") startLap(clock.read(attributes.StartTime));
      else if (name === "Course") planned.course = true;
      else if (name === "Workout") planned.workout = true;
      else if (name === "Activity") {
        outing = { sport: statedSport(attributes.Sport), points: [], laps: [] };
        laps = [];
      }
    },
    text(element, text) {
      const [name = "", parent] = element === "Value" ? [path.at(-2), path.at(-3)] : [element, path.at(-2)];
      if (!outing) return;
      if (point) readPointField(point, name, text);
      else if (parent === "Lap" && LAP_FIELD.test(name)) laps.at(-1)?.fields.set(name, text);
      else if (parent === "Activity" && name === "Id") outing.startMs = clock.read(text) || undefined;
      else if (parent === "Creator" && name === "Name") outing.device = text;
    },
    close(name) {
      path.pop();
      if (name === "Activity") endActivity();
      if (name !== "Trackpoint") return;
      if (outing && point) checkHeld(outing.points.push(point), options.say);
      point = undefined;
    },
  };
  return { visitor, endActivity, planned };
}

export const tcx: Format = {
  id: "tcx",
  detect: ({ head }) => xmlRootName(head) === "TrainingCenterDatabase",
  async *read(file, options) {
    const { files } = options.say;
    const [found, clock] = [outingsFound("tcx", options), xmlClock(options)];
    const { visitor, endActivity, planned } = tcxVisitor(options, clock, found.add);
    const damage = await readXml(file, visitor);
    endActivity();
    yield* found.finish(
      planned.course ? files.course : planned.workout ? files.plannedWorkout : files.emptyRecording,
      damage,
    );
    yield* clock.remarks();
  },
};
