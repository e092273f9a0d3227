import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

export const BIN = join(import.meta.dirname, "../../bin/spotter.js");

/** Runs the `spotter` command, with none of the developer's own settings. */
export function spawnSpotter(args: string[], { env = {}, input = "", bin = BIN, cwd = process.cwd() } = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(SPOTTER|STRAVA)_/.test(name));
  const child = spawn(process.execPath, [bin, ...args], { cwd, env: { ...Object.fromEntries(inherited), ...env } });
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (chunk) => {
      printed[stream] += chunk;
    });
  }
  child.stdin.end(input);
  const ended = once(child, "close").then(([code]) => ({ code, ...printed }));

  return {
    pid: child.pid!,
    printed,
    ended,
    kill: (signal: NodeJS.Signals = "SIGKILL") => Promise.all([ended, child.kill(signal)]).then(([result]) => result),
    /** Waits for the output to fit, and gives the pattern's first group. */
    async printing(pattern: RegExp): Promise<string> {
      while (!pattern.test(printed.stdout)) {
        if (child.exitCode !== null) throw new Error(`spotter ended: ${printed.stdout}${printed.stderr}`);
        await new Promise((resolve) => setTimeout(resolve, 25));
      }
      return pattern.exec(printed.stdout)![1];
    },
  };
}

export const LISTENING = /listening on (\S+),/;
