// Reads a generated Apple Health export beside a bare saxes pass, each in a process of its own.
// Usage: npx tsx test/bench/apple-health.bench.ts [megabytes]
import { execFileSync } from "node:child_process";
import { appendFileSync, createReadStream, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SaxesParser } from "saxes";
import { addDays } from "../../shared/domain/calendar.ts";
import { appleHealth } from "../../shared/formats/apple/apple-health.ts";
import { fileFromStream } from "../../shared/formats/source-file.ts";
import { messagesFor } from "../../shared/messages/catalogue.ts";
import { report, reportRatio } from "./support/report.ts";

const MAX_RATIO = 1.5;
const MAX_MEMORY_MB = 256;

function dayOfRecords(date) {
  const times = `sourceName="Athlete’s Watch" startDate="${date} 07:00:00 -0700" endDate="${date} 07:30:00 -0700"`;
  const pulse = `<Record type="HKQuantityTypeIdentifierHeartRate" device="&lt;&lt;HKDevice: 0x282a45810&gt;, name:Apple Watch&gt;" unit="count/min" ${times} value="72">
  <MetadataEntry key="HKMetadataKeyHeartRateMotionContext" value="0"/>\n</Record>\n`;
  const hrv = `<Record type="HKQuantityTypeIdentifierHeartRateVariabilitySDNN" unit="ms" ${times} value="48.5"><HeartRateVariabilityMetadataList>
${'  <InstantaneousBeatsPerMinute bpm="61" time="7:47:41.86 PM"/>\n'.repeat(60)}</HeartRateVariabilityMetadataList></Record>\n`;
  const workout = `<Workout workoutActivityType="HKWorkoutActivityTypeRunning" duration="30" durationUnit="min" ${times}>
  <WorkoutStatistics type="HKQuantityTypeIdentifierDistanceWalkingRunning" sum="5" unit="km"/>\n</Workout>\n`;
  return (pulse.repeat(100) + hrv).repeat(8) + workout;
}

function generate(path, bytes) {
  writeFileSync(path, '<?xml version="1.0" encoding="UTF-8"?>\n<HealthData locale="en_US">\n');
  for (let day = 0; statSync(path).size < bytes; day++) appendFileSync(path, dayOfRecords(addDays("2015-01-01", day)));
  appendFileSync(path, "</HealthData>\n");
}

const PASSES = {
  async saxes(path) {
    const parser = new SaxesParser();
    let elements = 0;
    parser.on("opentag", () => elements++);
    for await (const chunk of createReadStream(path, "utf8")) parser.write(chunk);
    return `${elements} elements`;
  },
  async spotter(path) {
    const say = messagesFor("en");
    const options = { say, timezone: "UTC", today: "2100-01-01", unit: "kg" };
    let facts = 0;
    for await (const found of appleHealth.read(
      await fileFromStream("", async () => createReadStream(path), say),
      options,
    )) {
      if (found.type === "problem") throw new Error(found.message);
      facts++;
    }
    return `${facts} facts`;
  },
};

async function measure(pass, path) {
  const cpuBefore = process.cpuUsage();
  const result = await PASSES[pass](path);
  const { user, system } = process.cpuUsage(cpuBefore);
  const cpuSeconds = (user + system) / 1e6;
  console.log(JSON.stringify({ result, cpuSeconds, memoryMb: process.resourceUsage().maxRSS / 1024 }));
}

function compare(megabytes) {
  const folder = mkdtempSync(join(tmpdir(), "spotter-bench-"));
  try {
    const path = join(folder, "export.xml");
    generate(path, megabytes * 2 ** 20);
    const [bare, ours] = Object.keys(PASSES).map((pass) =>
      JSON.parse(
        execFileSync(process.execPath, [...process.execArgv, process.argv[1], pass, path], { encoding: "utf8" }),
      ),
    );
    // Processor time, so that other work on the machine does not decide the result.
    reportRatio(`${megabytes} MB, against a bare pass`, ours.cpuSeconds, bare.cpuSeconds, "s", MAX_RATIO);
    report("peak memory", `${Math.round(ours.memoryMb)} MB (limit ${MAX_MEMORY_MB})`, ours.memoryMb < MAX_MEMORY_MB);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const [first = "1024", path] = process.argv.slice(2);
if (path) await measure(first, path);
else compare(Number(first));
