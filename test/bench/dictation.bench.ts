// Times the dictation reader: npx tsx test/bench/dictation.bench.ts
import { readDictation } from "../../shared/domain/dictation/read.ts";
import { createNameTable } from "../../shared/domain/exercises/name-table.ts";
import { median } from "../../shared/domain/numbers.ts";

const SAMPLES = {
  english:
    "Squats, 100 for 5 three times at RPE 8, then went for 110 for 3 but only got 2, missed at the bottom. Weighted dips, bodyweight plus ten, for 6, 6, 5. Afterwards I ran 5 km in 27 minutes, legs felt heavy. ",
  russian:
    "Жим лёжа сделал 80 на 5 три раза, RPE 7 в первом, потом 7.5 и 8. Тяга штанги в наклоне — семьдесят на восемь дважды, спина забилась на последнем. Утром пробежал 5 километров за 28 минут. ",
  written: "Back Squat: 100x5x3 @8, 110x2 (miss: bottom)\nRun 45min Z2, 8km\n",
  "one exercise": "squat 100 for 5 then 4 ",
  "numbers only": "5 ",
  "unknown names": "flomp wobble 20x10, ",
};
const TARGET_MS = 2;

const context = { language: "en", unit: "kg", today: "2026-09-24", names: createNameTable() } as const;
const ofLength = (sample, chars) => sample.repeat(Math.ceil(chars / sample.length)).slice(0, chars);

// CPU time, so that other work on the machine does not count.
function timeMs(text, runs) {
  const start = process.cpuUsage();
  for (let run = 0; run < runs; run++) readDictation(text, context);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / runs;
}
const steadyMs = (text, runs) => median(Array.from({ length: 9 }, () => timeMs(text, runs)));

console.log(`first call, which builds the tables: ${timeMs("squat 100 for 5", 1).toFixed(1)} ms`);
for (const [name, sample] of Object.entries(SAMPLES)) {
  timeMs(ofLength(sample, 1000), 300);
  const [short, long] = [steadyMs(ofLength(sample, 1000), 40), steadyMs(ofLength(sample, 20_000), 2)];
  const verdict = short < TARGET_MS ? "" : `, over the target of ${TARGET_MS} ms`;
  console.log(
    `${name}: ${short.toFixed(2)} ms for 1,000 characters${verdict}; ${(long / short).toFixed(0)}× for 20,000`,
  );
}
console.log(`refusing 1,000,000 characters: ${steadyMs("x".repeat(1e6), 100).toFixed(4)} ms`);
