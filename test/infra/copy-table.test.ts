import { CreateTableCommand } from "@aws-sdk/client-dynamodb";
import { expect, test, vi } from "vitest";
import { tableDefinition } from "../../cli/local/database.ts";
import { copyTable } from "../../infra/copy-table.ts";
import { client } from "../support/client.ts";
import { sharedSpotter } from "../support/shared-spotter.ts";

const spotter = sharedSpotter();

test("an erased athlete comes back from a backup, and nobody else is touched", async () => {
  const { table } = spotter.deps;
  const [me, other] = [await spotter.athlete({ household: "home" }), await spotter.athlete()];
  for (const athlete of [me, other]) await athlete.post("/v1/hrv", { hrvMs: 50 });
  await me.post("/v1/exercises", { name: "Anvil Toss" });
  await table.client.send(new CreateTableCommand(tableDefinition("backup")));
  await vi.waitFor(() => copyTable({ ...table, name: "backup" }, table.name), 60_000);

  await other.post("/v1/hrv", { hrvMs: 60 });
  await spotter.admin.delete(`/v1/admin/athletes/${me.id}`);
  await spotter.settle();
  await spotter.advance(120_000);
  await copyTable(table, "backup", me.id);

  expect([await me.list("/v1/hrv"), await other.list("/v1/hrv")]).toMatchObject([[{ hrvMs: 50 }], [{ hrvMs: 60 }]]);
  expect(await spotter.admin.list("/v1/admin/athletes")).toHaveLength(2);
  expect((await me.get("/v1/exercises/resolve?name=anvil toss")).name).toBe("Anvil Toss");

  const rotated = client(spotter.url, (await spotter.admin.post("/v1/admin/token")).token);
  await copyTable(table, "backup");
  expect(await rotated.list("/v1/admin/athletes")).toHaveLength(2);
  expect(await other.list("/v1/hrv")).toMatchObject([{ hrvMs: 50 }]);
});
