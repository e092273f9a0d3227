import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { client } from "../support/client.ts";
import { DENSE_FILES } from "../support/dense-files.ts";
import { LISTENING, spawnSpotter } from "../support/server-process.ts";
import { report, timeMs } from "./support/report.ts";

const day = (at: number) => new Date(Date.UTC(2016, 0, 1) + (at % 3650) * 86_400_000).toISOString().slice(0, 10);
const rows = (count: number, row: (at: number) => string) => Array.from({ length: count }, (_, at) => row(at));

/** The most that a reader takes, to see that it fits the smallest Lambda. */
const LARGEST = {
  "a table of 199,000 rows": () =>
    `date,hrv_ms${",x".repeat(9)}\n${rows(199_000, (at) => `${day(at)},50${",123456789.1234".repeat(9)}`).join("\n")}`,
  "Health Auto Export of 40 MB": () => {
    const points = (count: number) =>
      rows(count, (at) => `{"date":"${day(at)} 07:00:00 +0000","qty":50.5,"Min":48.25,"source":"Apple Watch"}`).join(
        ",",
      );
    return `{"data":{"metrics":[{"name":"heart_rate_variability","data":[${points(3000)}]},{"name":"heart_rate","data":[${points(490_000)}]}]}}`;
  },
};

/** Sends a file to a new server, and gives what its import took beyond the server at rest. Linux only. */
async function measured(text: string) {
  const folder = mkdtempSync(join(tmpdir(), "spotter-limits-"));
  const server = spawnSpotter(["serve", "--port", "0", "--data", folder]);
  const me = client(await server.printing(LISTENING), await server.printing(/SPOTTER_TOKEN=(\S+)/));
  const mb = (field: string) =>
    Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))![1]) / 1024;
  let slowestMs = 0;
  async function imported(bytes: Buffer) {
    const { id, form } = await me.post("/v1/uploads/presigned", {});
    const body = new FormData();
    for (const [name, value] of Object.entries({ ...form.fields, file: new Blob([bytes]) })) body.append(name, value);
    await fetch(form.url, { method: "POST", body });
    for (;;) {
      slowestMs = Math.max(slowestMs, await timeMs(() => me.get("/healthz")));
      const { status } = await me.get(`/v1/uploads/${id}`);
      if (status === "done" || status === "failed") return status;
      await sleep(25);
    }
  }
  await imported(Buffer.from("date,hrv_ms\n2026-05-01,50"));
  const [bytes, restMb] = [gzipSync(text), mb("VmRSS")];
  slowestMs = 0;
  let status = "";
  const ms = await timeMs(async () => {
    status = await imported(bytes);
  });
  const addedMb = mb("VmHWM") - restMb;
  await server.kill();
  rmSync(folder, { recursive: true });
  return {
    status,
    ms,
    addedMb,
    figure: `${status} in ${ms.toFixed(0)} ms, ${addedMb.toFixed(0)} MB more; /healthz within ${slowestMs.toFixed(0)} ms`,
  };
}

for (const [name, [text]] of Object.entries(DENSE_FILES)) {
  const { status, ms, addedMb, figure } = await measured(text());
  report(name, figure, status === "failed" && ms <= 2000 && addedMb <= 300);
}
for (const [name, text] of Object.entries(LARGEST)) {
  const { status, addedMb, figure } = await measured(text());
  report(name, figure, status === "done" && addedMb <= 380);
}
