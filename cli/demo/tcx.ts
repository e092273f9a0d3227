import { toInstant } from "../../shared/domain/calendar.ts";
import { clamp } from "../../shared/domain/numbers.ts";

export interface DemoRun {
  startMs: number;
  minutes: number;
  speedMps: number;
  /** Five hard repeats of two minutes after the warm-up. */
  hasRepeats: boolean;
  driftBpm: number;
}

const SAMPLE_S = 5;
const EASY_BPM = 138;
const HARD_BPM = 172;
const WARM_UP_S = 600;
const REPEAT_S = 120;
/** The share of the way to its target that heart rate moves in one sample. */
const HR_RESPONSE = 0.2;

const isHardAt = (run: DemoRun, atS: number): boolean =>
  run.hasRepeats &&
  atS >= WARM_UP_S &&
  atS < WARM_UP_S + 10 * REPEAT_S &&
  (atS - WARM_UP_S) % (2 * REPEAT_S) < REPEAT_S;

/** The file that a watch would write. */
export function tcxOf(run: DemoRun): string {
  const totalS = run.minutes * 60;
  const points: string[] = [];
  let [distanceM, bpm] = [0, 100];
  for (let atS = 0; atS <= totalS; atS += SAMPLE_S) {
    const isHard = isHardAt(run, atS);
    const drift = run.driftBpm * clamp((atS / totalS - 0.35) / 0.4, 0, 1);
    bpm += ((isHard ? HARD_BPM : EASY_BPM + drift) - bpm) * HR_RESPONSE;
    if (atS > 0) distanceM += run.speedMps * (isHard ? 1.4 : 1) * SAMPLE_S;
    points.push(
      `<Trackpoint><Time>${toInstant(run.startMs + atS * 1000)}</Time><DistanceMeters>${distanceM.toFixed(1)}</DistanceMeters><HeartRateBpm><Value>${Math.round(bpm)}</Value></HeartRateBpm></Trackpoint>`,
    );
  }
  const start = toInstant(run.startMs);
  return `<?xml version="1.0" encoding="UTF-8"?>
<TrainingCenterDatabase><Activities><Activity Sport="Running"><Id>${start}</Id><Lap StartTime="${start}">
<TotalTimeSeconds>${totalS}</TotalTimeSeconds><DistanceMeters>${distanceM.toFixed(1)}</DistanceMeters>
<Track>${points.join("\n")}</Track></Lap></Activity></Activities></TrainingCenterDatabase>`;
}
