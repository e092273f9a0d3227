import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { client } from "../support/client.ts";
import { LISTENING, spawnSpotter } from "../support/server-process.ts";

function dataFolder() {
  const folder = mkdtempSync(join(tmpdir(), "spotter-serve-"));
  const servers: ReturnType<typeof spawnSpotter>[] = [];
  onTestFinished(async () => {
    await Promise.all(servers.map((server) => server.kill()));
    rmSync(folder, { recursive: true, force: true });
  });
  return (...args: string[]) => {
    servers.push(spawnSpotter(["serve", "--port", "0", "--data", folder, ...args]));
    return servers.at(-1)!;
  };
}

test("the first start prints what to try; a second server stops; a kill loses nothing", async () => {
  const serve = dataFolder();
  const first = serve();
  const url = await first.printing(LISTENING);
  const words = await first.printing(/curl .* -d '(.*)'/);
  const [token, adminToken] = [await first.printing(/SPOTTER_TOKEN=(\S+)/), await first.printing(/ADMIN_TOKEN=(\S+)/)];
  expect(await first.printing(/export SPOTTER_URL=(\S+)/)).toBe(url);
  expect(first.printed.stdout).toContain("Email is saved in");

  expect(await serve().ended).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Another Spotter is already using"),
  });
  const asCurl = { accept: "text/plain", "content-type": "application/x-www-form-urlencoded" };
  expect(await client(url, token).post("/v1/log", words, asCurl)).toContain("80 kg for 5, 3 sets");
  await first.kill();

  const second = serve();
  const newUrl = await second.printing(LISTENING);
  expect(await client(newUrl, token).list("/v1/workouts")).toHaveLength(1);
  expect(await client(newUrl, adminToken).list("/v1/admin/athletes")).toHaveLength(1);
  expect(await second.kill("SIGTERM")).toMatchObject({
    code: 0,
    stdout: expect.not.stringContaining("spt"),
    stderr: "",
  });
});

test("the demo prints four reports on twelve weeks of training", async () => {
  const server = dataFolder()("--demo");
  const token = await server.printing(/SPOTTER_TOKEN=(spt\.demo\S+)\n/);
  const demo = client(await server.printing(LISTENING), token);
  expect(await demo.list("/v1/load")).toHaveLength(60);
  for (const job of ["recovery", "plan", "patterns"]) {
    expect(server.printed.stdout).toContain((await demo.get(`/v1/${job}`)).reply);
  }
  expect(server.printed.stdout).toContain("+4→+7→+9→+13");
});
