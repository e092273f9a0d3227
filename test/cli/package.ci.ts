import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { client } from "../support/client.ts";
import { loopback } from "../support/loopback.ts";
import { LISTENING, spawnSpotter } from "../support/server-process.ts";

const scratch = mkdtempSync(join(tmpdir(), "spotter-package-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const sh = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, encoding: "utf8" }).trim();

const packed = () => join(scratch, sh(".", "npm", "pack", "--silent", "--pack-destination", scratch));

/** A repository of the files as they are now, committed or not. */
function repository() {
  const folder = join(scratch, "repository");
  for (const file of sh(".", "git", "ls-files", "--cached", "--others", "--exclude-standard").split("\n"))
    cpSync(file, join(folder, file));
  sh(folder, "git", "init", "--quiet");
  sh(folder, "git", "add", ".");
  sh(folder, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--quiet", "-m", "Test");
  return `git+${pathToFileURL(folder)}`;
}

test.each([
  ["a tarball", packed],
  ["a git URL", repository],
])("installed from %s, it runs the main job and serves its pages", async (name, source) => {
  const home = join(scratch, name.replaceAll(" ", "-"));
  mkdirSync(home);
  writeFileSync(join(home, "package.json"), "{}");
  sh(home, "npm", "install", "--no-audit", "--no-fund", "--silent", source());

  const bin = join(home, "node_modules/.bin/spotter");
  const server = spawnSpotter(["serve", "--demo", "--port", "0"], {
    bin,
    cwd: home,
    env: { SPOTTER_ALLOW_PRIVATE_WEBHOOKS: "1" },
  });
  const reports: { type: string }[] = [];
  const hook = await loopback((_request, body, response) =>
    response.end(String(reports.push(JSON.parse(body.toString())))),
  );
  onTestFinished(() => Promise.all([server.kill(), hook.close()]));

  const token = await server.printing(/SPOTTER_TOKEN=(spt\.demo\S+)\n/);
  const demo = client(await server.printing(LISTENING), token);
  await demo.post("/v1/channels", { type: "webhook", url: hook.url });
  await demo.post("/v1/jobs/recovery/run", { force: true });
  const recommended = {
    type: "report.recovery",
    data: expect.objectContaining({ recommendation: expect.any(String) }),
  };
  await vi.waitFor(() => expect(reports).toContainEqual(expect.objectContaining(recommended)), 60_000);
  expect(await demo.get("/docs")).toContain("/v1/recovery");
});
