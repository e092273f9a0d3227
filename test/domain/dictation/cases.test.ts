import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scoreFile } from "./scoring.ts";

const folder = join(import.meta.dirname, "cases");

it.each(readdirSync(folder))("reads every model-labelled dictation in %s exactly", (name) => {
  const scored = scoreFile(join(folder, name));
  expect(scored.length).toBeGreaterThanOrEqual(100);
  expect(scored.filter(({ verdict }) => verdict !== "exact")).toEqual([]);
});
