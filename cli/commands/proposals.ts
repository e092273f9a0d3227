import { type Command, Option } from "commander";
import * as z from "zod";
import { type Api, listAll, withReply } from "../api.ts";
import { CommandError } from "../exit.ts";
import { sessionOf } from "../session.ts";

const proposalSchema = z.looseObject({ id: z.string(), number: z.number(), type: z.string(), title: z.string() });

/** Replies and reports call a proposal by its number, and the API by its id. Either will do here. */
async function idOf(api: Api, name: string): Promise<string> {
  const all = await listAll(api, "/v1/proposals", proposalSchema);
  const found = all.find(({ id, number }) => name === id || name === String(number));
  if (!found) throw new CommandError(`There is no proposal ${name}. To list them, run: spotter proposals`);
  return found.id;
}

export function addProposalsCommand(program: Command): void {
  const proposals = program.command("proposals").description("review what the coach proposes to change");
  proposals
    .command("list", { isDefault: true })
    .description("list proposals; this is the default")
    .addOption(
      new Option("--status <status>", "which ones")
        .choices(["pending", "approved", "rejected", "revoked"])
        .default("pending"),
    )
    .action(async (query: { status: string }, command: Command) => {
      const session = sessionOf(command);
      const all = await listAll(session.asAthlete(), "/v1/proposals", proposalSchema, query);
      const lines = all.map(({ number, type, title }) => `${String(number).padEnd(3)} ${type.padEnd(11)}  ${title}`);
      session.show(all, lines.join("\n") || `No ${query.status} proposals.`);
    });
  for (const decision of ["approve", "reject", "revoke"]) {
    proposals
      .command(`${decision} <number>`)
      .description(`${decision} a proposal, by its number or id`)
      .action(async (name: string, _options, command: Command) => {
        const session = sessionOf(command);
        const api = session.asAthlete();
        const answer = await api("POST", `/v1/proposals/${await idOf(api, name)}/${decision}`, withReply);
        session.show(answer, answer.reply);
      });
  }
}
