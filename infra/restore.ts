import { Command } from "commander";
import { s3Blobs } from "../shared/platform/aws/s3-blobs.ts";
import { systemClock } from "../shared/platform/clock.ts";
import { consoleLog } from "../shared/platform/local/console-log.ts";
import { readRevocations } from "../shared/services/archive/revocations.ts";
import { openTable } from "../shared/store/table.ts";
import { copyTable } from "./copy-table.ts";

await new Command("npm run restore --")
  .description("copy a table that DynamoDB restored back into the stack's own")
  .arguments("<restored-table> <live-table> <bucket>")
  .option("--athlete <id>", "only this athlete's records")
  .action(async (from: string, to: string, bucket: string, { athlete }: { athlete?: string }) => {
    // The scheduler finds the tasks that this asks for.
    const queue = { send: async () => {} };
    const deps = { table: openTable(to, Date.now, {}), queue, clock: systemClock, log: consoleLog(false) };
    const count = await copyTable(deps, await readRevocations(s3Blobs(bucket)), from, athlete);
    console.log(`${count} items copied into ${to}.`);
  })
  .parseAsync();
