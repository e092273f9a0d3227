import { CreateTableCommand } from "@aws-sdk/client-dynamodb";
import { expect, test, vi } from "vitest";
import { tableDefinition } from "../../cli/local/database.ts";
import { copyTable } from "../../infra/copy-table.ts";
import { sharedSpotter } from "../support/shared-spotter.ts";

const spotter = sharedSpotter();

test("an erased athlete comes back from a backup, and nobody else is touched", async () => {
  const { client, name } = spotter.deps.table;
  const [me, other] = [await spotter.athlete({ household: "home" }), await spotter.athlete()];
  for (const athlete of [me, other]) await athlete.post("/v1/hrv", { hrvMs: 50 });
  await client.send(new CreateTableCommand(tableDefinition("backup")));
  await vi.waitFor(() => copyTable(client, name, "backup"), 60_000);

  await other.post("/v1/hrv", { hrvMs: 60 });
  await spotter.admin.delete(`/v1/admin/athletes/${me.id}`);
  await spotter.settle();
  await spotter.advance(120_000);
  await copyTable(client, "backup", name, me.id);

  expect([await me.list("/v1/hrv"), await other.list("/v1/hrv")]).toMatchObject([[{ hrvMs: 50 }], [{ hrvMs: 60 }]]);
  expect(await spotter.admin.list("/v1/admin/athletes")).toHaveLength(2);
});
