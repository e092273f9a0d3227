import { addDays } from "../../shared/domain/calendar.ts";

export const pending = (me) => me.list("/v1/proposals", { status: "pending" });

export const tell = async (me, text: string): Promise<string> => (await me.post("/v1/feedback", { text })).reply;

export const decide = (me, proposal, decision: string) => me.post(`/v1/proposals/${proposal.id}/${decision}`, {});

/** The proposal that a request makes. */
export async function request(me, text: string) {
  await tell(me, text);
  return (await pending(me)).at(-1);
}

export const addRun = (me, date: string, km: number, more = {}) =>
  me.post("/v1/activities", {
    start: `${date}T07:00:00Z`,
    sport: "run",
    movingS: km * 360,
    distanceM: km * 1000,
    ...more,
  });

/** 32 km a week on Tuesday, Thursday, Saturday and Sunday, up to the day before `monday`. */
export async function addWeeks(me, monday: string, weeks: number) {
  const runs = Array.from({ length: weeks }, (_, week) =>
    [1, 3, 5, 6].map((day, index) => addRun(me, addDays(monday, day - 7 * (week + 1)), [6, 8, 6, 12][index])),
  );
  await Promise.all(runs.flat());
}

/** A flat 50-minute run at even pace, whose heart rate rises by `driftBpm` in the middle. */
export function steadyRun(date: string, driftBpm: number, fromBpm = 135): string {
  const at = (s) => new Date(Date.parse(`${date}T07:00:00Z`) + s * 1000).toISOString();
  const points = Array.from({ length: 601 }, (_, index) => {
    const s = index * 5;
    const bpm = Math.round(fromBpm + driftBpm * Math.min(1, Math.max(0, (s - 1200) / 900)));
    return `<Trackpoint><Time>${at(s)}</Time><DistanceMeters>${s * 3}</DistanceMeters><HeartRateBpm><Value>${bpm}</Value></HeartRateBpm></Trackpoint>`;
  });
  return `<?xml version="1.0"?><TrainingCenterDatabase><Activities><Activity Sport="Running"><Id>${at(0)}</Id><Lap StartTime="${at(0)}"><TotalTimeSeconds>3000</TotalTimeSeconds><DistanceMeters>9000</DistanceMeters><Track>${points.join("")}</Track></Lap></Activity></Activities></TrainingCenterDatabase>`;
}

const off = { enabled: false };
/** For tests that move the clock and want no reports on the way. */
export const UNSCHEDULED = { schedule: { recovery: off, review: off, plan: off, patterns: off } };
