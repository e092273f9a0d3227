// FIT against the parser alone, and a large archive against a small one. The Apple export has a script of its own.
// Usage: npx tsx test/bench/imports.bench.ts [FILE.fit ...]
import { readFileSync } from "node:fs";
import FitParser from "fit-file-parser";
import { addDays } from "../../shared/domain/calendar.ts";
import { median } from "../../shared/domain/numbers.ts";
import { readOne } from "../formats/activity/read.ts";
import { startSpotter } from "../support/spotter.ts";
import { repeat, traceOf } from "../support/traces.ts";
import { evenRun, fitOf, zipOf } from "../support/watch-files.ts";
import { formOf } from "../uploads/helpers.ts";
import { reportRatio } from "./support/report.ts";

const MAX_FIT_RATIO = 1.3;
const MAX_ZIP_RATIO = 11;
const ROUNDS = 21;

/** Processor time, so that other work on the machine does not decide the result. */
async function cpuMs(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Six fields a record make decoding as cheap as it gets, so real files give a lower ratio. */
function generatedFits() {
  const easy = { s: 600, mps: 3, hr: 135 };
  const workouts = [
    [{ ...easy, s: 3600 }],
    [easy, ...repeat(6, { s: 180, mps: 4.3, hr: 175 }, { ...easy, s: 120 }), easy],
    [{ s: 10_800, mps: 8, hr: 130 }],
  ];
  return workouts.map((steps, i) => fitOf(traceOf(steps, { noise: 0.08 }), { sessions: [{ sport: i < 2 ? 1 : 2 }] }));
}

async function compareFit(files) {
  const passOf = (work) => async () => {
    for (const bytes of files) await work(bytes);
  };
  const decode = passOf((bytes) => new FitParser().parseFilesAsync(bytes));
  const analyse = passOf((bytes) => readOne(bytes, { today: "2100-01-01" }));
  const [bare, ours] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    bare.push(await cpuMs(decode));
    ours.push(await cpuMs(analyse));
  }
  reportRatio(`${files.length} FIT files, against decoding alone`, median(ours), median(bare), "ms", MAX_FIT_RATIO);
}

/** From the presigned form to stored activities, the embedded database's work included. */
async function importMs(spotter, count) {
  const run = evenRun(30, 4, 10);
  const dates = Array.from({ length: count }, (_, day) => addDays("2015-01-01", day));
  const zip = await zipOf(
    Object.fromEntries(dates.map((date) => [`${date}.fit`, fitOf(run, { start: `${date}T07:00:00Z` })])),
  );
  const me = await spotter.athlete();
  const { id, form } = await me.post("/v1/uploads/presigned");
  const ms = await cpuMs(async () => {
    await fetch(form.url, { method: "POST", body: formOf(form.fields, zip) });
    await spotter.settle();
  });
  const { counts, reply } = await me.get(`/v1/uploads/${id}`);
  if (counts.activities !== count) throw new Error(reply);
  return ms;
}

async function compareZips() {
  const spotter = await startSpotter();
  try {
    // The first import also pays for compiling the code, which would flatter the ratio.
    await importMs(spotter, 300);
    const [small, large] = [await importMs(spotter, 300), await importMs(spotter, 3000)];
    reportRatio("3,000 activities against 300", large / 1000, small / 1000, "s", MAX_ZIP_RATIO);
  } finally {
    await spotter.close();
  }
}

const paths = process.argv.slice(2);
await compareFit(paths.length > 0 ? paths.map((path) => readFileSync(path)) : generatedFits());
if (paths.length === 0) await compareZips();
