import { JOBS } from "../../shared/domain/athlete/schedule.ts";
import { median } from "../../shared/domain/numbers.ts";
import { startSpotter } from "../support/spotter.ts";
import { addHistory } from "./support/history.ts";
import { meter } from "./support/meter.ts";
import { reportRatio, timeMs } from "./support/report.ts";

const TODAY = "2026-06-17";
const ROUNDS = 25;

const usage = meter();
const spotter = await startSpotter({ now: `${TODAY}T12:00:00Z`, adapt: usage.adapt });
const [veteran, newcomer] = [await spotter.athlete(), await spotter.athlete()];
await addHistory(spotter, veteran, TODAY, 3653);
await addHistory(spotter, newcomer, TODAY, 183);

const REQUESTS = {
  log: (me, round) => me.post("/v1/log", { text: `bench press 82.5 for ${round + 1}, three sets` }),
  ...Object.fromEntries(JOBS.map((job) => [job, (me) => me.get(`/v1/${job}`)])),
};

for (const [name, request] of Object.entries(REQUESTS)) {
  const samples = new Map([veteran, newcomer].map((me) => [me, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [me, taken] of samples) {
      usage.take();
      const ms = await timeMs(() => request(me, round));
      const { tableCalls, bytesRead } = usage.take();
      taken.push({ ms, "round trips": tableCalls, KB: bytesRead / 1000 });
      if (name === "log") await me.post("/v1/log", { text: "undo" });
    }
  }
  for (const unit of ["ms", "round trips", "KB"]) {
    const [tenYears, sixMonths] = [...samples.values()].map((taken) => median(taken.map((sample) => sample[unit])));
    reportRatio(`${name}, ten years against six months`, tenYears, sixMonths, unit, 1.5);
  }
}
await spotter.close();
