import { readFile } from "node:fs/promises";
import { Argument, type Command } from "commander";
import { FUNCTIONS, type FunctionName } from "../../shared/manifest.ts";
import { CommandError, EXIT } from "../exit.ts";
import { DEFAULT_DATA_FOLDER } from "../local/defaults.ts";

async function readEvent(path: string): Promise<unknown> {
  try {
    return JSON.parse(await readFile(path, "utf8"));
  } catch (error) {
    throw new CommandError(`Cannot read the event ${path}: ${error instanceof Error ? error.message : ""}`, EXIT.usage);
  }
}

export function addInvokeCommand(program: Command): void {
  program
    .command("invoke")
    .description("run one function on one event, against a local data folder that no server is using")
    .addArgument(new Argument("<function>").choices(Object.keys(FUNCTIONS)))
    .argument("<event.json>", "see the samples in events/")
    .option("--data <folder>", "where everything is kept", DEFAULT_DATA_FOLDER)
    .action(async (name: FunctionName, path: string, { data }: { data: string }) => {
      const event = await readEvent(path);
      const { invokeLocally } = await import("../local/invoke.ts");
      const { result, succeeded } = await invokeLocally(data, name, event);
      console.log(JSON.stringify(result, null, 2));
      if (!succeeded) process.exitCode = EXIT.failed;
    });
}
