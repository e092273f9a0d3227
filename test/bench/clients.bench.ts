import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { addDays } from "../../shared/domain/calendar.ts";
import { median } from "../../shared/domain/numbers.ts";
import { client } from "../support/client.ts";
import { LISTENING, spawnSpotter } from "../support/server-process.ts";
import { evenRun, tcxOf } from "../support/watch-files.ts";
import { report, reportRatio, timeMs } from "./support/report.ts";

const CLIENTS = 50;
const SECONDS = 60;

const folder = mkdtempSync(join(tmpdir(), "spotter-clients-"));
const server = spawnSpotter(["serve", "--port", "0", "--data", folder], { env: { SPOTTER_ADMIN_TOKEN: "admin" } });
const url = await server.printing(LISTENING);
const trace = evenRun(30);

const requestsOn = (date: string) => [
  ["POST", "/v1/log", { date, text: "squats 100 for 5, three sets, then bench 80 for 5" }],
  ["POST", "/v1/hrv", { date, hrvMs: 55 }],
  ["GET", `/v1/recovery?date=${date}`],
  ["POST", "/v1/uploads", tcxOf(trace, { start: `${date}T07:00:00Z` })],
  ["GET", `/v1/plan?date=${date}`],
  ["GET", "/v1/workouts"],
];

const rssMb: number[] = [];
const latenciesMs: number[] = [];
const errors: string[] = [];
const endMs = Date.now() + SECONDS * 1000;
const sampler = setInterval(
  () => rssMb.push(Number(execFileSync("ps", ["-o", "rss=", "-p", String(server.pid)])) / 1024),
  1000,
);

async function keepBusy(index: number) {
  const { token } = await client(url, "admin").post("/v1/admin/athletes", { id: `client-${index}`, name: "Client" });
  const me = client(url, token);
  for (let day = 0; Date.now() < endMs; day++) {
    for (const request of requestsOn(addDays("2025-01-01", day))) {
      const send = () =>
        me.send(...request).then(({ status }) => status < 300 || errors.push(`${request[1]} ${status}`));
      latenciesMs.push(await timeMs(() => send().catch((error) => errors.push(error.message))));
    }
  }
}
await Promise.all(Array.from({ length: CLIENTS }, (_, index) => keepBusy(index)));
clearInterval(sampler);
const { stderr } = await server.kill("SIGTERM");
rmSync(folder, { recursive: true, force: true });

const p99Ms = latenciesMs.toSorted((a, b) => a - b)[Math.floor(latenciesMs.length * 0.99)];
const figures = `${latenciesMs.length} requests, ${errors.length} errors; median ${median(latenciesMs).toFixed(0)} ms, 99th percentile ${p99Ms.toFixed(0)} ms`;
report(
  `${CLIENTS} clients for ${SECONDS} s`,
  `${figures} ${errors.slice(0, 3)}${stderr.slice(0, 300)}`,
  errors.length === 0 && stderr === "",
);
const third = Math.floor(rssMb.length / 3);
reportRatio(
  "memory, last third against the middle one",
  median(rssMb.slice(2 * third)),
  median(rssMb.slice(third, 2 * third)),
  "MB",
  1.1,
);
