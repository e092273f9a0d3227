import { buffer } from "node:stream/consumers";
import { FitBaseType, FitEncoder } from "fit-file-parser";
import yazl from "yazl";
import { traceOf } from "./traces.ts";

export const START = "2026-04-20T07:00:00Z";

/** An even run at 3 m/s whose heart rate steps up by `driftBpm` halfway. */
export const evenRun = (minutes = 30, driftBpm = 0, everyS = 5) =>
  traceOf(
    [135, 135 + driftBpm].map((hr) => ({ s: minutes * 30, mps: 3, hr })),
    { everyS },
  );

const timeAt = (start, atS) => new Date(Date.parse(start) + atS * 1000);
const latitudeOf = (sample) => 50 + sample.distanceM / 111_195;

export function tcxOf({ samples }, { start = START, sport = "Running" } = {}) {
  const points = samples.map(
    ({ atS, distanceM, hr }) =>
      `<Trackpoint><Time>${timeAt(start, atS).toISOString()}</Time><DistanceMeters>${distanceM}</DistanceMeters><HeartRateBpm><Value>${hr}</Value></HeartRateBpm></Trackpoint>`,
  );
  const { atS, distanceM } = samples.at(-1);
  return `<?xml version="1.0" encoding="UTF-8"?>
<TrainingCenterDatabase><Activities><Activity Sport="${sport}"><Id>${start}</Id>
<Lap StartTime="${start}"><TotalTimeSeconds>${atS}</TotalTimeSeconds><DistanceMeters>${distanceM}</DistanceMeters><Track>
${points.join("\n")}
</Track></Lap></Activity></Activities></TrainingCenterDatabase>`;
}

export function gpxOf({ samples }, { start = START, about = "", creator = "test" } = {}) {
  const points = samples.map(
    (sample) =>
      `<trkpt lat="${latitudeOf(sample)}" lon="8.5"><ele>${sample.altitudeM}</ele><time>${timeAt(start, sample.atS).toISOString()}</time><extensions><ns3:hr>${sample.hr}</ns3:hr></extensions></trkpt>`,
  );
  return `<gpx creator="${creator}"><trk>${about}<trkseg>\n${points.join("\n")}\n</trkseg></trk></gpx>`;
}

const field = (baseType, size) => (number, value) =>
  value === undefined ? [] : [{ number, size, baseType, value: Math.round(value) }];
export const [u8, u16, u32, s32, word] = [
  field(FitBaseType.Uint8, 1),
  field(FitBaseType.Uint16, 2),
  field(FitBaseType.Uint32, 4),
  field(FitBaseType.Sint32, 4),
  field(FitBaseType.Enum, 1),
];
export const fitTime = (start, atS = 0) => FitEncoder.toFitTimestamp(timeAt(start, atS));

/** A FIT file from `[messageNumber, ...fields]`. */
export function fitFrom(messages) {
  const encoder = new FitEncoder();
  for (const [number, ...fields] of messages) encoder.writeMessage(number, fields.flat());
  return Buffer.from(encoder.close());
}

/** Sports are FIT's numbers: 1 running, 2 cycling, 3 transition, 5 swimming, 10 training. */
export function fitOf({ samples }, { start = START, type = 4, sessions = [{ sport: 1 }], extra = [] } = {}) {
  const semicircles = (degrees) => (degrees * 2 ** 31) / 180;
  const record = (sample) => [
    20,
    u32(253, fitTime(start, sample.atS)),
    s32(0, semicircles(latitudeOf(sample))),
    s32(1, semicircles(8.5)),
    u32(5, sample.distanceM * 100),
    u16(2, (sample.altitudeM + 500) * 5),
    u8(3, sample.hr ?? 0xff),
  ];
  const session = ({ fromS = 0, toS = samples.at(-1).atS, timerS = toS - fromS, sport, subSport, rpe }) => [
    18,
    u32(2, fitTime(start, fromS)),
    u32(7, (toS - fromS) * 1000),
    u32(8, timerS * 1000),
    word(5, sport),
    word(6, subSport),
    u8(193, rpe && rpe * 10),
  ];
  return fitFrom([[0, word(0, type), u16(1, 1)], ...samples.map(record), ...extra, ...sessions.map(session)]);
}

/** From an object of contents by name. */
export function zipOf(files, options = {}) {
  const zip = new yazl.ZipFile();
  for (const [name, content] of Object.entries(files)) {
    zip.addBuffer(Buffer.from(content), name, { mtime: new Date(START), ...options });
  }
  zip.end();
  return buffer(zip.outputStream);
}
