import type { Command } from "commander";
import { examine } from "../doctor.ts";
import { EXIT } from "../exit.ts";
import { sessionOf } from "../session.ts";

export function addDoctorCommand(program: Command): void {
  program
    .command("doctor")
    .description("check a deployment and name each fix")
    .action(async (_options, command: Command) => {
      const session = sessionOf(command);
      const findings = await examine(session);
      session.show(
        findings,
        findings.map(({ check, status, detail }) => `${status.padEnd(8)} ${check.padEnd(12)} ${detail}`).join("\n"),
      );
      const failed = findings.find(({ status }) => status === "problem");
      if (failed) process.exitCode = failed.check === "server" ? EXIT.unreachable : EXIT.failed;
    });
}
