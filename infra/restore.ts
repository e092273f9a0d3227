import { Command } from "commander";
import { openTable } from "../shared/store/table.ts";
import { copyTable } from "./copy-table.ts";

await new Command("npm run restore --")
  .description("copy a table that DynamoDB restored back into the stack's own")
  .arguments("<restored-table> <live-table>")
  .option("--athlete <id>", "only this athlete's records")
  .action(async (from: string, to: string, { athlete }: { athlete?: string }) => {
    console.log(`${await copyTable(openTable(to, Date.now, {}), from, athlete)} items copied into ${to}.`);
  })
  .parseAsync();
