import { CreateTableCommand } from "@aws-sdk/client-dynamodb";
import { expect, test, vi } from "vitest";
import { tableDefinition } from "../../cli/local/database/open.ts";
import { copyTable } from "../../infra/copy-table.ts";
import { readRevocations } from "../../shared/services/archive/revocations.ts";
import { client } from "../support/client.ts";
import { scan } from "../support/scan.ts";
import { sharedSpotter } from "../support/shared-spotter.ts";

const spotter = sharedSpotter();
const NOTHING_REVOKED = () => false;

async function backUp(name: string) {
  const { deps } = spotter;
  await deps.table.client.send(new CreateTableCommand(tableDefinition(name)));
  await vi.waitFor(
    () => copyTable({ ...deps, table: { ...deps.table, name } }, NOTHING_REVOKED, deps.table.name),
    60_000,
  );
  return async (athleteId?: string) => copyTable(deps, await readRevocations(deps.blobs), name, athleteId);
}

async function erase({ id }) {
  await spotter.admin.delete(`/v1/admin/athletes/${id}`);
  await spotter.settle();
  await spotter.advance(120_000);
}

const statusOf = async (who) => (await who.send("GET", "/v1/recovery")).status;

test("what was revoked or erased since the backup stays so", async () => {
  const [gone, reborn, me] = [
    await spotter.athlete({ household: "flat" }),
    await spotter.athlete(),
    await spotter.athlete({ household: "flat" }),
  ];
  for (const athlete of [gone, reborn, me]) await athlete.post("/v1/hrv", { hrvMs: 50 });
  await me.post("/v1/log", { athlete: gone.id, text: "Zercher Squat: 61x5" });
  const phone = await me.post("/v1/tokens", { name: "lost phone" });
  const channel = await me.post("/v1/channels", { type: "slack", url: "http://127.0.0.1:9/club" });
  const restore = await backUp("before");

  await me.delete(`/v1/tokens/${phone.id}`);
  await me.delete(`/v1/channels/${channel.id}`);
  await me.delete("/v1/hrv/2026-06-01");
  await erase(gone);
  await erase(reborn);
  const namesake = await spotter.athlete({ id: reborn.id });
  await restore();
  expect(await Promise.all([gone, reborn, client(spotter.url, phone.token)].map(statusOf))).toEqual([401, 401, 401]);
  await spotter.settle();
  await spotter.advance(120_000);

  expect(await me.list("/v1/hrv")).toMatchObject([{ hrvMs: 50 }]);
  expect([await me.list("/v1/channels"), await namesake.list("/v1/hrv")]).toEqual([[], []]);
  expect(JSON.stringify(await scan(spotter.deps.table))).not.toMatch(new RegExp(`Zercher|${gone.id}\\b`));
});

test("an athlete who is named comes back without their tokens, and nobody else is touched", async () => {
  const [me, other] = [await spotter.athlete({ household: "home" }), await spotter.athlete()];
  for (const athlete of [me, other]) await athlete.post("/v1/hrv", { hrvMs: 50 });
  await me.post("/v1/exercises", { name: "Anvil Toss" });
  const restore = await backUp("backup");

  await other.post("/v1/hrv", { hrvMs: 60 });
  await erase(me);
  await restore(me.id);

  expect(await statusOf(me)).toBe(401);
  const back = client(spotter.url, (await spotter.admin.post(`/v1/admin/athletes/${me.id}/token`)).token);
  expect([await back.list("/v1/hrv"), await other.list("/v1/hrv")]).toMatchObject([[{ hrvMs: 50 }], [{ hrvMs: 60 }]]);
  expect((await back.get("/v1/exercises/resolve?name=anvil toss")).name).toBe("Anvil Toss");

  const rotated = client(spotter.url, (await spotter.admin.post("/v1/admin/token")).token);
  await restore();
  expect((await rotated.list("/v1/admin/athletes")).map(({ id }) => id)).toContain(me.id);
  expect(await other.list("/v1/hrv")).toMatchObject([{ hrvMs: 50 }]);
});
