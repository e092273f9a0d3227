import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { bundle, entryOf } from "../../infra/bundle.ts";

it("the API's bundle loads no page until one is asked for", () => {
  const folder = mkdtempSync(join(tmpdir(), "spotter-bundle-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const { outputs } = bundle(entryOf("api"), folder);

  const loaded = new Set(Object.keys(outputs).filter((file) => file.endsWith("/index.mjs")));
  for (const file of loaded) {
    for (const { path, kind, external } of outputs[file].imports) {
      if (kind === "import-statement" && !external) loaded.add(path);
    }
  }
  const pagesIn = (files: string[]) =>
    files.flatMap((file) => Object.keys(outputs[file].inputs)).filter((input) => /api\/web\/|\/jsx\//.test(input));
  expect(pagesIn([...loaded])).toEqual([]);
  expect(pagesIn(Object.keys(outputs))).toContain("functions/api/web/site.ts");
});
