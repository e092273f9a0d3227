import { build } from "esbuild";
import { expect, test } from "vitest";

async function modulesOf(entry: string) {
  const { metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    metafile: true,
    platform: "node",
    format: "esm",
    packages: "external",
  });
  return Object.values(metafile.inputs).flatMap(({ imports }) => imports.map(({ path }) => path));
}

test("composing and signing messages stays out of the API's cold start", async () => {
  const sending = ["nodemailer", "ical-generator", "standardwebhooks", "delivery/emails.ts"];
  const usedBy = (modules: string[]) => sending.filter((name) => modules.some((path) => path.includes(name)));
  expect(usedBy(await modulesOf("functions/deliver/handler.ts"))).toEqual(sending);
  expect(usedBy(await modulesOf("functions/api/app.ts"))).toEqual([]);
});
