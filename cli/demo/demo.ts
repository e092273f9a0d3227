import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import * as z from "zod";
import { JOBS } from "../../shared/domain/athlete/schedule.ts";
import { addDays, type LocalDate, mondayOf } from "../../shared/domain/calendar.ts";
import { todayOf } from "../../shared/services/today.ts";
import { type Api, apiClient, withReply } from "../api.ts";
import { admit, machineTimezone } from "../local/first-run.ts";
import type { LocalSystem } from "../local/system.ts";
import { followUpload, sendBytes } from "../upload.ts";
import { tcxOf } from "./tcx.ts";
import { DEMO_PROGRAMME, demoTraining } from "./training.ts";

const DEMO_ATHLETE = { id: "demo", name: "Demo", maxHr: 188, onboarded: true };

/** Through the same routes as an athlete's own files and words. */
export async function addDemoTraining(api: Api, today: LocalDate, timezone: string): Promise<void> {
  const { runs, dictations, hrvCsv } = demoTraining(today, timezone);
  const zip = new ZipFile();
  zip.addBuffer(Buffer.from(hrvCsv), "hrv.csv");
  for (const [index, run] of runs.entries()) zip.addBuffer(Buffer.from(tcxOf(run)), `run-${index + 1}.tcx`);
  zip.end();
  const upload = await followUpload(
    api,
    await sendBytes(api, await buffer(zip.outputStream), { filename: "demo.zip" }),
  );
  if (upload.status !== "done") throw new Error(upload.reply);

  await api("PUT", "/v1/programme", z.unknown(), { body: DEMO_PROGRAMME });
  for (const body of dictations) await api("POST", "/v1/log", withReply, { body });
}

/** Makes the demo athlete, unless an earlier start did, and gives their reports and token as text. */
export async function runDemo({ deps, functions }: LocalSystem): Promise<string> {
  const timezone = machineTimezone();
  const today = todayOf(deps, { timezone });
  const { token, signInUrl } = await admit(deps, { ...DEMO_ATHLETE, timezone });
  const api = apiClient(deps.config.publicUrl, token, functions.api.fetch);
  const { items } = await api("GET", "/v1/workouts", z.object({ items: z.array(z.unknown()) }));
  if (items.length === 0) await addDemoTraining(api, today, timezone);

  const reports = JOBS.map(async (job) => {
    const date = job === "review" ? addDays(mondayOf(today), -1) : today;
    return (await api("GET", `/v1/${job}`, withReply, { query: { date } })).reply;
  });
  return [
    "The demo athlete has twelve weeks of generated training. Their reports:",
    ...(await Promise.all(reports)),
    `See the demo athlete's pages: ${signInUrl}\nOr use their token:\n  export SPOTTER_URL=${deps.config.publicUrl} SPOTTER_TOKEN=${token}\n`,
  ].join(`\n\n${"─".repeat(60)}\n\n`);
}
