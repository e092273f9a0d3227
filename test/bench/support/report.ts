/** Prints a figure against its target. A miss makes the run fail. */
export function report(what: string, figure: string, isMet: boolean) {
  console.log(`  ${isMet ? "met   " : "MISSED"} ${what}: ${figure}`);
  if (!isMet) process.exitCode = 1;
}

export function reportRatio(what: string, value: number, baseline: number, unit: string, limit: number) {
  const shown = (figure: number) => +figure.toFixed(figure < 100 ? 1 : 0);
  const ratio = value / baseline;
  report(
    what,
    `${shown(value)} against ${shown(baseline)} ${unit}, ${ratio.toFixed(2)}× (limit ${limit}×)`,
    ratio <= limit,
  );
}

export async function timeMs(work: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}
