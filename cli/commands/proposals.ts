import { type Command, Option } from "commander";
import * as z from "zod";
import { listAll, withReply } from "../api.ts";
import { sessionOf } from "../session.ts";

const proposalSchema = z.looseObject({ id: z.string(), type: z.string(), title: z.string() });

export function addProposalsCommand(program: Command): void {
  const proposals = program.command("proposals").description("review what the coach proposes to change");
  proposals
    .command("list", { isDefault: true })
    .description("list proposals")
    .addOption(
      new Option("--status <status>").choices(["pending", "approved", "rejected", "revoked"]).default("pending"),
    )
    .action(async (query: { status: string }, command: Command) => {
      const session = sessionOf(command);
      const all = await listAll(session.asAthlete(), "/v1/proposals", proposalSchema, query);
      const lines = all.map(({ id, type, title }) => `${id}  ${type.padEnd(11)}  ${title}`);
      session.show(all, lines.join("\n") || `No ${query.status} proposals.`);
    });
  for (const decision of ["approve", "reject", "revoke"]) {
    proposals
      .command(`${decision} <id>`)
      .description(`${decision} a proposal`)
      .action(async (id: string, _options, command: Command) => {
        const session = sessionOf(command);
        const answer = await session.asAthlete()(
          "POST",
          `/v1/proposals/${encodeURIComponent(id)}/${decision}`,
          withReply,
        );
        session.show(answer, answer.reply);
      });
  }
}
