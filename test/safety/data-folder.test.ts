import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { expect, onTestFinished, test, vi } from "vitest";
import { recoverTable } from "../../cli/local/database/recover.ts";
import { DAY_MS } from "../../shared/domain/calendar.ts";
import { client } from "../support/client.ts";
import { startSpotter } from "../support/spotter.ts";

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

const fingerprint = (folder: string) =>
  filesIn(folder).map((path) => [path, createHash("sha1").update(readFileSync(path)).digest("hex")]);

function newFolder() {
  const dataFolder = mkdtempSync(join(tmpdir(), "spotter-folder-"));
  onTestFinished(() => rmSync(dataFolder, { recursive: true, force: true }));
  return dataFolder;
}

/** A workout in a table file and in the snapshot, and then one that is only in the log. */
async function usedFolder() {
  const dataFolder = newFolder();
  let spotter = await startSpotter({ dataFolder });
  const { token } = await spotter.athlete({ id: "vera" });
  await client(spotter.url, token).post("/v1/log", { text: "Back Squat: 100x5", date: "2026-05-30" });
  await spotter.storage.snapshot();
  await spotter.close();
  spotter = await startSpotter({ dataFolder });
  await client(spotter.url, token).post("/v1/log", { text: "Back Squat: 102.5x5" });
  await spotter.close();
  const table = join(dataFolder, "table");
  return {
    ...{ dataFolder, table, token },
    file: (ending: string) => filesIn(table).findLast((path) => path.endsWith(ending))!,
    async loads() {
      const again = await startSpotter({ dataFolder });
      const workouts = await client(again.url, token).list("/v1/workouts").finally(again.close);
      return workouts.map(({ exercises }) => exercises[0].sets[0].load);
    },
  };
}

/** The last mention of the later workout's load becomes 112.5. */
function flip(path: string) {
  const bytes = readFileSync(path);
  bytes[bytes.lastIndexOf("102.5") + 1] ^= 1;
  writeFileSync(path, bytes);
}

test.each([
  ["CURRENT is missing", ({ file }) => rmSync(file("CURRENT")), [100, 102.5]],
  ["a byte of the log is flipped", ({ file }) => flip(file(".log")), [100]],
  ["the log has lost its end", ({ file }) => truncateSync(file(".log"), 300), [100]],
  ["the log is missing", ({ file }) => rmSync(file(".log")), [100]],
  ["a table file is cut short", ({ file }) => truncateSync(file(".ldb"), 100), [100]],
  ["the whole table is missing", ({ table }) => rmSync(table, { recursive: true }), [100]],
])("when %s the server refuses, touches nothing, and one command gets the data back", async (_what, damage, loads) => {
  const folder = await usedFolder();
  damage(folder);
  const kept = () => fingerprint(folder.dataFolder).filter(([path]) => !path.includes("/lock/"));
  const before = kept();
  await expect(folder.loads()).rejects.toThrow(/is damaged.*spotter recover/s);
  expect(kept()).toEqual(before);

  const told = await recoverTable(folder.dataFolder);
  expect(told).toContain(loads.length === 2 ? "nothing was lost" : "Anything later is not in it");
  expect(await folder.loads()).toEqual(loads);
  expect(kept().map(([, hash]) => hash)).toEqual(expect.arrayContaining(before.map(([, hash]) => hash)));
});

test("an altered record is found, though LevelDB reads it without complaint", async () => {
  const folder = await usedFolder();
  const level = new ClassicLevel(folder.table);
  const [key, value] = (await level.iterator().all()).find(([, text]) => text.includes("102.5"))!;
  await level.put(key, value.replaceAll("102.5", "902.5"));
  await level.close();
  await expect(folder.loads()).rejects.toThrow("missing or altered");
});

test("a whole table is left alone, and going back revives no token or athlete", async () => {
  const dataFolder = newFolder();
  let spotter = await startSpotter({ dataFolder });
  const me = await spotter.athlete();
  const phone = await me.post("/v1/tokens", { name: "lost phone" });
  await spotter.storage.snapshot();
  await me.delete(`/v1/tokens/${phone.id}`);
  await spotter.close();

  await expect(recoverTable(dataFolder)).rejects.toThrow(/whole.*2026-06-01/);
  await recoverTable(dataFolder, "2026-06-01");
  spotter = await startSpotter({ dataFolder });
  onTestFinished(spotter.close);
  const statusFor = async (token: string) => (await client(spotter.url, token).send("GET", "/v1/me")).status;
  expect([await statusFor(me.token), await statusFor(phone.token)]).toEqual([200, 401]);
});

test("a week of snapshots is kept, and an erasure reaches them, the table's files and the saved mail", async () => {
  const dataFolder = newFolder();
  const spotter = await startSpotter({ dataFolder });
  onTestFinished(spotter.close);
  const [me, other] = [await spotter.athlete({ id: "vera", language: "ru" }), await spotter.athlete({ id: "vera-2" })];
  await me.post("/v1/log", { text: "Back Squat: 100x5\nNote: xyzzyplugh" });
  for (const each of [me, other]) await each.post("/v1/channels", { type: "email", address: "home@example.com" });
  await spotter.settle();
  for (let day = 0; day < 9; day++) {
    spotter.setNow(spotter.deps.clock.nowMs() + DAY_MS);
    await spotter.storage.snapshot();
  }
  const count = (name: string) => readdirSync(join(dataFolder, name)).length;
  const holding = () => filesIn(dataFolder).filter((path) => readFileSync(path).includes("xyzzyplugh"));
  expect([count("snapshots"), count("mail"), holding().length > 0]).toEqual([7, 2, true]);

  await me.delete("/v1/me?confirm=vera");
  await spotter.settle();
  await spotter.advance(120_000);
  expect([count("snapshots"), count("mail"), holding()]).toEqual([1, 1, []]);
});

test("every write waits for the disk; a full one is named, and costs nothing that was acknowledged", async () => {
  const folder = await usedFolder();
  const spotter = await startSpotter({ dataFolder: folder.dataFolder });
  const me = client(spotter.url, folder.token);
  const batch = vi.spyOn(ClassicLevel.prototype, "batch");
  onTestFinished(() => batch.mockRestore());
  const words = { text: "Back Squat: 105x5", date: "2026-05-31" };

  batch.mockRejectedValueOnce(new Error("IO error: 000007.log: No space left on device"));
  expect(await me.send("POST", "/v1/log", words)).toMatchObject({
    status: 507,
    body: { reply: expect.stringContaining("disk is full") },
  });
  await me.post("/v1/log", words);
  expect(new Set(batch.mock.calls.map(([, options]) => options?.sync))).toEqual(new Set([true]));
  await spotter.close();
  expect(await folder.loads()).toEqual([100, 105, 102.5]);
});

test("a folder with no seal, as format 1 left it, opens; one whose log is damaged does not", async () => {
  const folder = await usedFolder();
  const level = new ClassicLevel(folder.table);
  await level.del("seal");
  for (const [key, value] of await level.iterator().all()) await level.put(key, value);
  await level.close();
  rmSync(join(folder.table, "WRITES"));
  const dataFolder = newFolder();
  cpSync(folder.table, join(dataFolder, "table"), { recursive: true });
  flip(filesIn(dataFolder).findLast((path) => path.endsWith(".log"))!);

  expect(await folder.loads()).toEqual([100, 102.5]);
  await expect(startSpotter({ dataFolder })).rejects.toThrow("is damaged");
});
