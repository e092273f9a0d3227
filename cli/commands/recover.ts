import { resolve } from "node:path";
import type { Command } from "commander";
import { DEFAULT_DATA_FOLDER } from "../local/defaults.ts";

export function addRecoverCommand(program: Command): void {
  program
    .command("recover")
    .description("repair a damaged data folder, or go back to a daily snapshot")
    .option("--data <folder>", "where everything is kept", DEFAULT_DATA_FOLDER)
    .option("--from <source>", 'a snapshot\'s date, or "remains" for what can still be read of the table')
    .action(async ({ data, from }: { data: string; from?: string }) => {
      const { recoverTable } = await import("../local/database/recover.ts");
      console.log(await recoverTable(resolve(data), from));
    });
}
