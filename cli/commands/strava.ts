import type { Command } from "commander";
import * as z from "zod";
import { withReply } from "../api.ts";
import { sessionOf } from "../session.ts";

export function addStravaCommands(program: Command): void {
  const strava = program.command("strava").description("set up Strava");
  strava
    .command("subscribe")
    .description("create or repair the push subscription (admin)")
    .action(async (_options, command: Command) => {
      const session = sessionOf(command);
      const answer = await session.asAdmin()("POST", "/v1/admin/strava/subscription", withReply);
      session.show(answer, answer.reply);
    });
  strava
    .command("connect")
    .description("print the address of Strava's consent page")
    .action(async (_options, command: Command) => {
      const session = sessionOf(command);
      const answer = await session.asAthlete()("GET", "/v1/strava/connect", z.looseObject({ url: z.string() }));
      session.show(answer, answer.url);
    });
}
